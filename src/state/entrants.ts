// Whom each name means, and whether their block is safe to play. No record changes either.
import { baseName } from '../notes/paths';
import type { YamlBlock } from '../notes/yaml-block';
import { keyOf } from '../record/names';
import type { Verb } from '../rules/contract/plan';
import type { RuleSystem } from '../rules/contract/system';
import { SYSTEMS } from '../rules/systems/registry';
import type { Character } from './character';
import { systemOf } from './character-system';
import { compiled, type Compilation } from './compilation';
import type { Ledger } from './ledger';
import type { Roster } from './roster';
import type { Settings } from './settings';

const COPY = /^(.+?) ?(\d{1,4})$/;
const MOST_NAMES = 5_000;

interface Entrant {
  readonly character: Character;
  readonly system: RuleSystem;
  /** Each name of a creature that has several, in the order in which records claim it. */
  otherNames?: readonly string[];
  /** Their block as compiled, or why it cannot be played. Known once it has been asked for. */
  compiled?: Compilation | string;
}

export class Entrants {
  private readonly byName = new Map<string, Entrant | undefined>();
  private common: readonly Verb[] | undefined;

  constructor(
    private readonly roster: Roster,
    readonly settings: Settings,
  ) {}

  /** Every system's requests that need no character. */
  get verbs(): readonly Verb[] {
    return (this.common ??= [...new Set([this.settings.system, ...SYSTEMS])].flatMap(
      (system) => this.settings.rulesOf(system).verbs ?? [],
    ));
  }

  named(name: string): Entrant | undefined {
    const known = this.byName.get(name);
    if (known || this.byName.has(name)) return known;
    if (this.byName.size > MOST_NAMES) this.byName.clear();
    const character = this.character(name);
    const entrant = character && { character, system: systemOf(character, this.settings) };
    this.byName.set(name, entrant);
    return entrant;
  }

  otherNames(entrant: Entrant): readonly string[] {
    const { character } = entrant;
    const original = character.copyOf ?? character;
    return (entrant.otherNames ??= this.roster
      .namesOf(original)
      .map((each) => each + character.name.slice(original.name.length)));
  }

  /** Their block as compiled, or why it cannot be played. */
  compiled(entrant: Entrant): Compilation | string {
    return (entrant.compiled ??=
      this.unsound(entrant.character) ?? this.compile(entrant.character));
  }

  blockError(character: Character, message: string): string {
    return `${character.name}'s ${kindOf(character)} (${this.cite(character)}) has an error. ${message}`;
  }

  /** `Goblin 2` is a fresh copy of a stock creature. */
  private character(name: string): Character | undefined {
    const [own] = this.roster.blocks(name);
    const [, base, number] = (own ? null : COPY.exec(keyOf(name))) ?? [];
    const [original] = base === undefined ? [] : this.roster.blocks(base);
    if (!original || !systemOf(original, this.settings).stock) return own;
    const { path, printed, shortNames, shortFor } = original;
    return {
      path,
      printed,
      shortNames,
      shortFor,
      name: `${original.name} ${Number(number)}`,
      copyOf: original,
      get source(): YamlBlock {
        return original.source;
      },
    };
  }

  private compile(character: Character): Compilation | string {
    const compilation = compiled(character, this.settings);
    const fault = compilation.faults.find(
      ({ severity, spoils }) => severity === 'error' && spoils === undefined,
    );
    return fault ? this.blockError(character, fault.message) : compilation;
  }

  private unsound(character: Character): string | undefined {
    const original = character.copyOf ?? character;
    const unplayed = original.printed?.unplayed;
    if (unplayed)
      return `${original.name}'s stat block (${this.cite(original)}) ${unplayed}. To play it, give its figures in a character block.`;
    const [rival] = this.roster.rivals(original);
    if (rival) {
      const mend = original.printed
        ? ' Rename one, or make a character block of the one that you mean.'
        : '';
      return `Two different ${kindOf(original)}s are named ${original.name}: ${this.cite(original)} and ${this.cite(rival)}.${mend}`;
    }
    const [unreadable] = character.source.errors;
    return this.settings.broken ?? (unreadable && this.blockError(original, unreadable.message));
  }

  private cite(character: Character): string {
    this.roster.cited.add(character.path);
    return whereIs(character);
  }
}

const all = new WeakMap<object, Entrants>();

export function entrantsOf(roster: Roster, settings: Settings): Entrants {
  let entrants = all.get(roster.edition);
  if (entrants?.settings !== settings)
    all.set(roster.edition, (entrants = new Entrants(roster, settings)));
  return entrants;
}

export function whereIs({ path, source }: Character): string {
  return `${baseName(path)} line ${source.block.fence.line + 1}`;
}

function kindOf({ printed }: Character): string {
  return printed ? 'stat block' : 'block';
}

/** A creature with several names keeps, for a fight, the one that its records began with. */
export function playerNamed(entrants: Entrants, ledger: Ledger, name: string): Entrant | undefined {
  const found = entrants.named(name);
  if (!found?.character.printed) return found;
  const isInPlay = (each: string): boolean => ledger.account(each).isInPlay(ledger);
  if (isInPlay(found.character.name)) return found;
  const used = entrants.otherNames(found).find(isInPlay);
  return used === undefined ? found : entrants.named(used);
}
