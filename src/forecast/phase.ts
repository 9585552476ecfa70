import { addTo } from '../input/lists.ts';
import { runCommand } from '../play/command.ts';
import type { CommonEvent, Figure, State } from '../play/state.ts';
import { copyState, Table } from '../play/table.ts';
import type { ScenarioState } from '../scenario/state.ts';
import { isFriendly } from '../scenario/teams.ts';
import { Answering } from './answering.ts';
import { type Branch, branchFrom, NONE, type Strand } from './branch.ts';
import { Budget, type Effort } from './budget.ts';
import type { Footing } from './footing.ts';
import { type Guess, guessEarly, guessIdle, guessRound } from './guesses.ts';
import { mergeBranches } from './merge.ts';
import type { Parting, Restart } from './parting.ts';
import { pickAlone, splitAt, splitByCases, splitByDeal } from './split-chance.ts';
import { mustBeExact, splitByLedger } from './split-health.ts';
import { Story } from './story.ts';

export interface Played {
  /** Every strand at the end of the phase. */
  readonly strands: readonly Strand[];
  /** The fewest samples behind any part of the result; none if every case was listed. */
  readonly samples: number | undefined;
  readonly guesses: readonly Guess[];
}

/** Plays the coming enemy phase by the real rules, in all the ways that its cards and dice can fall, with the hero on a cell. */
export function playPhase(footing: Footing, effort: Effort, cell: string): Played {
  let samplesAll = false;
  let usesLedgers = footing.rules.health !== undefined;
  for (;;) {
    const result = new Phase(footing, new Budget(effort, samplesAll), usesLedgers).play(cell);
    if (result === 'sampled') samplesAll = true;
    else if (result === 'without-ledgers') usesLedgers = false;
    else return result;
  }
}

/**
 * It starts with one branch. A branch splits only as the rules come to need what its strands differ in, and branches that
 * reach the same state merge again.
 */
class Phase implements Parting {
  readonly footing: Footing;
  readonly budget: Budget;
  private readonly usesLedgers: boolean;
  private readonly answering: Answering;
  private readonly ended: Strand[] = [];
  /** The branch whose task is running. */
  private playing: Branch | undefined;
  private heroMoves = false;

  constructor(footing: Footing, budget: Budget, usesLedgers: boolean) {
    this.footing = footing;
    this.budget = budget;
    this.usesLedgers = usesLedgers;
    this.answering = new Answering(footing);
  }

  play(cell: string): Played | Restart {
    const { budget, footing } = this;
    const first = this.start(cell);
    budget.count(first.strands, 1);
    // By the number of turns begun: the branches that wait there for others, with which they may merge.
    const waiting = new Map([[0, [first]]]);
    for (let turns = 0; waiting.size > 0; turns++) {
      const met = waiting.get(turns) ?? [];
      waiting.delete(turns);
      for (const { strands } of met) budget.count(strands, -1);
      const going = met.length > 1 ? mergeBranches(met, footing) : met;
      for (const branch of going) {
        budget.count(branch.strands, 1);
        // Where dice have left two branches apart, more dice may yet bring them together.
        branch.mayMeet &&= !footing.rules.deals;
      }
      for (let branch = going.pop(); branch; branch = going.pop()) {
        const result = this.advance(branch);
        if (result === 'ended') for (const strand of branch.strands) this.ended.push(strand);
        else if (result === 'waits') addTo(waiting, branch.turns, branch);
        else if (typeof result === 'string') return result;
        else for (const child of result) going.push(child);
      }
    }
    return { strands: this.ended, samples: budget.samples, guesses: this.answering.guesses.worded() };
  }

  private tableFor(state: State): Table {
    const { rules, scenario } = this.footing.game;
    const table: Table = new Table(rules, scenario, copyState(rules, state), {
      silent: true,
      answerer: (prompt) => this.answering.answer(table, prompt) ?? pickAlone(this, this.playing!, prompt),
    });
    return table;
  }

  part(branch: Branch, groups: readonly Strand[][]): Branch[] {
    this.budget.count(branch.strands, -1);
    return groups.map((strands, at) => {
      this.budget.count(strands, 1);
      return branchFrom(branch, at === groups.length - 1 ? branch.table : this.tableFor(branch.table.state), strands);
    });
  }

  private start(cell: string): Branch {
    const { game, rules, hero } = this.footing;
    const table = this.tableFor(game.state);
    table.state.entered = Object.keys(table.rules.chances);
    table.state.answers = [];
    const going = rules.prepare(table, hero, cell);
    this.heroMoves = table.figure(hero)!.at !== cell;
    if (this.heroMoves) runCommand(table, going);
    const exact = rules.health?.needsAtFirst(table) ?? NONE;
    const isKept = (figure: Figure): boolean =>
      isFriendly(figure) && table.figure(figure.id)?.health === figure.health && !mustBeExact(table, exact, figure.id);
    return {
      table,
      strands: [{ weight: 1, deal: NONE, awaited: undefined, story: new Story(), ledger: this.footing.firstLedger() }],
      laid: NONE,
      kept: this.usesLedgers
        ? game.state.figures
            .filter(isKept)
            .map(({ id }) => id)
            .sort()
        : NONE,
      exact,
      drawn: NONE,
      turns: 0,
      roundsEnded: 0,
      monsterActed: false,
      idle: NONE,
      type: undefined,
      mayMeet: false,
    };
  }

  /** Plays until the phase ends, or the branch splits, or it begins a turn at which it may meet others. */
  private advance(branch: Branch): 'waits' | 'ended' | Restart | Branch[] {
    const { table } = branch;
    this.playing = branch;
    for (;;) {
      const { turns } = branch;
      this.note(branch, true);
      // Samples meet too seldom for it to pay.
      if (branch.turns > turns && branch.mayMeet && !this.budget.samplesAll) return 'waits';
      const task = table.state.agenda.at(-1);
      if (!task || table.state.outcome) return 'ended';
      // When all the monsters have acted in this round, the coming phase is that of the next.
      const endsRound = task.do === 'end-round';
      if (endsRound && (branch.monsterActed || branch.roundsEnded > 0)) return 'ended';
      this.endQuiet(branch);
      if (branch.strands.length === 0) return 'ended';
      const parts =
        (branch.laid.length > 0 ? splitByDeal(this, branch) : undefined) ??
        (this.usesLedgers ? splitByLedger(this, branch, task) : undefined);
      if (parts) return parts;
      if (endsRound) {
        branch.roundsEnded++;
        this.answering.guesses.add(guessRound(table.state.round + 1));
      }
      const known = table.state.answers.length === 0 ? this.footing.rules.cases?.(table) : undefined;
      if (known) return splitByCases(this, branch, known);
      const prompt = table.runTask();
      if (prompt) return splitAt(this, branch, prompt);
    }
  }

  /** Ends the strands in which nothing more can befall the party. The turns that are left may still rest on guesses. */
  private endQuiet(branch: Branch): void {
    const { table, strands } = branch;
    const { rules } = this.footing;
    if (!rules.quiet || (table.state as ScenarioState).turn !== undefined) return;
    const isDue = ({ awaited }: Strand): boolean => awaited === undefined || table.figure(awaited)?.acted !== false;
    const quiet = strands.some(isDue) && rules.quiet(table, branch.laid);
    if (!quiet) return;
    for (const strand of strands) if (isDue(strand)) strand.awaited = quiet.awaits(strand.deal);
    const over = strands.filter(({ awaited }) => awaited === undefined);
    if (over.length === 0) return;
    const turns = quiet.turns(over.map(({ deal }) => deal)).map((id) => table.figure(id)!);
    if (!branch.monsterActed && turns.every(isFriendly)) return;
    const rest = branchFrom(branch, table, over);
    for (const figure of turns) {
      if (isFriendly(figure)) this.notePassed(rest, figure.id);
      else this.noteTurn(rest, figure.id);
    }
    for (const strand of over) this.ended.push(strand);
    branch.strands = strands.filter(({ awaited }) => awaited !== undefined);
  }

  note(branch: Branch, countsDamage: boolean): void {
    const { table, strands } = branch;
    const { party } = this.footing;
    const { passed } = this.answering;
    while (passed.length > 0) this.notePassed(branch, passed.shift()!);
    if (table.events.length === 0) return;
    for (const event of table.events as CommonEvent[]) {
      if (event.type === 'turn') this.noteTurn(branch, event.figure);
      else if (event.type === 'attack' && party.includes(event.target)) {
        const attack = { by: event.figure, name: table.name(event.figure), target: party.indexOf(event.target) };
        const key = `${attack.target} ${attack.by}`;
        for (const strand of strands) strand.story = strand.story.withAttack(attack, key);
      } else if (event.type === 'fall' && party.includes(event.figure)) {
        for (const strand of strands) strand.story = strand.story.withFall(party.indexOf(event.figure));
      } else if (event.type === 'damage' && countsDamage && party.includes(event.figure)) {
        for (const strand of strands) strand.ledger = strand.ledger.plus(party.indexOf(event.figure), event.amount);
      }
    }
    table.events.length = 0;
  }

  private notePassed(branch: Branch, id: string): void {
    const name = branch.table.name(id);
    if (id !== this.footing.hero) branch.idle = [...branch.idle, name];
    else if (branch.monsterActed && this.heroMoves) this.answering.guesses.add(guessEarly(name));
  }

  private noteTurn(branch: Branch, id: string): void {
    const figure = branch.table.figure(id);
    branch.exact = NONE;
    branch.turns++;
    // Within a type's turns, branches on different cards would only have to part again.
    branch.mayMeet ||= branch.laid.length > 0 && figure?.type !== undefined && figure.type !== branch.type;
    branch.type = figure?.type;
    if (!figure || isFriendly(figure)) return;
    // What another hero would do matters only if a monster acts after it.
    for (const name of branch.idle) this.answering.guesses.add(guessIdle(name));
    branch.idle = NONE;
    branch.monsterActed = true;
  }
}
