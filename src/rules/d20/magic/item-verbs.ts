// The requests that use a potion, a scroll, a wand or a staff.
import { nearest } from '../../../record/names';
import { listed } from '../../../record/prose';
import { SPELL_ITEM } from '../../common/effects/active-effects';
import { didYouMean, findName } from '../../contract/fields';
import { Refusal, type Args, type Plan, type Verb } from '../../contract/plan';
import type { CreatureParts } from '../character/numbers';
import { powerPlan } from '../powers/using';
import { askedSpell } from './asked-spell';
import { AIM, aimWords, FIGURES } from './cast-terms';
import { devicePlan, devicesOf, spellItemPlan, spellsIn } from './item-casting';
import { spellItemNamed, suppliesOf } from './spell-items';
import type { Spellcasting } from './spellcasting';
import { spellIndex } from './spells';

const USE = 'use|drink|quaff|read|apply|activate';

export function itemVerbs(creature: CreatureParts, { casters }: Spellcasting): Verb[] {
  const [{ body }, wielder] = [creature, { creature, casters }];
  const { book } = body.catalogue;
  const [supplies, devices] = [suppliesOf(creature), devicesOf(creature)];
  const known = spellIndex(book).words;
  const plan = (args: Args): Plan => {
    const typed = args.text('item') ?? '';
    const [item, defined] = [spellItemNamed(typed, book), body.power(typed)];
    if (item) {
      const asked = askedSpell(body, args, item.spell.definition.name);
      const choice = asked.args.text('aside') ?? item.spell.choice;
      return spellItemPlan(wielder, item, { ...asked, holding: { ...asked.holding, choice } });
    }
    if (defined) return powerPlan(creature, defined, args);
    const spell = SPELL_ITEM.exec(typed)?.[3] ?? typed;
    throw new Refusal(
      `No rule defines "${typed}", and "${spell}" is not a spell.${didYouMean(nearest(spell, known))}`,
    );
  };
  const fromDevice = (args: Args): Plan => {
    const device = devices.find(({ definition }) =>
      findName(args.text('device') ?? '', [definition.name]),
    );
    const spells = (device ? spellsIn(device) : []).map(({ word = '' }) => word);
    const spell = args.text('spell') ?? (spells.length === 1 ? spells[0] : undefined);
    if (device && spell !== undefined)
      return devicePlan(wielder, device, askedSpell(body, args, spell));
    throw new Refusal(
      `Which spell? Add ${listed(
        spells.map((each) => `"for ${each}"`),
        'or',
      )}.`,
      spells.map((each) => `for ${each}`),
    );
  };
  const aims = aimWords(body.catalogue);
  return [
    {
      pattern: `use|activate [a|the] <device> <spell:aside> ${AIM} ${FIGURES}`,
      words: {
        device: devices.map(({ definition }) => definition.name),
        ...aims,
      },
      when: () => true,
      plan: fromDevice,
    },
    {
      pattern: `use|activate [a|the] <device> [[for] <spell:known>] ${AIM} ${FIGURES}`,
      words: {
        device: devices.map(({ definition }) => definition.name),
        known,
        ...aims,
      },
      plan: fromDevice,
    },
    {
      pattern: `${USE} [a|an|the] <item> ${AIM} ${FIGURES}`,
      words: { item: supplies.map(({ name }) => name), ...aims },
      plan,
    },
    {
      pattern: `${USE} <item:text> [at|on|vs|versus|against|to <who...>] ${FIGURES}`,
      when: (args) => SPELL_ITEM.test(args.text('item') ?? ''),
      plan,
    },
  ];
}
