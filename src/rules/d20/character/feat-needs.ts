// Feats, as they bear on one character.
import type { Field } from '../../contract/fields';
import { Refusal, type Verb } from '../../contract/plan';
import type { Body } from './body';
import type { Catalogue } from './catalogue';
import { featOf, lacking, type Feat } from './feats';

/** Gained as a thing, a feat would show on the sheet and do nothing. */
export function featIsNoThing({ effects, feats }: Catalogue): Verb {
  return {
    pattern: 'gain [feat] <name:text> [feat]',
    when(args): boolean {
      const name = args.text('name') ?? '';
      return !effects.known(name) && feats.includes(featOf(name, feats).name);
    },
    plan(args) {
      throw new Refusal(
        `${args.text('name') ?? ''} is a feat, and "gain" is for items, spells and conditions. List it under "feats".`,
      );
    },
  };
}

/** The same for a system with no class levels to ask for. A need that `measures` lacks is waived. */
export function unmetNeeds(
  { permanent, feats, features }: Body,
  feat: Feat,
  measures: Readonly<Record<string, number>>,
): string | undefined {
  return lacking(feat, {
    scores: permanent,
    feats: [...feats, ...features],
    measure: (name) => measures[name],
  });
}

export function warnOfNeeds(
  block: Field,
  body: Body,
  measures: Readonly<Record<string, number>>,
): void {
  for (const feat of body.feats) {
    const unmet = unmetNeeds(body, feat, measures);
    if (unmet && feat.field) block.at(feat.field).warn(unmet);
  }
}
