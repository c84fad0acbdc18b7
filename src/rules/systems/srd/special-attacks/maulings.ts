// What teeth, claws and bulk do: grabs, rends, rakes, tramples and the like.
import { naturalWordsIn } from '../../../d20/combat/weapon-notes';
import { sentencesOf } from '../stat-paragraphs';
import {
  allOf,
  carriersOf,
  countIn,
  DICE,
  groupsIn,
  weaponsNamedIn,
  weaponTest,
  type Ability,
  type PrintedWeapon,
  type Reading,
} from './ability';
import { damageTypeOf, hitPointsIn, when } from './harms';
import { howOften, reminderOf, saveIn, sizeLimitIn } from './terms';

const SMALLER = 'target size < size';

/** The row's figure is the creature's own, and a paragraph's may be its kin's. */
function diceOf({ figures, text }: Ability): string | undefined {
  return (groupsIn(figures, `(${DICE})`)[0] ?? groupsIn(text, `(${DICE})`)[0])?.replaceAll(' ', '');
}

const firstNatural = (weapons: readonly PrintedWeapon[]): PrintedWeapon[] =>
  weapons.filter(({ name }) => naturalWordsIn(name).length > 0).slice(0, 1);

/** `crushes` says that another of its attacks deals the damage of a grapple. */
export function readGrab(ability: Ability, crushes: boolean): Reading | undefined {
  const { text, figures, weapons } = ability;
  const [first = ''] = sentencesOf(text);
  const named = carriersOf(ability, 'grab');
  const carriers = named.length > 0 || text !== '' ? named : firstNatural(weapons);
  const [{ dice = '' } = {}] = carriers;
  if (carriers.length === 0) return undefined;
  const [size] = groupsIn(figures, '^\\(?(\\w+)\\)?$');
  // Pathfinder's grab, which has no "improved", takes those of its own size too.
  const usual = ability.name === 'grab' ? 'target size <= size' : SMALLER;
  return {
    rules: {
      'on hit': allOf(
        weaponTest(carriers),
        sizeLimitIn(size ? `${size} or smaller` : first) ?? usual,
      ),
      hits: /\bboth\b/.test(first) && '2',
      opposed: 'grapple',
      'grapple damage': !crushes && dice.includes('d') && `+${dice} when grappling`,
      ...reminderOf(
        text,
        first,
        ...sentencesOf(text).filter((each) => /and can (?:constrict|rake)$/.test(each)),
      ),
    },
  };
}

export function readTrip(ability: Ability): Reading | undefined {
  const named = carriersOf(ability);
  const carriers = named.length > 0 ? named : weaponsNamedIn('bite', ability.weapons);
  return carriers.length > 0
    ? { rules: { 'on hit': weaponTest(carriers), opposed: 'trip' } }
    : undefined;
}

export function readConstrict(ability: Ability): Reading | undefined {
  const { figures, text, weapons } = ability;
  const [first = ''] = sentencesOf(text);
  const dice =
    diceOf(ability) ?? weaponsNamedIn(/\bautomatic\b/.test(first) ? first : '', weapons)[0]?.dice;
  if (!dice) return undefined;
  const extra = hitPointsIn(figures.split(' plus ').slice(1).join(' '));
  return {
    rules: {
      'grapple damage': [dice, ...extra].map((each) => `+${each}`),
      ...reminderOf(text, first),
    },
  };
}

export function readRend(ability: Ability): Reading | undefined {
  const { text, figures, weapons } = ability;
  const dice = diceOf(ability);
  const named = weaponsNamedIn(`${figures} ${sentencesOf(text)[0] ?? ''}`, weapons);
  const carriers = named.length > 0 ? named : weaponsNamedIn('claw', weapons);
  if (!dice || carriers.length === 0) return undefined;
  return { rules: { 'on hit': weaponTest(carriers), hits: '2', deals: `${dice} slashing` } };
}

export function readRake(ability: Ability): Reading | undefined {
  const said = `${ability.figures} ${ability.text}`;
  const [bonus] = groupsIn(said, String.raw`(?:attack bonus|claws?|talons?) ([-+]\d+)`);
  const count = countIn(groupsIn(said, String.raw`\b(\w+) (?:claws|talons)`)[0]) ?? 2;
  const dice = diceOf(ability);
  return bonus && dice ? { weapon: [`${count} rakes`, `${bonus} ${dice}`] } : undefined;
}

/** A sting that it can use only on someone whom it holds. */
export function readHeldAttack({ name, text }: Ability): Reading | undefined {
  const [bonus] = groupsIn(text, String.raw`\(([-+]\d+) attack bonus\)`);
  const damage = hitPointsIn(text).join(' plus ');
  if (!bonus || !damage) return undefined;
  return {
    weapon: [name, `${bonus} ${damage}`],
    rules: {
      cannot: `attack when weapon is ${name} and not grappling`,
      attack: `+4 when weapon is ${name} and grappling`,
    },
  };
}

export function readTrample(ability: Ability): Reading | undefined {
  const { figures, text } = ability;
  const dice = diceOf(ability);
  const dc =
    saveIn(text, ability)?.dc ?? groupsIn(figures, 'DC (\\d+)')[0] ?? '10 + floor(level / 2) + str';
  if (!dice) return undefined;
  return {
    rules: {
      targets: 'area',
      affects: sizeLimitIn(text) ?? SMALLER,
      deals: `${dice} bludgeoning`,
      save: 'ref half',
      'save dc': String(dc),
      remind: 'Whoever makes an attack of opportunity, at -4, gets no save.',
    },
  };
}

/** The printed damage stands in place of the weapon's, so the rule adds the difference. */
export function readPowerfulCharge(ability: Ability): Reading | undefined {
  const { figures, text, weapons } = ability;
  const [weapon] = [
    ...weaponsNamedIn(`${figures} ${text}`, weapons),
    ...weaponsNamedIn('gore', weapons),
  ];
  const partsOf = (dice = ''): number[] =>
    groupsIn(dice, String.raw`^(\d+)d(\d+)([-+]\d+)?$`).map((part) => Number(part ?? 0));
  const [[count = 0, sides, bonus = 0], [usual = 0, own, added = 0]] = [
    partsOf(diceOf(ability)),
    partsOf(weapon?.dice),
  ];
  if (!weapon || sides !== own || count <= usual) return undefined;
  const test = `when charging and ${weaponTest([weapon])}`;
  return {
    rules: {
      damage: [
        `+${count - usual}d${sides ?? 0} ${test}`,
        ...(bonus > added ? [`+${bonus - added} ${test}`] : []),
      ],
    },
  };
}

export function readSneakAttack(ability: Ability): Reading | undefined {
  const [dice] = groupsIn(diceOf(ability) ?? '', '^(\\d+)d6$');
  const test =
    '((flanking and melee) or target denied dex) and not (concealment or total concealment or blinded)';
  return dice ? { rules: { damage: `+${dice}d6 precision when ${test}` } } : undefined;
}

export function readSwallow({ text, figures }: Ability): Reading | undefined {
  const sentences = sentencesOf(text);
  const inside = sentences.find((each) => /\b(?:per|each) round\b/.test(each));
  const deals = hitPointsIn(inside ?? figures.split(/, ?AC\b/)[0] ?? '');
  if (deals.length === 0) return undefined;
  return {
    rules: {
      needs: 'grappling',
      affects: allOf(sizeLimitIn(sentences[0] ?? '') ?? SMALLER, 'not again or target grappling'),
      opposed: 'grapple',
      deals: when(deals, 'again'),
      repeats: '1 round',
      ...reminderOf(text || figures, sentences[0], inside),
    },
  };
}

export function readWeb({ text, table, figures, weapons }: Ability): Reading | undefined {
  if (!/\b(?:net|entangle)/.test(text) && !/\bDC\b/.test(figures)) return undefined;
  const [escape, burst] = groupsIn(
    `${text} ${table}`,
    String.raw`DC (\d+) Escape Artist.*?DC (\d+) Strength`,
  );
  const [listed, broken] = groupsIn(table, String.raw`Escape Artist DC: (\d+); Break DC: (\d+)`);
  const [both] = groupsIn(figures, 'DC (\\d+)');
  const dcs = [escape ?? listed ?? both, burst ?? broken ?? both];
  return {
    rules: {
      'on hit': weapons.some(({ name }) => name === 'web') && 'weapon is web',
      touch: 'ranged',
      affects: sizeLimitIn(text),
      gives: 'entangled',
      uses: howOften(text).uses,
      remind: `The web holds its victim in place.${dcs[0] ? ` Escape Artist at DC ${dcs[0]} or Strength at DC ${dcs[1] ?? ''} gets out.` : ''}`,
    },
  };
}

/** Damage that goes on in each round, as of a wound that will not close. */
export function readLingering(ability: Ability): Reading | undefined {
  const { text } = ability;
  const sentences = sentencesOf(text);
  const at = sentences.findIndex((each) => /\badditional\b.*\beach round\b/.test(each));
  const [smear, more] = groupsIn(
    text,
    String.raw`another (${DICE}) points of damage in each of the next (\d+) rounds`,
  );
  const smearing = ability.weapons.filter((each) => each.text.includes(` plus ${smear ?? '?'} `));
  if (smearing[0]) {
    const deals = when(hitPointsIn(smearing[0].text.replace(/.* plus /, '')), 'again');
    return {
      rules: {
        'on hit': weaponTest(smearing),
        deals,
        repeats: `1 round when repetition < ${more ?? ''}`,
        ...reminderOf(text),
      },
    };
  }
  const [lost] = groupsIn(sentences[at] ?? '', String.raw`loses (\d+) additional hit points`);
  const later = lost ? [lost] : hitPointsIn(sentences[at] ?? '');
  if (later.length === 0 || saveIn(text, ability)) return undefined;
  const [rounds] = groupsIn(sentences[at] ?? '', 'for (\\d+) rounds');
  const carriers = carriersOf(ability);
  return {
    rules: {
      ...(carriers.length > 0
        ? { 'on hit': weaponTest(carriers) }
        : { targets: 'area', ...howOften(text) }),
      deals: [
        ...when(hitPointsIn(sentences.slice(0, at).join('. ')), 'not again'),
        ...when(later, 'again'),
      ],
      repeats: `1 round${rounds ? ` when repetition < ${rounds}` : ''}`,
      ...reminderOf(text, ...sentences.slice(0, at + 1)),
    },
  };
}

/** Energy that harms only one kind of creature. */
export function readBane(ability: Ability): Reading | undefined {
  const { name, text, weapons } = ability;
  const [kind, dice] = groupsIn(
    text,
    String.raw`against (undead|constructs?)\b[^.]* deals (${DICE})`,
  );
  const type = damageTypeOf(name) ?? '';
  const carriers = weapons.filter((each) => each.text.includes(` plus ${type}`));
  if (!kind || !dice || !type || carriers.length === 0) return undefined;
  const test = allOf(weaponTest(carriers), `target ${kind.replace(/s$/, '')}`);
  return { rules: { 'on hit': test, 'also called': `${type} energy`, deals: `${dice} ${type}` } };
}
