// A power's way to one target: spell resistance, a chance to harm, a touch, a save, and then what it does.
// Each stage is a line that a GM could type, and says all that the next one needs.
import { capitalised } from '../../../record/prose';
import { step, stepFor } from '../../contract/action';
import { happeningTo } from '../../contract/crossing';
import { squash } from '../../contract/fields';
import { type Consequence } from '../../contract/plan';
import { damageWordsIn } from '../../language/damage-types';
import { describeProtection } from '../../language/describe';
import { nameOfHolding } from '../../language/holding';
import {
  greatest,
  immunityTo,
  protectionsIn,
  scopeOfBlow,
  type Protecting,
} from '../../language/protections';
import type { RuleOf } from '../../language/rule';
import { Scope, type Bearer } from '../../language/scope';
import { ALLY } from '../character/vocabulary';
import { usualLevel } from '../magic/spell-facts';
import { nearestSave } from './nearest-save';
import { blastOf, countered, stepsOf } from './outcomes';
import {
  dcOf,
  hazardsOf,
  hazardsOfUse,
  isRolledPart,
  ownedName,
  immunityName,
  partOf,
  printTold,
  scopeOfUse,
  type Use,
} from './use';

const INCORPOREAL = 'incorporeal';

const STAGES = ['resistance', 'chance', 'touch', 'opposed', 'amount', 'save'] as const;

/** Why it does nothing at all to a target, if it does not. */
export function whyUntouched(use: Use, scope: Scope, target: Bearer): string | undefined {
  const { holding } = use;
  if (target.activeEffects?.held.some(({ name }) => name === immunityName(use)))
    return 'immune to it for now';
  // An immunity to a type of damage stops only that damage.
  const hazards = hazardsOf(holding).filter(
    (word) => damageWordsIn(word).length === 0 || (holding.definition.spell && word.includes(' ')),
  );
  const { definition } = holding;
  // A spell that resistance could stop is stopped by an immunity to magic.
  const isResisted = definition.spell && partOf(scope, holding, 'checks sr')?.word === 'yes';
  const immunity = immunityTo(
    new Scope(target),
    ...hazards,
    ...(isResisted ? ['magic'] : []),
    ...(definition.spell && !use.facts?.includes(ALLY)
      ? [`level ${usualLevel(definition)} spells`]
      : []),
  );
  if (immunity) return describeProtection(immunity);
  const test = partOf(scope, holding, 'affects')?.test;
  return test && !scope.passes(test, holding) ? 'not affected' : undefined;
}

export function resistanceOf(target: Bearer, use?: Use): number | undefined {
  const scope = new Scope(target, { against: use && hazardsOfUse(use).map(squash) });
  return greatest(protectionsIn(scope), 'sr')?.amount;
}

/** What may make a target ignore its damage. An attack roll has a miss chance in place of this. */
export function chanceToIgnore(use: Use, target: Bearer): Protecting | undefined {
  if (target.rules.under('protection').every(({ rule }) => rule.protection !== 'ignores damage'))
    return undefined;
  const scope = scopeOfUse(use, target);
  const blast = use.dealt === undefined ? blastOf(use, scope) : undefined;
  const isBlow = (['touch', 'to hit', 'on hit'] as const).some((part) =>
    partOf(scope, use.holding, part),
  );
  if (blast === undefined || isBlow) return undefined;
  const tags = ['spell', ...damageWordsIn(blast), ...(scope.is(INCORPOREAL) ? [INCORPOREAL] : [])];
  return greatest(protectionsIn(scopeOfBlow(target, tags)), 'ignores damage');
}

/** The save that a target makes, unless it is one that nobody would want to pass. */
export function saveAgainst({ holding, told }: Use, scope: Scope): RuleOf<'action'> | undefined {
  // A disease's first harm follows from the save that was failed when it was caught.
  if (told.again === 1 && partOf(scope, holding, 'incubates')) return undefined;
  const rule =
    (told.again ? partOf(scope, holding, 'second save') : undefined) ??
    partOf(scope, holding, 'save');
  return rule?.onSuccess === 'harmless' ? undefined : rule;
}

/** The lines from one stage on. `times` is this target's share of its missiles or rays. */
export function reaching(
  use: Use,
  target: Bearer,
  from: (typeof STAGES)[number] = 'resistance',
  times = 1,
): Consequence {
  const { user, holding, told, rolled } = use;
  const scope = scopeOfUse(use, target);
  const isDue = (stage: typeof from): boolean =>
    STAGES.indexOf(from) <= STAGES.indexOf(stage) && target.name !== user.name && !told.again;
  const cancelled = countered(use, target);
  if (cancelled.length > 0)
    return happeningTo(target.name, { text: 'the spells cancel', follows: cancelled });
  const untouched = whyUntouched(use, scope, target);
  if (untouched) return happeningTo(target.name, { text: untouched });

  const { situations = [] } = told;
  const [name, terms] = [nameOfHolding(holding), printTold(told)];
  const stage = (...words: string[]): Consequence => {
    const rest = [
      terms,
      told.isByItem && 'by item',
      ...situations,
      times > 1 && `${times} times`,
      rolled && `dealing ${rolled}`,
    ];
    const [verb = '', ...more] = words;
    return {
      follows: [stepFor(user.name, step(verb, ...more, target.name, 'for', name, ...rest))],
    };
  };
  if (
    isDue('resistance') &&
    partOf(scope, holding, 'checks sr')?.word === 'yes' &&
    resistanceOf(target, use)
  )
    return stage('SR', 'vs');
  if (isDue('chance') && chanceToIgnore(use, target)) return stage('harm', 'chance', 'vs');
  if (isDue('touch') && partOf(scope, holding, 'to hit')) {
    const line = { ...step('attack', name, 'vs', target.name, terms), actor: user.name };
    return { follows: Array.from({ length: times }, () => line) };
  }
  const touch = isDue('touch') ? partOf(scope, holding, 'touch')?.word : undefined;
  if (touch) {
    const line = {
      ...step(
        touch,
        'touch',
        ...situations,
        'vs',
        target.name,
        'with',
        name,
        terms,
        rolled && `dealing ${rolled}`,
      ),
      actor: user.name,
    };
    return { follows: Array.from({ length: times }, () => line) };
  }
  const move = isDue('opposed') ? partOf(scope, holding, 'opposed')?.word : undefined;
  if (move) {
    const leadsOn = holding.definition.rules.some((rule) => rule.kind === 'trigger');
    const line = step(move, 'check', 'vs', target.name, leadsOn && `for ${name}`);
    return { follows: [stepFor(user.name, line)] };
  }
  if (holding.amount === undefined && isRolledPart(scope, holding, 'amount'))
    return { follows: [stepFor(user.name, step('amount', 'of', name, 'for', target.name, terms))] };
  const save = saveAgainst(use, scope);
  const blast = use.dealt === undefined ? blastOf(use, scope, times) : undefined;
  if (!save)
    return happeningTo(target.name, {
      follows: [...(blast ? [step('take', blast, 'damage')] : []), ...stepsOf(use, target)],
    });
  const isSure = save.onSuccess === 'partial';
  const line = step(
    capitalised(nearestSave(save.word ?? '', target)),
    'vs',
    ownedName(use),
    printTold({ ...told, dc: dcOf(use, scope) }),
    blast && !isSure && `${save.onSuccess === 'half' ? 'half' : 'negates'} ${blast}`,
  );
  const taken = blast && isSure ? [step('take', blast, 'damage')] : [];
  return happeningTo(target.name, { follows: [...taken, line] });
}
