// A summoning brings a creature of the GM's notes into play, until the spell ends.
import { begin } from '../../../record/effect';
import { listed, plural } from '../../../record/prose';
import { printCasting } from '../../common/effects/active-effects';
import { INITIATIVE } from '../../common/initiative';
import { step } from '../../contract/action';
import { happeningTo } from '../../contract/crossing';
import { Refusal, together, type Plan } from '../../contract/plan';
import type { GameView } from '../../contract/system';
import { printLasting } from '../../language/lasting';
import type { CreatureParts } from '../character/numbers';
import { alteredTime } from '../powers/alterations';
import { amountOfPart, scopeOfUse, type Use } from '../powers/use';

const SUMMONED = 'summoned';
/** What a summoned creature is once its time is up. */
export const GONE = 'gone';
const MOST_COPIES = 99;

/** The first copy that has had no part in play. A unique creature, or a copy by its number, is itself. */
function newcomer(game: GameView, name: string, taken: readonly string[]): string {
  const busy = [...game.inPlay(), ...taken];
  if (/ \d+$/.test(name)) return name;
  for (let number = 1; number <= MOST_COPIES; number++) {
    const copy = game.find(`${name} ${number}`);
    if (copy === undefined) break;
    if (!busy.includes(copy)) return copy;
  }
  return name;
}

/** Throws a `Refusal` for a creature that the notes do not have. */
export function summoning({ body, game }: CreatureParts, use: Use, named: readonly string[]): Plan {
  const { holding, told } = use;
  const { definition, choice } = holding;
  const chosen = choice === undefined ? undefined : game.find(choice);
  if (choice !== undefined && chosen === undefined)
    throw new Refusal(`No note has a stat block or a character called "${choice}".`);
  const names = [...(chosen === undefined ? [] : [chosen]), ...named].reduce<string[]>(
    (all, name) => [...all, newcomer(game, name, all)],
    [],
  );
  const time =
    definition.lasts &&
    printLasting(
      alteredTime(definition.lasts, told.alterations),
      scopeOfUse(use).valuesFor(holding),
    );
  const count = game.activeEffects(body.name).find(({ name }) => name === INITIATIVE)?.detail;
  const casting = printCasting({ casterLevel: holding.casterLevel }, body.name);
  const most = amountOfPart(scopeOfUse(use), holding, 'most targets') ?? Infinity;
  const member = names.find((name) => name === body.name || game.party().includes(name));
  return {
    title: 'Summon',
    sum: [],
    notes: [
      names.length === 0
        ? `Name a creature of your notes to bring it in, as in "cast ${definition.name} for Wolf".`
        : `${listed(names, 'and')} ${names.length > 1 ? 'act' : 'acts'} on ${body.name}'s turn${time ? `, for ${time}` : ''}. Whether the spell can summon that is yours to judge.`,
    ],
    forbidden: member
      ? `${member} is here already, and cannot be summoned.`
      : names.length > most
        ? `${definition.name} brings ${plural(most, 'creature')} at most.`
        : undefined,
    settle: () =>
      names.length === 0
        ? happeningTo(body.name, {
            follows: [step('gain', definition.name, casting, time && `for ${time}`)],
          })
        : together(
            ...names.map((name) =>
              happeningTo(name, {
                effects: count === undefined ? [] : [begin(INITIATIVE, { detail: count })],
                follows: [
                  ...(game.activeEffects(name).some((each) => each.name === GONE)
                    ? [step('lose', GONE)]
                    : []),
                  step('gain', SUMMONED, casting, time && `for ${time}`),
                  ...(body.has('Augment Summoning')
                    ? [step('gain', 'augmented', time && `for ${time}`)]
                    : []),
                ],
              }),
            ),
          ),
  };
}
