// The requests that roll a declared check: alone, against a rival, or as a save against harm.
import { keyOf } from '../../../record/names';
import { capitalised } from '../../../record/prose';
import { againstDamage, FOR_HALF } from '../../common/area-damage';
import { gainPlan } from '../../common/effects/gain';
import type { Victim } from '../../common/health';
import { againstRival, opposed, RIVAL } from '../../common/opposed';
import { step, stepFor, type FollowUp } from '../../contract/action';
import { addendsOf, bonusOf } from '../../contract/addend';
import { squash } from '../../contract/fields';
import {
  also,
  Refusal,
  unlessRefused,
  type Args,
  type Outcome,
  type Plan,
  type Verb,
} from '../../contract/plan';
import type { GameView } from '../../contract/system';
import { SEQUEL, withSequels, withTypedSequels } from '../../d20/combat/sequels';
import { stepsOf } from '../../d20/powers/outcomes';
import {
  dcOf,
  hazardsOf,
  ownerIn,
  scopeOfUse,
  TOLD,
  toldIn,
  useSavedAgainst,
  type Use,
} from '../../d20/powers/use';
import { partsOfAction } from '../../language/roles';
import { Scope } from '../../language/scope';
import type { Check } from '../mechanics-index';
import { limitOf } from './check-sum';
import { rolling, type Attempt } from './roll';
import type { Roller } from './roller';
import { situationWords, WITH } from './situations';

const UNTIL = /^until (.+ vs \d+)$/;

function checkNamed({ index }: Roller, args: Args): Check {
  const check = index.check(args.list('check')[0] ?? '');
  if (!check) throw new Refusal('That is not a check of this system.');
  return check;
}

/** The share of the damage that a rule leaves of a check for half. */
function shareOn(scope: Scope, verdict: 'passed' | 'failed', { name }: Check): number | undefined {
  const shares = scope
    .applying('roll change')
    .flatMap(({ rule }) =>
      rule.change === verdict && rule.roll === name ? Number(rule.to === 'half damage') / 2 : [],
    );
  return shares.length > 0 ? Math.min(...shares) : undefined;
}

/** Harm may set off steps of its own, after which a step with no name would be nobody's. */
function withStepsNamed({ name }: Roller, plan: Plan): Plan {
  const named = (action: FollowUp): FollowUp =>
    action.verb === 'damage' ? action : stepFor(name, action);
  return {
    ...plan,
    settle(roll, before): Outcome {
      const outcome = plan.settle(roll, before);
      return { ...outcome, follows: outcome.follows?.map(named) };
    },
  };
}

/** A rival's total stands in place of either side's usual target. Where there are bands, they settle a tie. */
function contest({ game }: Roller, plan: Plan, args: Args, phrase: string): Plan {
  const rival = args.text('who') ?? '';
  const theirs = unlessRefused(() => game.plan(rival, phrase));
  const own = { ...plan, target: undefined };
  if (!theirs?.topic?.rolls || args.has('dc') || /\b(?:vs|dc)\b/i.test(phrase))
    return againstRival(game, own, args, phrase);
  if (!plan.bands?.length) return opposed(own, rival, theirs);
  return {
    ...own,
    title: `${capitalised(plan.topic?.name ?? '')} vs ${rival}: ${capitalised(phrase)}`,
    against: theirs.sum,
  };
}

/** The rival's best of the checks that oppose this one. One of another system may have none of them. */
function answerTo({ name, rivals }: Check, rival: string, game: GameView): string {
  const answers = (rivals?.[keyOf(name)] ?? [name]).map((phrase) => ({
    phrase,
    bonus: unlessRefused(() => bonusOf(game.plan(rival, phrase).sum)) ?? -Infinity,
  }));
  return answers.reduce((best, each) => (each.bonus > best.bonus ? each : best)).phrase;
}

function checkPlan(
  roller: Roller,
  victim: Victim,
  check: Check,
  args: Args,
  more: Partial<Attempt> = {},
): Plan {
  const scope = more.scope ?? new Scope(roller.bearer);
  const [rival, { gives }] = [args.text('who'), check];
  const isService = gives !== undefined && check.vs !== undefined;
  const patient = isService && rival !== undefined && roller.game.actor(rival).bearer;
  if (isService && !patient) throw new Refusal(`On whom? Write it as "${check.name} Ann".`);
  if (patient) scope.against(patient);
  const { plan } = rolling(roller, check, { args, ...more, scope });
  if (check.under && args.has('who'))
    throw new Refusal(
      `${plan.title} is rolled under, so it takes no rival. Roll each side on a line of its own.`,
    );
  if (rival !== undefined) {
    const attempt = isService
      ? { ...plan, forbidden: plan.forbidden?.replace('the foe', rival) }
      : contest(roller, plan, args, args.text('their') ?? answerTo(check, rival, roller.game));
    return also(attempt, ({ verdict }) =>
      gives && verdict === 'success' ? { follows: [stepFor(rival, step('gain', gives))] } : {},
    );
  }
  const isForHalf = args.text('half') === 'half';
  // These ask for a target, which a roll under keeps to itself.
  const aimed =
    check.under || plan.settle({ total: 0 }).verdict ? { ...plan, target: plan.target ?? 0 } : plan;
  const harmed = againstDamage(aimed, args, victim, {
    onSuccess: shareOn(scope, 'passed', check),
    onFailure: isForHalf ? shareOn(scope, 'failed', check) : undefined,
  });
  return withStepsNamed(roller, { ...withTypedSequels(harmed, args, roller), target: plan.target });
}

function useIn({ game }: Roller, args: Args): Use | undefined {
  const [user, name = ''] = ownerIn(args.text('source') ?? '', game) ?? [];
  return user === undefined
    ? undefined
    : unlessRefused(() => useSavedAgainst(game, user, name, toldIn(args)));
}

/** A save against someone's power, or against a hazard that the line names. */
function savePlan(roller: Roller, victim: Victim, args: Args): Plan {
  const [check, use, source] = [
    checkNamed(roller, args),
    useIn(roller, args),
    args.text('source') ?? '',
  ];
  const words = [source, ...keyOf(source).split(' ')].flatMap((word) => [
    word,
    word.replace(/s$/, ''),
    `${word}s`,
  ]);
  const scope = new Scope(roller.bearer, {
    against: (use ? hazardsOf(use.holding) : words).map(squash),
  });
  if (!use) return checkPlan(roller, victim, check, args, { scope });
  const dc = check.under ? undefined : dcOf(use, scopeOfUse(use, roller.bearer));
  const endsIt = partsOfAction(use.holding.definition, 'save ends').length > 0 && dc !== undefined;
  const untilSaved = (action: FollowUp): FollowUp =>
    endsIt && action.verb === 'gain' && !/\d ?d\d|^\d| DC /.test(action.args.join(' '))
      ? { ...action, args: [...action.args, 'until', check.name, 'vs', dc] }
      : action;
  return withSequels(checkPlan(roller, victim, check, args, { scope, target: dc }), (hasSaved) =>
    stepsOf(use, roller.bearer, hasSaved).map((each) => stepFor(roller.name, untilSaved(each))),
  );
}

/** A save that a power asks of someone whose system has another name for it, in that name. */
export function inTheirWords({ index, game }: Roller, action: FollowUp): FollowUp {
  const check = action.actor === undefined ? undefined : index.check(action.verb);
  const words =
    check && unlessRefused(() => game.actor(action.actor ?? '').bearer?.rules.book.vocabulary);
  if (!check || !words || words.checks?.[check.name] !== undefined) return action;
  return {
    ...action,
    verb: check.aliases?.find((alias) => keyOf(alias) in words.numbers) ?? action.verb,
  };
}

/** The saves that come as a turn ends, against whatever lasts until one is passed. */
export function savesDue({ name, activeEffects }: Roller): FollowUp[] {
  return activeEffects.held.flatMap(({ name: effect, detail = '' }) => {
    const save = UNTIL.exec(detail)?.[1];
    return save === undefined ? [] : stepFor(name, step(save, 'ends', effect));
  });
}

function gainUntilSaved(roller: Roller, args: Args): Plan {
  const plan = gainPlan(roller, args.text('thing') ?? '', args);
  const detail = `until ${checkNamed(roller, args).name} vs ${args.number('dc') ?? 0}`;
  return {
    ...plan,
    settle(roll): Outcome {
      const outcome = plan.settle(roll);
      const first = outcome.effects?.find(({ kind }) => kind === 'begin');
      return {
        ...outcome,
        effects: outcome.effects?.map((each) => (each === first ? { ...each, detail } : each)),
      };
    },
  };
}

export function checkVerbs(roller: Roller, victim: Victim): Verb[] {
  const { index, bearer } = roller;
  if (index.checks.length === 0) return [];
  const words = { check: index.checkWords, situation: situationWords(bearer.rules.book) };
  const limits = new Map(
    index.checks
      .toReversed()
      .flatMap((check) => [limitOf(check, index) ?? []].flat().map((name) => [name, check])),
  );
  const underValue: Verb = {
    pattern: `<dice:roll> vs|versus|under <limit> [<bonus>] ${WITH}`,
    words: { limit: [...limits.keys()], situation: words.situation },
    when: () => true,
    plan(args): Plan {
      const check = limits.get(args.text('limit') ?? '') ?? checkNamed(roller, args);
      return rolling(roller, check, {
        scope: new Scope(bearer),
        args,
        dice: addendsOf(args.dice('dice')),
      }).plan;
    },
  };
  return [
    {
      // `Strength (Intimidation)` is that skill, with this stat.
      pattern: `<check> <aside> [check] [<bonus>] [<dc>] ${WITH} ${RIVAL}`,
      words,
      when: (args) =>
        checkNamed(roller, args).stat !== undefined &&
        index.check(args.text('aside') ?? '')?.stat !== undefined,
      plan(args): Plan {
        const { stat, ...own } = checkNamed(roller, args);
        return checkPlan(
          roller,
          victim,
          { ...(index.check(args.text('aside') ?? '') ?? own), stat },
          args,
        );
      },
    },
    {
      pattern: `[roll] [<dc>] <check> [check|roll|test] [<bonus>] [<dc>] ${WITH} ${RIVAL} ${FOR_HALF} ${SEQUEL}`,
      words,
      plan: (args) => checkPlan(roller, victim, checkNamed(roller, args), args),
    },
    {
      pattern: `<check> [<bonus>] ${WITH} vs|against <source:text> ${TOLD} [<bonus>] ${WITH} ${FOR_HALF} ${SEQUEL}`,
      words,
      when: (args) => args.has('dc') || useIn(roller, args) !== undefined,
      plan: (args) => savePlan(roller, victim, args),
    },
    {
      pattern: 'gain <thing:text> [for <duration>] until <check> <dc>',
      words,
      when: () => true,
      plan: (args) => gainUntilSaved(roller, args),
    },
    ...(limits.size > 0 ? [underValue] : []),
  ];
}
