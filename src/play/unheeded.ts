// What a request would let pass unheeded, in any system. A label is free text, and swallows any word.
import type { Args, Plan } from '../rules/contract/plan';
import type { Actor } from '../rules/contract/system';

const SCALES =
  /(?<!already |after )\b(?:hal(?:f|ved)|doubled?|twice|(?:with )?(?:resist(?:ed|ance)|vulnerab(?:le|ility)))(?=,|$)/i;
const TEMPORARY = /\b(?:temp|temporary|thp)\b/i;

const ATTACKERS_EDGE = /\+\d+ (?:for |from )?(?:flank|charg|high(?:er)? ground)\w*/i;
/** A new level would bring hit points, and with them life. */
const ADVANCES = /^(?:elo|level[- ]?up|gain (?:a |1 )?level|buy|raise|upgrade)\b/i;

/** The plan, forbidden where it would not do what its words say. */
export function unlessUnheeded(plan: Plan, args: Args, actor?: Actor): Plan {
  if (plan.forbidden !== undefined) return plan;
  const phrase = args.rewritten({});
  if (ADVANCES.test(phrase) && actor?.fallen() === 'dead')
    return { ...plan, forbidden: `${actor.name} is dead.` };
  const edge = /^defen/i.test(phrase) ? ATTACKERS_EDGE.exec(phrase)?.[0] : undefined;
  if (edge !== undefined) {
    const slip = { typed: edge, meant: edge.replace('+', '-') };
    const forbidden = `"${edge}" would help the defender, who rolls. Did you mean "${slip.meant}"?`;
    return { ...plan, forbidden, slip };
  }
  return /^(?:take|regain)\b/i.test(phrase) ? withLabelsHeeded(plan, args) : plan;
}

function withLabelsHeeded(plan: Plan, args: Args): Plan {
  const kind = plan.topic?.kind;
  const labels = (args.dice('dice')?.terms ?? []).map(({ label = '' }) => label).join(', ');
  const amount = /^\S+/.exec(args.typed('dice') ?? '')?.[0] ?? '';
  if (kind === 'healing' && TEMPORARY.test(labels)) {
    const slip = { typed: args.rewritten({}), meant: `gain ${amount} temporary hp` };
    const forbidden = `Healing gives no temporary hit points. Did you mean "${slip.meant}"?`;
    return { ...plan, forbidden, slip };
  }
  const word = SCALES.exec(labels)?.[0];
  if (word === undefined || /[/*×]/.test(amount)) return plan;
  const worked = `(${amount})${/^(?:with )?(?:hal|res)/i.test(word) ? '/' : '*'}2`;
  return {
    ...plan,
    forbidden: `"${word}" would be only a label, and the whole ${amount} would count. Work it into the amount, as in "${worked}".`,
  };
}
