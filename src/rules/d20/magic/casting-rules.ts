// What a caster's own rules can see of one cast.
import { squash } from '../../contract/fields';
import { partsOfAction } from '../../language/roles';
import type { Body } from '../character/body';
import type { CreatureParts } from '../character/numbers';
import { hazardsOf } from '../powers/use';
import type { AskedSpell } from './asked-spell';
import { domainsOf, isArcane, type Caster } from './casters';
import { hasTag } from './metamagic';

/** Whether it is aimed at the other side, or is a blast that names nobody. */
export function isAtFoe(
  { name, game }: CreatureParts,
  { holding: { definition } }: AskedSpell,
  named: readonly string[],
): boolean {
  const isMember = (each: string): boolean => game.party().includes(each);
  if (partsOfAction(definition, 'summons').length > 0) return false;
  return named.length === 0
    ? partsOfAction(definition, 'targets').some(({ word }) => word === 'area')
    : named.some((each) => isMember(each) !== isMember(name));
}

/** The caster's rules in this cast, with the metamagic that the line names and their domains' gifts. */
export function bodyCasting(
  body: Body,
  asked: AskedSpell,
  { source, caster }: { readonly source?: string; readonly caster?: Caster },
  isHostile: boolean,
): Body {
  const { facts, holding, metamagic } = asked;
  const lacks = (tag: string): boolean => !!source || metamagic.some((each) => hasTag(each, tag));
  const domains = (caster ? domainsOf(caster, body.build.magic) : []).flatMap(
    (domain) => body.catalogue.book.find(`${domain} domain`, ['features']) ?? [],
  );
  const occasion = {
    facts: [
      facts.isVerbal && !lacks('without words') && 'verbal',
      facts.isSomatic && !lacks('without gestures') && 'somatic',
      caster && isArcane(caster) && 'arcane',
      isHostile && 'hostile',
    ].flatMap((fact) => fact || []),
    against: [...hazardsOf(holding), facts.school ?? '', ...facts.descriptors].map(squash),
  };
  const said = metamagic.map(({ feat }) => ({ definition: feat, isSaid: true as const }));
  return body.on({}, { occasion, definitions: [...domains, ...said] });
}
