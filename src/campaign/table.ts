import type { Moment } from '../play/play';
import { keyOf } from '../record/names';
import type { StampedStep } from '../record/record';
import { Field, type Fault } from '../rules/fields';
import { Refusal, type Plan } from '../rules/plan';
import type { Actor, RuleSystem, Tally } from '../rules/system';
import type { Doubt } from './account';
import type { Cast, Character } from './cast';
import { baseName } from './files';
import type { Ledger } from './ledger';
import { readSystem, type Settings } from './settings';

/** A character block, read against the ledger. */
export interface Seated {
  readonly actor: Actor;
  readonly system: RuleSystem;
  readonly tally: Tally;
  readonly faults: readonly Fault[];
  readonly doubts: readonly Doubt[];
  /** The entries of the block that no rule reads. */
  readonly others: readonly Field[];
}

/** The cast and the ledger together, at one moment. */
export class GameTable implements Moment {
  private readonly seats = new Map<string, Seated>();

  constructor(
    private readonly cast: Cast,
    private readonly settings: Settings,
    private readonly ledger: Ledger,
  ) {}

  get session(): number {
    return this.ledger.periods.session;
  }

  get entry(): number {
    return this.ledger.last?.entry ?? 0;
  }

  get started(): boolean {
    return this.ledger.last !== undefined;
  }

  get clock(): number {
    return this.ledger.clock;
  }

  get inBattle(): boolean {
    return this.ledger.inBattle;
  }

  names(): string[] {
    return this.cast.everyone().map(({ name }) => name);
  }

  party(): string[] {
    return this.settings.party?.flatMap((member) => member.text() ?? []) ?? this.names();
  }

  find(name: string): string | undefined {
    return this.cast.blocks(name)[0]?.name;
  }

  actor(name: string): Actor {
    return this.seated(name).actor;
  }

  /** Throws a `Refusal` when the character is not safe to play. */
  seated(name: string): Seated {
    const [character] = this.cast.blocks(name);
    if (!character) throw new Refusal(`Nobody is named "${name}".`);
    const [rival] = this.cast.rivals(character);
    if (rival) {
      throw new Refusal(
        `Two different blocks are named ${character.name}: ${whereIs(character)} and ${whereIs(rival)}.`,
      );
    }
    if (this.settings.broken) throw new Refusal(this.settings.broken);
    const [unreadable] = character.source.errors;
    if (unreadable) throw new Refusal(blockError(character, unreadable.message));

    const key = keyOf(name);
    const seated = this.seats.get(key) ?? this.seat(character);
    this.seats.set(key, seated);
    const fault = seated.faults.find(
      ({ severity, spoils }) => severity === 'error' && spoils === undefined,
    );
    if (fault) throw new Refusal(blockError(character, fault.message));
    return seated;
  }

  spoiled(name: string, { topic }: Plan): string | undefined {
    const [character] = this.cast.blocks(name);
    const spoilsTopic = ({ severity, spoils }: Fault): boolean =>
      severity === 'error' && keyOf(spoils ?? '') === keyOf(topic?.name ?? '');
    const fault = this.seated(name).faults.find(spoilsTopic);
    return fault && character && blockError(character, fault.message);
  }

  /** Reads any block, sound or not. */
  seat({ name, source }: Character): Seated {
    const block = new Field(source.data);
    const system = readSystem(block.get('system')) ?? this.settings.system;
    const doubts: Doubt[] = [];
    const tally = this.ledger
      .account(name)
      .tally(this.ledger, (value) => system.lasts(value, block), doubts);
    const actor = system.actor({ name, block, tally, table: this });
    const others = block.others(['name', 'system', ...system.fields]);
    return { actor, system, tally, faults: block.faults, doubts, others };
  }

  after({ stamp, effects }: StampedStep, actor: string | undefined): GameTable {
    const ledger = this.ledger.fork();
    ledger.post({ stamp, actor, effects });
    return new GameTable(this.cast, this.settings, ledger);
  }
}

export function whereIs({ path, source }: Character): string {
  return `${baseName(path)} line ${source.block.fence.line + 1}`;
}

function blockError(character: Character, message: string): string {
  return `${character.name}'s block (${whereIs(character)}) has an error. ${message}`;
}

/** What `read` gives, unless it is refused. */
export function unlessRefused<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}
