// What lingers after a hit: poison, disease, and the draining of levels and scores.
import { sentencesOf } from '../stat-paragraphs';
import {
  carriersOf,
  countIn,
  groupsIn,
  TIME,
  weaponsNamedIn,
  weaponTest,
  type Ability,
  type Reading,
  type Rules,
} from './ability';
import {
  harmsIn,
  hitPointsIn,
  isHarmless,
  scoresIn,
  timeIn,
  whateverTheSave,
  when,
  type Harms,
} from './harms';
import { howOften, LIVING, reminderOf, saveIn, saving } from './terms';

/** A poison that no weapon prints is in the sting, or else in the bite. */
function delivery(ability: Ability, kind: string): Rules {
  const { name, text, weapons } = ability;
  if (/\b(?:breath|cloud|spray|spores)\b/.test(name)) return { targets: 'area', ...howOften(text) };
  const [opening = ''] = groupsIn(text, '^([^,;.]*)');
  const isNatural = !/\bpoisoned weapon|\b(?:ingested|inhaled)\b/i.test(text);
  const carriers = [
    carriersOf(ability, kind),
    ...[opening, 'sting', 'bite'].map((words) => (isNatural ? weaponsNamedIn(words, weapons) : [])),
  ].find((each) => each.length > 0);
  return { 'on hit': carriers && weaponTest(carriers) };
}

function stagesOf({ text, table }: Ability): [Harms, Harms] | undefined {
  const [listed] = groupsIn(table, 'Damage: ([^;]+)');
  const [both = listed] = groupsIn(
    text,
    'initial and secondary damage(?: of)?:? ([^.;]*\\w[^.;]*)',
  );
  const [first, second] = groupsIn(
    text,
    'initial(?: damage| effect)?:? ([^.;]+?)[,;] (?:and )?secondary(?: damage| effect)?:? ([^.;,]+)',
  );
  const [now, later] = groupsIn(
    text,
    'save or ([^.]+)\\. (?:After 1 minute|One minute later)[^.]*save or ([^.]+)',
  );
  const [a = '', b = ''] = [first ?? now ?? both, second ?? later ?? both];
  const [initial, secondary] = [harmsIn(a, now === undefined ? undefined : '1 minute'), harmsIn(b)];
  const isRead = (clause: string, harms: Harms): boolean =>
    !isHarmless(harms) || /^(?:none|0|-)$/i.test(clause);
  return isRead(a, initial) && isRead(b, secondary) ? [initial, secondary] : undefined;
}

/** Pathfinder's: `frequency 1/round for 4 rounds; effect 1d2 Str; cure 1 save`. */
function byFrequency({ text }: Ability): Rules | undefined {
  const [unit, times] = groupsIn(
    text,
    String.raw`frequency 1\/(round|min|hour|day)\w*\.?(?: for (\d+))?`,
  );
  const harms = harmsIn(groupsIn(text, '\\beffect ([^;]+)')[0] ?? '');
  if (unit === undefined || isHarmless(harms)) return undefined;
  const [onset] = groupsIn(text, `onset (${TIME})`);
  const limit = times === undefined ? '' : ` when repetition < ${Number(times) - (onset ? 0 : 1)}`;
  return {
    deals: harms.deals,
    gives: harms.gives,
    incubates: onset,
    repeats: `1 ${unit.replace('min', 'minute')}${limit}`,
    'saves to end': groupsIn(text, String.raw`cure (\d+)`)[0] ?? times ?? '2',
  };
}

export function readPoison(ability: Ability): Reading | undefined {
  const { text, table } = ability;
  const save = saveIn(table === '' ? text : 'Fortitude save', ability);
  const [initial, secondary] = stagesOf(ability) ?? [];
  const staged = (part: 'deals' | 'gives'): readonly string[] =>
    initial && secondary && initial[part].join() !== secondary[part].join()
      ? [...when(initial[part], 'not again'), ...when(secondary[part], 'again')]
      : (initial?.[part] ?? []);
  const course = initial
    ? { deals: staged('deals'), gives: staged('gives'), repeats: '1 minute when not again' }
    : byFrequency(ability);
  if (!save || !course) return undefined;
  const read = sentencesOf(text).filter((each) =>
    /secondary|table|poisonous|save or|frequency/.test(each),
  );
  return {
    rules: {
      ...delivery(ability, 'poison'),
      'counts as': 'poison',
      ...saving(save),
      ...course,
      ...reminderOf(text, ...read),
    },
  };
}

export function readDisease(ability: Ability): Reading | undefined {
  const { text } = ability;
  const save = saveIn(text, ability);
  const [incubates, harm = ''] = groupsIn(
    text,
    `incubation(?: period)?:? (${TIME})[,;] damage:? ([^.;)]+)`,
  );
  const [wound] = hitPointsIn(text.replace(/incubation.*/i, ''));
  const needed = /\bdevil chills\b/i.test(text)
    ? 3
    : countIn(groupsIn(text, '(\\w+) consecutive')[0]);
  const course = incubates
    ? {
        incubates,
        deals: [...whateverTheSave(wound ? [wound] : [], 'not again'), ...scoresIn(harm)],
        'saves to end': needed?.toString(),
      }
    : byFrequency(ability);
  if (!save || !course || (incubates && scoresIn(harm).length === 0)) return undefined;
  const read = sentencesOf(text).filter((each) =>
    /incubation|consecutive|frequency|\bboth\b/.test(each),
  );
  return {
    rules: {
      ...delivery(ability, 'disease'),
      hits: /\bboth\b/.test(text) && '2',
      // The wound is dealt to those who cannot fall ill, too.
      'counts as': wound === undefined && 'disease',
      ...saving(save),
      ...course,
      ...reminderOf(text, ...read),
    },
  };
}

const TEMPORARY_HP_A_LEVEL = 5;

export function readEnergyDrain(ability: Ability): Reading | undefined {
  const { text, figures, dc: own } = ability;
  const said = `${figures}. ${text}`;
  const levels = countIn(groupsIn(said, '\\b(\\w+) (?:negative )?levels?\\b')[0]);
  const removal = sentencesOf(said).find((each) => /\bremov/.test(each)) ?? figures;
  const dc = own ?? groupsIn(removal, String.raw`\bDC (?:is )?(\d+)`)[0];
  if (levels === undefined || dc === undefined) return undefined;
  const carriers = carriersOf(ability);
  const more = levels > 1 ? [`1 round when again and repetition < ${levels}`] : [];
  const rest = /\bkiss|\bsuggestion/.test(text)
    ? ` ${String(reminderOf(text, removal).remind)}`
    : '';
  return {
    rules: {
      'on hit': carriers.length > 0 && weaponTest(carriers),
      'counts as': 'energy drain',
      affects: 'not again or target negative levels > 0',
      gives: `${levels} negative level${levels > 1 ? 's' : ''} when not again`,
      'after use': `gain ${TEMPORARY_HP_A_LEVEL * levels} temporary hp for 1 hour`,
      repeats: ['24 hours when not again', ...more],
      save: 'fort negates when again',
      'save dc': String(dc),
      removes: '1 negative level when again and saved',
      remind: `A failed save costs a level for good. A critical hit drains twice.${rest}`,
    },
  };
}

/** Damage to a score that follows a hit with no save, as an allip's touch does. */
export function readScoreLoss(ability: Ability): Reading | undefined {
  const { name, text, weapons } = ability;
  const first = sentencesOf(text).find((each) => scoresIn(each).length > 0) ?? '';
  const deals = scoresIn(first);
  if (deals.length === 0 || /\bsav(?:e|ing)\b/.test(text) || timeIn(first)) return undefined;
  if (/\beach round\b/.test(first)) {
    const isHeld = /\b(?:grabb|hold|pin)/.test(text);
    return {
      rules: {
        deals,
        affects: isHeld ? 'not again or target grappling' : undefined,
        repeats: isHeld && '1 round',
        ...reminderOf(text, isHeld ? first : ''),
      },
    };
  }
  const printing = weapons.filter(
    (each) => scoresIn(each.text)[0]?.split(' ')[1] === deals[0]?.split(' ')[1],
  );
  const carriers =
    printing.length > 0 && /\b(?:hits?|touch)\b/.test(first) ? printing : carriersOf(ability);
  if (carriers.length === 0) return { rules: { deals, ...reminderOf(text) } };
  const [gained] = groupsIn(text, String.raw`gains (\d+) temporary hit points`);
  const read = sentencesOf(text).filter(
    (each) => each === first || /temporary hit points/.test(each),
  );
  return {
    rules: {
      'on hit': weaponTest(carriers),
      'also called': aliasFor(
        name,
        carriers.map((each) => each.text),
      ),
      affects: /\bliving\b/.test(first) && LIVING,
      deals,
      'after use': gained && `gain ${gained} temporary hp for 1 hour`,
      ...reminderOf(text, ...read),
    },
  };
}

/** How a weapon prints it, where that is not by its name: `1d6 Str`, `blindness`. */
export function aliasFor(name: string, printed: readonly string[]): string | undefined {
  const effect = printed[0]
    ?.split(' plus ')
    .slice(1)
    .find((part) => harmsIn(part).gives.length + scoresIn(part).length > 0);
  return effect && !printed.some((each) => each.toLowerCase().includes(name)) ? effect : undefined;
}
