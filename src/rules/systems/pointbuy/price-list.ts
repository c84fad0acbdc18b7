// What points can buy now, for the sheet to offer.
import { plural } from '../../../record/prose';
import type { Choice } from '../../contract/guide';
import { choiceButton, type Button } from '../../contract/sheet';
import { ABILITIES, ABILITY_NAMES, SAVE_NAMES, SAVES } from '../../d20/character/abilities';
import { HIT_DIE_SIZES } from '../../d20/character/levels';
import { diePrice, pricedByGm, PRICES } from './budget';
import type { Build } from './build';
import { isNew } from './spending';

function priceList(build: Build): Choice[] {
  const { ranks, rules } = build;
  const { skills, feats, weapons } = rules.catalogue;
  const priced = (label: string, price: number, what: string): Choice => ({
    label,
    detail: `${what}, ${plural(price, 'point')}`,
  });
  return [
    ...HIT_DIE_SIZES.map((sides) => priced(`d${sides}`, diePrice(sides), 'a hit die')),
    ...ABILITIES.map((each) => priced(ABILITY_NAMES[each], PRICES.score, '+1')),
    priced('BAB', PRICES.bab, '+1'),
    ...SAVES.map((save) => priced(SAVE_NAMES[save], PRICES.save, '+1')),
    priced('spell level', PRICES.spellLevel, 'the next'),
    ...skills.all.map(({ name, trainedOnly }) =>
      trainedOnly && !ranks.has(name)
        ? priced(name, PRICES.unlock, 'unlock the skill')
        : priced(name, PRICES.rank, '+1'),
    ),
    ...[...rules.groups.keys()].map((name) =>
      priced(name, PRICES['weapon group'], 'a weapon group'),
    ),
    ...weapons.map(({ name }) => priced(name, PRICES['weapon skill'], 'a weapon')),
    ...feats.map((name) => priced(name, pricedByGm(build, { name }).amount, 'a feat')),
  ];
}

export function buyingButtons(build: Build): Button[] {
  const scores = ABILITIES.map((each) => ({
    label: ABILITY_NAMES[each],
    detail: `-1, ${PRICES.score} points back`,
  }));
  return [
    choiceButton('Buy', 'buy ', priceList(build), 'Climb +2'),
    ...(isNew(build) && !build.rolled ? [choiceButton('Sell', 'sell ', scores)] : []),
  ];
}
