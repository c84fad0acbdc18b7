import { unknownName } from '../../play/mismatch';
import type { Value } from '../../record/effect';
import { nearest } from '../../record/names';
import { onceEach } from '../../record/once-each';
import { capitalised } from '../../record/prose';
import { printYaml } from '../../rules/contract/fields';
import { Refusal } from '../../rules/contract/plan';
import type { Sheet, SheetSection } from '../../rules/contract/sheet';
import type { GameState } from '../../state/game-state';

export interface CharacterNow {
  readonly sheet: Sheet;
  /** The system's name, as a block spells it. */
  readonly system: string;
  readonly values: Readonly<Record<string, Value>>;
}

type Reading = CharacterNow | { readonly error: string };

/** A sheet is asked for as the party's, as the fight's and for the turn, and again at each keystroke. */
const readingsIn = onceEach<GameState, Map<string, Reading>>(() => new Map());

export function characterNow(game: GameState, name: string): Reading {
  const known = readingsIn(game);
  const now = known.get(name) ?? read(game, name);
  known.set(name, now);
  return now;
}

function read(game: GameState, name: string): Reading {
  if (game.find(name) === undefined)
    return { error: unknownName(name, nearest(name, game.names())).message };
  try {
    const { actor, system, compilation } = game.loaded(name);
    const rows = compilation.others.map(({ key, written }) => ({
      label: capitalised(key),
      value: printYaml(written),
    }));
    const sections: SheetSection[] = [
      ...actor.sections(),
      { title: 'Notes', layout: 'list', rows },
    ];
    const sheet: Sheet = {
      name: actor.name,
      system: system.title,
      summary: actor.summary(),
      conditions: actor.conditions(),
      sections: sections.filter((section) => section.rows.length > 0),
    };
    return { sheet, system: system.name, values: actor.values() };
  } catch (error) {
    if (error instanceof Refusal) return { error: error.message };
    throw error;
  }
}
