import { unknownName } from '../../play/mismatch';
import type { Value } from '../../record/effect';
import { nearest } from '../../record/names';
import { onceEach } from '../../record/once-each';
import { capitalised } from '../../record/prose';
import { printYaml } from '../../rules/contract/fields';
import { Refusal } from '../../rules/contract/plan';
import {
  asItStands,
  type Sheet,
  type SheetExtent,
  type SheetSection,
} from '../../rules/contract/sheet';
import type { GameState } from '../../state/game-state';
import type { LoadedCharacter } from '../../state/loaded-character';

export interface CharacterNow {
  readonly sheet: Sheet;
  /** The system's name, as a block spells it. */
  readonly system: string;
  readonly values: Readonly<Record<string, Value>>;
  /** By their plain names. The sheet's also say how far one has worn out. */
  readonly conditions: readonly string[];
}

type OrError<Answer> = Answer | { readonly error: string };

/** A sheet is asked for as the party's, as the fight's and for the turn, and again at each keystroke. */
function oncePerState<Answer extends object>(
  read: (loaded: LoadedCharacter) => Answer,
): (game: GameState, name: string) => OrError<Answer> {
  const answersIn = onceEach<GameState, Map<string, OrError<Answer>>>(() => new Map());
  const readAfresh = (game: GameState, name: string): OrError<Answer> => {
    if (game.find(name) === undefined)
      return { error: unknownName(name, nearest(name, game.names())).message };
    try {
      return read(game.loaded(name));
    } catch (error) {
      if (error instanceof Refusal) return { error: error.message };
      throw error;
    }
  };
  return (game, name) => {
    const known = answersIn(game);
    const answer = known.get(name) ?? readAfresh(game, name);
    known.set(name, answer);
    return answer;
  };
}

export const characterNow = oncePerState(({ actor, system, compilation }): CharacterNow => {
  const rows = compilation.others.map(({ key, written }) => ({
    label: capitalised(key),
    value: printYaml(written),
  }));
  const sections: SheetSection[] = [...actor.sections(), { title: 'Notes', layout: 'list', rows }];
  const conditions = actor.conditions();
  const sheet: Sheet = {
    name: actor.name,
    system: system.title,
    summary: actor.summary(),
    conditions: conditions.map((each) => asItStands(each, sections)),
    sections: sections.filter((section) => section.rows.length > 0),
  };
  return { sheet, system: system.name, values: actor.values(), conditions };
});

export type Glimpse = Pick<Sheet, 'name' | 'conditions' | 'sections'>;

const glimpse = (extent: SheetExtent): ((game: GameState, name: string) => OrError<Glimpse>) =>
  oncePerState(({ actor }) => ({
    name: actor.name,
    conditions: actor.conditions(),
    sections: actor.sections(extent),
  }));

/** As much of a sheet as a view of the whole table shows, of one of the party and of anyone else. */
export const [glimpseOf, foeGlimpseOf] = [glimpse('glance'), glimpse('fight')];
