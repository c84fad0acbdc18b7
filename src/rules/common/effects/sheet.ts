// A character's effects, uses and protections, as values and on the sheet.
import { printDuration, roughly } from '../../../record/duration';
import { capitalised, listed } from '../../../record/prose';
import { step } from '../../contract/action';
import {
  gaugeOf,
  amountButton,
  button,
  type Button,
  type Place,
  type SheetExtent,
  type SheetRow,
  type SheetSection,
} from '../../contract/sheet';
import type { ActiveEffect } from '../../contract/tally';
import { asInForce } from '../../language/as-cast';
import { describeDefinition, printPassing } from '../../language/describe';
import { nameOfHolding, type Holding } from '../../language/holding';
import { greatest, protectionsIn, type Protecting } from '../../language/protections';
import { acts, begins, isOptionFor, partsOfAction, roleOf } from '../../language/roles';
import type { Protection } from '../../language/rule';
import { Scope } from '../../language/scope';
import { wearOf } from '../../language/wearing-out';
import { TEMPORARY_HP } from '../temporary-hp';
import type { EffectHolder } from './active-effects';
import { purposeOf } from './purpose';
import { usePools } from './uses';

function standingProtections({ bearer }: EffectHolder): Protecting[] {
  return protectionsIn(new Scope(bearer));
}

export function effectValues(holder: EffectHolder): Record<string, number> {
  const resistance = greatest(standingProtections(holder), 'sr');
  return {
    [TEMPORARY_HP]: Math.max(0, holder.tally.count(TEMPORARY_HP)),
    ...(resistance && { sr: resistance.amount }),
    ...Object.fromEntries(usePools(holder).map(({ value, left }) => [value, left])),
  };
}

const PROTECTION_LABELS: Readonly<Record<Protection['protection'], string>> = {
  dr: 'Damage reduction',
  resist: 'Resists',
  immune: 'Immune to',
  vulnerable: 'Vulnerable to',
  'takes half': 'Takes half from',
  regeneration: 'Regeneration',
  'fast healing': 'Fast healing',
  'miss chance': 'Miss chance',
  'ignores damage': "Ignores a spell's damage",
  images: 'Images',
  sr: 'Spell resistance',
};

function protectionRows(holder: EffectHolder): SheetRow[] {
  const all = standingProtections(holder);
  const figure = ({ protection, amount, against, passedBy }: Protecting): string =>
    passedBy
      ? `${amount}/${printPassing(passedBy)}`
      : protection === 'resist'
        ? `${against ?? ''} ${amount}`
        : (against ??
          `${amount}${['miss chance', 'ignores damage'].includes(protection) ? '%' : ''}`);
  return Object.entries(PROTECTION_LABELS).flatMap(([kind, label]) => {
    const figures = [
      ...new Set(all.filter(({ protection }) => protection === kind).map(figure)),
    ].join(', ');
    // A long list reads better in the quieter text.
    return figures === ''
      ? []
      : figures.length > 24
        ? { label, value: '', note: figures }
        : { label, value: figures };
  });
}

export function useButton(holding: Holding): Button {
  const { definition } = holding;
  const name = nameOfHolding({ ...holding, amount: undefined });
  const asksAmount =
    partsOfAction(definition, 'spends').some(({ amount }) => amount === 'amount') ||
    isOptionFor(definition, 'up to');
  if (asksAmount) return amountButton('Use for', `${name} `, '', purposeOf(definition));
  if (roleOf(definition) === 'option')
    return isOptionFor(definition, 'stance')
      ? button('Keep up', step('gain', name), 'act')
      : button('Attack', step(name), 'attack');
  const purpose = purposeOf(definition);
  const has = (part: 'save' | 'save dc'): boolean => partsOfAction(definition, part).length > 0;
  if (
    has('save') &&
    !has('save dc') &&
    holding.dc === undefined &&
    definition.section === 'features'
  )
    return { ...amountButton('Use at DC', `use ${name} DC `, '', purpose), isRuling: true };
  const isGained = purpose === 'act' && !acts(definition) && begins(definition);
  return button('Use', step(isGained ? 'gain' : 'use', name), purpose);
}

/** A view of `only` a part of the sheet does not say what each effect does. */
export function effectSections(holder: EffectHolder, only?: SheetExtent): SheetSection[] {
  const {
    activeEffects,
    tally,
    game: { clock, roundUnit },
  } = holder;
  const row = ({ name, detail, until }: ActiveEffect): SheetRow => {
    const holding = activeEffects.names.holdingOf({ name, detail });
    const wear = holding && wearOf(holding, new Scope(holder.bearer));
    const time =
      until !== undefined && printDuration(roughly(Math.max(1, until - clock), roundUnit));
    const left = listed(
      [wear && `${wear.left} of ${wear.whole}`, time].flatMap((each) => each || []),
      'and',
    );
    return {
      label: capitalised(name),
      value: left && `${left} left`,
      gauge: wear && gaugeOf(wear.left, wear.whole),
      note:
        [detail, holding && !only && describeDefinition(asInForce(holding))]
          .filter(Boolean)
          .join('; ') || undefined,
      buttons: [button('Lose', step('lose', name))],
    };
  };
  const temporary = tally.count(TEMPORARY_HP);
  const uses = usePools(holder).map(({ holding, left, max }): SheetRow => ({
    label: capitalised(holding.definition.name),
    value: `${left} of ${max}`,
    gauge: gaugeOf(left, max),
    // What casts spells has a row for each.
    buttons: partsOfAction(holding.definition, 'casts').length > 0 ? [] : [useButton(holding)],
    glance: holding.definition.section === 'items' ? undefined : 'pool',
  }));
  const list = (title: string, place: Place, rows: readonly SheetRow[]): SheetSection => ({
    title,
    place,
    layout: 'list',
    rows,
  });
  return [
    list(
      'Temporary',
      'health',
      temporary > 0 ? [{ label: 'Temporary HP', value: String(temporary), glance: 'pool' }] : [],
    ),
    list('Uses', 'pools', uses),
    list('Protections', 'defences', protectionRows(holder)),
    list(
      'In effect',
      'effects',
      activeEffects.held.filter((each) => !activeEffects.isItem(each)).map(row),
    ),
    list(
      'Items',
      'effects',
      activeEffects.held.filter((each) => activeEffects.isItem(each)).map(row),
    ),
  ];
}
