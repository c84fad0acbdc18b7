// A character's spells, spell-like abilities and the items that cast, on the sheet.
import { plural } from '../../../record/prose';
import { purposeOf } from '../../common/effects/purpose';
import { step, type Action } from '../../contract/action';
import { choices } from '../../contract/guide';
import { unlessRefused } from '../../contract/plan';
import {
  gaugeOf,
  choiceButton,
  control,
  type Button,
  type Control,
  type SheetRow,
  type SheetSection,
} from '../../contract/sheet';
import type { Holding } from '../../language/holding';
import { partsOfAction } from '../../language/roles';
import type { CreatureParts } from '../character/numbers';
import { casterFor, levelOf, spellAlone } from './asked-spell';
import { devicesOf, spellsIn } from './item-casting';
import { spellNamed } from './spell-facts';
import { suppliesOf } from './spell-items';
import { spellLikeValues, usesLeft } from './spell-like';
import type { Spellcasting } from './spellcasting';

function casting(spell: Holding | undefined, action: Action): Control {
  return control(spell ? purposeOf(spell.definition) : 'cast', action);
}

/** A field for what stands in brackets after its name, such as the energy that is resisted. */
function choosing(spell: Holding | undefined, name: string): Button[] {
  if (!spell || spell.choice !== undefined) return [];
  const words = partsOfAction(spell.definition, 'choices').map(({ word = '' }) => word);
  const field = choiceButton('Choose', `cast ${name} (`, choices(words));
  return words.length === 0
    ? []
    : [{ ...field, afterAmount: ')', purpose: purposeOf(spell.definition) }];
}

function gauged(left: number, max: number): Pick<SheetRow, 'value' | 'gauge'> {
  return {
    value: `${left} of ${max}`,
    gauge: gaugeOf(left, max),
  };
}

function spellRows({ body }: CreatureParts, own: Spellcasting): SheetRow[] {
  return body.build.magic.spells.map(({ name, holding }) => {
    const asked = spellAlone(body, name);
    const caster = unlessRefused(() => casterFor(body, asked, own.casters));
    const level = unlessRefused(() => levelOf(body, asked, caster).level);
    const row = {
      label: name,
      value: level === undefined ? '' : `level ${level}`,
      note: asked.facts.school,
      control: casting(holding, step('cast', name)),
    };
    const shown: SheetRow = own.row?.(row, level) ?? row;
    return { ...shown, buttons: [...choosing(holding, name), ...(shown.buttons ?? [])] };
  });
}

function spellLikeRows(creature: CreatureParts): SheetRow[] {
  return creature.body.build.magic.spellLike.map((ability) => {
    const { name, uses, dc, remark, holding } = ability;
    const cast = step('cast', name);
    return {
      label: name,
      ...(uses ? gauged(usesLeft(creature, ability), uses.max) : { value: 'at will' }),
      note:
        [uses && `a ${uses.per}`, dc !== undefined && `DC ${dc}`, remark]
          .filter(Boolean)
          .join('; ') || undefined,
      control: /^self\b/i.test(remark ?? '') ? control('act', cast) : casting(holding, cast),
      buttons: choosing(holding, name),
    };
  });
}

function proseRows({ body }: CreatureParts): SheetRow[] {
  const { spellLike, spellLikeProse: note } = body.build.magic;
  return note ? [{ label: spellLike.length > 0 ? 'As written' : 'Not read', value: '', note }] : [];
}

function itemRows(creature: CreatureParts): SheetRow[] {
  const { book } = creature.body.catalogue;
  return [
    ...suppliesOf(creature).map(({ name, kind, spell, left, uses }) => ({
      label: name,
      ...(kind === 'wand' ? gauged(left, Math.max(left, uses)) : { value: String(left) }),
      control:
        kind === 'potion' ? control('act', step('drink', name)) : casting(spell, step('use', name)),
    })),
    ...devicesOf(creature).flatMap((device) =>
      spellsIn(device).map(({ word = '', amount }) => ({
        label: word,
        value: plural(Number(amount), 'charge'),
        note: device.definition.name,
        control: casting(spellNamed(book, word), step('use', device.definition.name, 'for', word)),
      })),
    ),
  ];
}

export function magicSections(creature: CreatureParts, own: Spellcasting): SheetSection[] {
  const list = (title: string, rows: SheetRow[]): SheetSection => ({ title, layout: 'list', rows });
  return [
    list('Spells', [...(own.rows?.() ?? []), ...spellRows(creature, own)]),
    list('Spell-like abilities', [...spellLikeRows(creature), ...proseRows(creature)]),
    list('Spells in items', itemRows(creature)),
  ];
}

function itemValues(creature: CreatureParts): Record<string, number> {
  return Object.fromEntries(
    suppliesOf(creature).map(({ value, left }) => [value.toLowerCase(), left]),
  );
}

export function magicValues(creature: CreatureParts, own: Spellcasting): Record<string, number> {
  return { ...own.values?.(), ...spellLikeValues(creature), ...itemValues(creature) };
}
