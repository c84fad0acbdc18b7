// The features that a level has to offer, and the feats that earlier levels still owe.
import { findName, squash } from '../../contract/fields';
import type { Plan, Verb } from '../../contract/plan';
import { choicesAt } from '../../d20/character/class-choices';
import type { CharacterClass } from '../../d20/character/classes';
import { featOf, printFeat } from '../../d20/character/feats';
import { grantedBy, holdingOfFeat, notListed } from '../../d20/character/learnt';
import { levelValues } from '../../d20/character/levels';
import { tagsTestedBy } from '../../language/check-definitions';
import { CHOSEN } from '../../language/read-test';
import type { Build } from './build';
import { featObstacle, illegal } from './feat-rules';
import { countFeat } from './gains';
import { ChangeList, LevelBook } from './level-book';
import { withLevel } from './tracks';

/** A feat that is taken for one weapon, school or kind of foe, and can be taken again for another. */
export function takesChoice({ rules }: Build, name: string): boolean {
  const definition = rules.catalogue.book.find(name, ['feats', 'features']);
  // Dodge's foe is chosen each time that it is used.
  if (!definition || definition.lasts) return false;
  return definition.rules.some(({ when }) => tagsTestedBy(when).includes(CHOSEN));
}

/** Those of these that the character lacks and may take. */
export function openTo(build: Build, names: readonly string[], next?: CharacterClass): string[] {
  return names.filter((name) => {
    const feat = featOf(name, build.rules.catalogue.feats);
    return (takesChoice(build, name) || !featObstacle(build, feat)) && !illegal(build, feat, next);
  });
}

/** What the next level of a class gives unasked, less what the character has. */
export function newFeatures(
  { body, levels, rules: { catalogue } }: Build,
  next: CharacterClass,
): string[] {
  const held = [...body.feats, ...body.features];
  const givers = [
    catalogue.book.find(next.name, ['class levels']),
    ...held.map((feat) => holdingOfFeat(feat, catalogue)?.definition),
  ].filter((each) => each !== undefined);
  const granted = grantedBy(givers, levelValues(withLevel(levels, next)), catalogue);
  return notListed(granted, held, catalogue).map(printFeat);
}

function hasChosen(book: LevelBook, options: readonly string[]): boolean {
  return book
    .list('features')
    .some((taken) => options.some((each) => squash(taken).startsWith(squash(each))));
}

/** The bonus feats of the next level of a class, unless an ELO has taken one. */
export function bonusFeats(build: Build, next: CharacterClass): string[] {
  const options = choicesAt(next.name, (build.levels.get(next) ?? 0) + 1);
  return hasChosen(build.next, options) ? [] : openTo(build, options, next);
}

export interface OwedFeat {
  readonly book: LevelBook;
  /** Of a bonus feat. Any feat will do for the others. */
  readonly options?: readonly string[];
}

/** What the levels that were gained in play have left for later, oldest first. */
export function featsOwed({ body, level, levels, tally }: Build): OwedFeat[] {
  const left = new Map([...levels].map(([{ name }, own]) => [name, own]));
  const owed: OwedFeat[] = [];
  // One that the GM has since written into the block is owed no longer.
  let room = 1 + Math.floor(level / 3) + Number(body.race.versatile) - body.feats.length;
  for (let at = level; at > 1; at--) {
    const book = new LevelBook(tally, at);
    const name = book.first('class');
    if (name === undefined) break;
    const options = choicesAt(name, left.get(name) ?? 0);
    left.set(name, (left.get(name) ?? 0) - 1);
    if (options.length > 0 && !hasChosen(book, options)) owed.unshift({ book, options });
    if (at % 3 === 0 && !book.first('feat') && room-- > 0) owed.unshift({ book });
  }
  return owed;
}

export function owedFeatVerb(build: Build): Verb {
  return {
    pattern: 'take|gain|learn|choose [bonus] feat <featName:text>',
    plan(args): Plan {
      const feat = featOf(args.text('featName') ?? '', build.rules.catalogue.feats);
      const all = featsOwed(build);
      const owed =
        all.find(
          ({ options }) =>
            options &&
            findName(
              feat.name,
              options.map((each) => featOf(each, []).name),
            ),
        ) ?? all.find(({ options }) => !options);
      const changes = new ChangeList();
      countFeat(build, changes, feat, owed?.options ? 'feature' : 'feat', 1);
      owed?.book.write(changes, owed.options ? 'features' : 'feat', [printFeat(feat)]);
      return {
        title: `${printFeat(feat)}${owed ? `, owed since level ${owed.book.level}` : ''}`,
        sum: [],
        notes: [illegal(build, feat) ?? []].flat(),
        forbidden: owed
          ? featObstacle(build, feat)
          : `No level owes ${build.name} such a feat. One that they began with goes under "feats".`,
        settle: () => ({ effects: changes.effects() }),
      };
    },
  };
}
