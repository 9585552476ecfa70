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
  private readonly sequels = new Map<string | number, Story>();

  constructor(attacks: readonly Attack[] = [], fallen: readonly number[] = []) {
    this.attacks = attacks;
    this.fallen = fallen;
  }

  /** `key` stands for the attack. */
  withAttack(attack: Attack, key: string): Story {
    return this.sequels.get(key) ?? this.keep(key, new Story([...this.attacks, attack], this.fallen));
  }

  withFall(place: number): Story {
    return this.sequels.get(place) ?? this.keep(place, new Story(this.attacks, [...this.fallen, place]));
  }

  private keep(key: string | number, sequel: Story): Story {
    this.sequels.set(key, sequel);
    return sequel;
  }
}
