// Which rolls earn hashes. Each is an effect of the roll itself.
import { distributionOf } from '../../../dice/distribution';
import { keyOf } from '../../../record/names';
import { percent, plural } from '../../../record/prose';
import { passed } from '../../../record/record';
import { bonusOf, diceOf, isRolled, type Addend } from '../../contract/addend';
import { also, Refusal, type Args, type Outcome, type Plan, type Roll } from '../../contract/plan';
import type { Asked } from '../../contract/system';
import type { Arms } from '../../d20/combat/arms';
import { DEALT, hashesOf, untried, valueIn, type Build, type Track } from './build';
import { earn, earnByCount, progressOf } from './rises';

export const TRAINER = '[taught|trained by <trainer:who>]';

const TRIVIAL_FACE = 5;
export const TRAINER_LEAD = 5;
export const DAMAGE_A_HASH = 10;
const MOST_CASES = 20_000;
const NOT_PHYSICAL =
  /\b(?:acid|cold|electric\w*|fire|flam\w*|force|frost|holy|lightning|poison|shock|sonic|touch|unholy)\b/i;

/** The hashes for a roll that was not trivial. */
type Award = (natural: number, passes: boolean) => number;

/** A called total is taken to hold just the bonuses on the sheet. */
function naturalIn(plan: Plan, { total, natural }: Roll): number | undefined {
  if (natural !== undefined || !isRolled(plan.sum.slice(0, 1))) return natural;
  return Math.min(20, Math.max(1, total - bonusOf(plan.sum)));
}

/** A called total beyond the sheet's reach hides a bonus, so it proves neither a 20 nor a 1. */
function faceIn(plan: Plan, roll: Roll): number {
  const face = roll.natural ?? roll.total - bonusOf(plan.sum);
  return face > 20 ? 19 : face < 1 ? 2 : face;
}

function isTrivial(plan: Plan, roll: Roll): boolean {
  const [natural, dc = roll.against] = [naturalIn(plan, roll), plan.target];
  return natural === undefined || dc === undefined || TRIVIAL_FACE + roll.total - natural >= dc;
}

/** The same plan, earning hashes. A tiebreak has its line's trainer, and damage its line's attack. */
export function withHashes(build: Build, plan: Plan, { args, line }: Asked): Plan {
  return line && plan.topic?.kind === 'damage'
    ? damagePlan(build, plan, line)
    : hashPlan(build, plan, line?.args ?? args);
}

function hashPlan(build: Build, plan: Plan, args: Args): Plan {
  const { kind, name = '' } = plan.topic ?? {};
  const { tracks } = build;
  switch (kind) {
    case 'skill':
      return skillPlan(build, plan, name, args.text('trainer'));
    case 'ability':
      return earning(build, plan, tracks.get(name), () => 1);
    case 'save':
      return earning(build, plan, tracks.get(name), (natural, passes) =>
        natural === (passes ? 20 : 1) ? 2 : Number(passes),
      );
    case 'attack':
      return earning(build, plan, tracks.get('bab'), (_, hits) => Number(hits));
    default:
      return plan;
  }
}

function skillPlan(build: Build, plan: Plan, name: string, trainer: string | undefined): Plan {
  const skill = build.rules.catalogue.skills.find(name);
  const track = build.tracks.get(name) ?? (skill && untried(skill));
  const usual: Award = (natural, passes) =>
    passes ? Number(natural >= 15) + Number(natural === 20) : 0;
  if (trainer === undefined) return earning(build, plan, track, usual);

  if (trainer === build.name) throw new Refusal(`${trainer} needs someone else as a trainer.`);
  const [own, known = 0] = [valueIn(build, name), build.game.actor(trainer).values()[keyOf(name)]];
  const theirs = typeof known === 'number' ? known : 0;
  const helps = theirs >= own + TRAINER_LEAD;
  const least = Number(build.rules.options.trainer === 'every success');
  const note = helps
    ? `${trainer} has ${plural(theirs, 'rank')} to ${own}, so hashes are doubled.`
    : typeof known === 'string'
      ? `${trainer}'s ${name} is not counted in ranks, so hashes are not doubled.`
      : `${trainer} has ${plural(theirs, 'rank')}, and needs ${own + TRAINER_LEAD} to double the hashes.`;
  // A skill that needs training could never earn its first rank, but for a trainer.
  const isAllowed = helps && skill?.trainedOnly === true && own === 0;
  return earning(
    build,
    {
      ...plan,
      notes: [note, ...(plan.notes ?? [])],
      forbidden: isAllowed ? undefined : plan.forbidden,
    },
    track,
    helps ? (natural, passes) => 2 * Math.max(usual(natural, passes), passes ? least : 0) : usual,
  );
}

function earning(build: Build, plan: Plan, track: Track | undefined, award: Award): Plan {
  if (!track) return plan;
  const readsFace =
    (track.kind === 'skill' || track.kind === 'save') &&
    (plan.target ?? plan.against) !== undefined;
  const hashes = ({ verdict, tied }: Outcome, roll: Roll): number => {
    // The other side of someone else's opposed check has no verdict of its own.
    const passes = verdict ? passed(verdict) : roll.total > (roll.against ?? Infinity);
    return tied || isTrivial(plan, roll) ? 0 : award(faceIn(plan, roll), passes);
  };
  return {
    ...also(plan, (outcome, roll) => earn(build, track, hashes(outcome, roll))),
    // A total does not tell the d20 from another die beside it.
    ...(isRolled(plan.sum.slice(1)) && readsFace && { needsFaces: true }),
    outlook: () => prospect(build, plan, track, hashes),
  };
}

function casesOf(addends: readonly Addend[] | undefined): [number | undefined, number][] {
  if (!addends) return [[undefined, 1]];
  const { totals, chances } = distributionOf(diceOf(addends));
  return Array.from(totals, (total, at) => [total, chances[at] ?? 0]);
}

function prospect(
  build: Build,
  plan: Plan,
  track: Track,
  hashes: (outcome: Outcome, roll: Roll) => number,
): string {
  if (!isRolled(plan.sum.slice(0, 1))) return 'With no die rolled, it earns no hash.';
  if (plan.target === undefined && !plan.against) return 'With no target, it earns no hash.';
  const progress = progressOf(build, track);
  const [faces, bonuses, rivals] = [
    casesOf(plan.sum.slice(0, 1)),
    casesOf(plan.sum.slice(1)),
    casesOf(plan.against),
  ];
  if (faces.length * bonuses.length * rivals.length > MOST_CASES) return progress;
  let [all, earns, trivial] = [0, 0, 0];
  for (const [natural = 0, p] of faces) {
    for (const [bonus = 0, q] of bonuses) {
      for (const [against, r] of rivals) {
        const roll = { total: natural + bonus, natural, against };
        const outcome = plan.settle(roll);
        if (outcome.tied) continue;
        all += p * q * r;
        earns += hashes(outcome, roll) > 0 ? p * q * r : 0;
        trivial += isTrivial(plan, roll) ? p * q * r : 0;
      }
    }
  }
  if (trivial === all) return `Trivial: a natural ${TRIVIAL_FACE} would pass, so it earns no hash.`;
  return `${trivial > 0 ? `${percent(trivial / all)} to be trivial` : 'Not trivial'}: ${percent(earns / all)} to earn a hash. ${progress}`;
}

/** A ray, a touch spell, or anything else whose own dice are energy. */
function isSpell(arms: Arms, plan: Plan, args: Args): boolean {
  const { name = '', isKnown, touch } = arms.find(plan.topic?.name) ?? {};
  if (plan.topic?.tags?.includes('spell') || NOT_PHYSICAL.test(plan.sum[0]?.label ?? ''))
    return true;
  return isKnown === false && (touch === true || args.has('touch') || /\brays?\b/i.test(name));
}

function damagePlan(
  build: Build,
  plan: Plan,
  { args, result: attack }: NonNullable<Asked['line']>,
): Plan {
  const cap = build.rules.options['str cap from damage'];
  // The attack's record says whether it was trivial; a rise since then must not change that.
  const counts = attack.effects.some(({ name }) => keyOf(name) === hashesOf('bab'));
  const noting = (note: string): Plan => ({ ...plan, notes: [...(plan.notes ?? []), note] });
  if (!counts) return noting('The attack earned no hash, so its damage earns none.');
  if (isSpell(build.body.arms, plan, args))
    return noting('This is not weapon damage, so it earns no hash.');
  if (valueIn(build, 'str') >= (cap ?? Infinity))
    return noting(`Damage earns no hash once Strength is ${cap}.`);
  const physical = ({ total, parts }: Roll): number =>
    parts?.reduce(
      (sum, part, at) => sum + (NOT_PHYSICAL.test(plan.sum[at]?.label ?? '') ? 0 : part),
      0,
    ) ?? total;
  const warning =
    cap === undefined
      ? ' Strength rises that way without end: "str cap from damage" sets a limit.'
      : '';
  return also(
    noting(`Every ${DAMAGE_A_HASH} points of weapon damage earn a Strength hash.${warning}`),
    (_, roll) =>
      earnByCount(
        build,
        DEALT,
        Math.max(Number(roll.total < 1), physical(roll)),
        DAMAGE_A_HASH,
        'str',
      ),
  );
}
