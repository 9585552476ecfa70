import { contentKindOf } from '../formats/recognise.ts';
import { gameOf } from '../games/names.ts';
import { familyOf, gameTitle } from '../games/registry.ts';
import { parseScenario, rulesFor, type Scenario } from '../games/scenarios.ts';
import { InputError, refuse } from '../input/error.ts';
import { quote } from '../input/words.ts';
import type { Member } from '../play/party.ts';
import type { Setup } from '../play/rules.ts';
import { readAs, readWhole, refuseFile } from './files.ts';
import { type ContentOptions, commaList, type SetupOptions } from './options.ts';

/** The data of each `--with` file. Each is checked alone, so that its problems come with its own name and lines. */
export async function readContent({ with: files = [] }: ContentOptions): Promise<unknown[]> {
  const content: unknown[] = [];
  for (const file of files) {
    await readAs('content', await readWhole(file), file, (opened) =>
      opened((data) => {
        contentKindOf(data).check(data);
        content.push(data);
      }),
    );
  }
  return content;
}

/** `--party` is a size, or sizes to compare, unless it has a letter. */
export function namesClasses(party: string | undefined): party is string {
  return party !== undefined && /\p{L}/u.test(party);
}

function readMember(typed: string): Member {
  const [, name, level, perks] =
    /^([^:]+)(?::\s*(\d+)\s*(?::([\d+\s]+))?)?$/.exec(typed) ??
    refuse([], `${quote(typed)} is not a hero. Write a class, a level and any perks, as in warden:3 or warden:3:1+4.`);
  return { class: name!.trim(), level: Number(level ?? 1), perks: perks?.match(/\d+/g)?.map(Number) };
}

/** Checks the scenario in a file's text, with the content and the heroes that the options name. */
export async function readScenario(
  text: string,
  file: string,
  options: SetupOptions & { readonly drawn?: object | undefined },
  read?: readonly unknown[],
): Promise<Scenario> {
  const content = read ?? (await readContent(options));
  return readAs('scenario', text, file, (opened) => {
    const game = opened(gameOf);
    content.forEach((other, at) => {
      const meant = gameOf(other);
      if (familyOf(meant) !== familyOf(game))
        refuseFile(options.with![at]!, `This is for ${gameTitle(meant)}, not ${gameTitle(game)}. Leave it out.`);
    });
    const parse = (data: unknown): Scenario =>
      parseScenario(options.drawn ? { ...(data as object), drawing: options.drawn } : data, content);
    const listed = opened(parse);
    if (!namesClasses(options.party)) return listed;
    const party = rulesFor(game).party ?? refuse([], `${gameTitle(game)} has no classes. Give --party a number.`);
    const members = commaList(options.party).map(readMember);
    const data = opened((whole) => whole);
    try {
      return parse(party.withMembers(data, content, members));
    } catch (error) {
      // The file checks as it stands, so the fault is in the option.
      if (!(error instanceof InputError)) throw error;
      const remedy = options.with?.length ? '' : " For a box's classes, give its bestiary with --with.";
      throw new InputError(
        error.problems.map(({ message }) => ({ path: [], message: message + remedy })),
        '--party',
      );
    }
  });
}

/** The choices that `--level`, `--party` and `--set` make. The game checks them as it starts. */
export function choicesOf({ level, party, set = [] }: SetupOptions): NonNullable<Setup['choices']> {
  const others = set.map((typed) => {
    const [, id, value] =
      /^([^=]+)=(.*)$/.exec(typed) ?? refuse([], `--set ${quote(typed)} has no value. Write choice=value.`);
    return [id!.trim(), value!.trim()];
  });
  const size = namesClasses(party) ? undefined : party;
  return Object.fromEntries([['level', level], ['party', size], ...others].filter(([, value]) => value !== undefined));
}
