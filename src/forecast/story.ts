export interface Attack {
  readonly by: string;
  readonly name: string;
  /** A place in the party. */
  readonly target: number;
}

/** The attacks on the party so far, and the places of those who have fallen. Equal stories are one object. */
export class Story {
  readonly attacks: readonly Attack[];
  readonly fallen: readonly number[];
  private readonly sequels: Story[] = [];

  constructor(attacks: readonly Attack[] = [], fallen: readonly number[] = []) {
    this.attacks = attacks;
    this.fallen = fallen;
  }

  withAttack(attack: Attack): Story {
    const known = this.sequels.find(({ attacks }) => {
      const added = attacks[this.attacks.length];
      return added?.target === attack.target && added.by === attack.by;
    });
    return known ?? this.keep(new Story([...this.attacks, attack], this.fallen));
  }

  withFall(place: number): Story {
    const known = this.sequels.find(({ fallen }) => fallen[this.fallen.length] === place);
    return known ?? this.keep(new Story(this.attacks, [...this.fallen, place]));
  }

  private keep(sequel: Story): Story {
    this.sequels.push(sequel);
    return sequel;
  }
}
