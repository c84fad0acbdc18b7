// Any ability that calls for a save: a breath, a gaze, an aura, a paralysing touch.
import { sentencesOf } from '../stat-paragraphs';
import {
  carriersOf,
  countIn,
  groupsIn,
  weaponTest,
  type Ability,
  type Reading,
  type Rules,
} from './ability';
import { aliasFor } from './afflictions';
import {
  damageTypeOf,
  harmsIn,
  hitPointsIn,
  isHarmless,
  scoresIn,
  timeIn,
  type Harms,
} from './harms';
import {
  howOften,
  immunityAfter,
  reminderOf,
  saveIn,
  saving,
  sizeLimitIn,
  whomItAffects,
} from './terms';

const CALLS_FOR_SAVE =
  /\b(?:fort(?:itude)?|ref(?:lex)?|will)\b(?: sav| half| negates| partial| DC)|DC \d+ (?:fort|ref|will)|\(save DC \d+\)/i;
/** The save is a thing's, or falls on whoever strikes the creature. */
const NOT_A_VICTIMS =
  /\b(?:armou?r|clothing|objects|items|weapons? that|magic weapon|that chain|each negative level)\b|\bcreatures? (?:striking|attacking|hitting|who strikes)/i;
const FOR_HALF = /\bhal(?:f|ves?)\b/i;
const NOTHING: Harms = { deals: [], gives: [], kinds: [] };

/** A spray that only its name calls acid deals acid damage. */
function typed(deals: readonly string[], { name, text }: Ability): string[] {
  const type =
    damageTypeOf(name) ?? damageTypeOf(groupsIn(text, '(?:cone|line) of ([^.,;]+)')[0] ?? '');
  return deals.map((each) => (type && !each.includes(' ') ? `${each} ${type}` : each));
}

/** What a failed save brings, and the sentence that says so if that is another. */
function onFailure(ability: Ability, sentences: readonly string[], at: number): [Harms, string?] {
  const { text, table } = ability;
  const sentence = sentences[at] ?? '';
  const [clause] = groupsIn(sentence, String.raw`\bsav(?:e|ing throw)\b.*?\bor (.*)`);
  const next = sentences
    .slice(at + 1)
    .find((each) => /^(?:Those who fail|On a fail|Affected \w+ (?:fall|become))/.test(each));
  const elsewhere = /\bburns for\b|\bduration of\b/.test(text) ? timeIn(text) : undefined;
  if (clause !== undefined) {
    const [listed] = /\bindicated damage\b/.test(clause) ? groupsIn(table, 'Damage: ([^;]+)') : [];
    const harms = listed ? { ...NOTHING, deals: [listed] } : harmsIn(clause, elsewhere);
    return isHarmless(harms) && next ? [harmsIn(next), next] : [harms];
  }
  if (next) return [harmsIn(next), next];
  // `Paralysis for 1d6 rounds, 30 feet, Fortitude DC 13 negates`, or a spell that the opening names.
  const isTerse = /\bnegates?\b/.test(sentence) && !/\b(?:can|must|is|are)\b/.test(sentence);
  const own = isTerse ? harmsIn(sentence.replace(/\bonce every [^,;]+/, '')) : NOTHING;
  if (!isHarmless(own)) return [own];
  const [spell] = groupsIn(
    text,
    '(\\w+ effect), as the spell|identical (with \\w+ from [^(]+)',
  ).filter(Boolean);
  return [harmsIn(spell ?? ability.name, elsewhere)];
}

function deliveryOf(ability: Ability): Rules {
  const { name, text } = ability;
  const isAimed = /\bmakes a ranged touch attack\b/.test(text);
  const carriers = /\b(?:breath|gaze|aura|throes|engulf)\b/.test(name) ? [] : carriersOf(ability);
  const scored = ability.weapons.filter(
    (each) =>
      scoresIn(each.text).length > 0 &&
      scoresIn(each.text).join() === scoresIn(text).slice(0, 1).join(),
  );
  const own = isAimed
    ? ability.weapons.filter((each) => each.name === name)
    : carriers.length > 0
      ? carriers
      : scored;
  if (own.length === 0)
    return {
      touch: isAimed && 'ranged',
      targets: !isAimed && 'area',
      needs: /^When (?:killed|slain|destroyed)/.test(text) && 'dead',
      ...howOften(text),
    };
  return {
    'on hit': weaponTest(own),
    'also called': aliasFor(
      name,
      own.map((each) => each.text),
    ),
    hits: /\btwice in one round\b|\bwith both\b/.test(text) && '2',
  };
}

function kindsIn({ name, text }: Ability, { kinds, deals, gives }: Harms): string[] {
  const said = [
    /\bgaze\b/.test(name) && 'gaze',
    /\bmind-?affecting\b/.test(text) && 'mind-affecting',
    gives.length > 0 && /\bfear effect\b/.test(text) && 'fear',
    /\bimmunity to poison\b/.test(text) && 'poison',
  ];
  return [...new Set([...(deals.length > 0 ? [] : kinds), ...said])].filter(
    (each) => each !== false,
  );
}

export function readSave(ability: Ability): Reading | undefined {
  const { figures } = ability;
  const text = ability.text || figures;
  const sentences = sentencesOf(text);
  const at = sentences.findIndex((each) => CALLS_FOR_SAVE.test(each));
  const sentence = sentences[at];
  if (sentence === undefined || NOT_A_VICTIMS.test(sentence.replace(/\bsave or .*/, '')))
    return undefined;
  const save = saveIn(/\bwith fear\b/.test(sentence) ? 'Will save' : sentence, ability);
  if (!save || /\bper age category\b/.test(text)) return undefined;
  const whole = { ...ability, text };
  const delivery = deliveryOf(whole);
  const opening = sentences.slice(0, at + 1);
  const size = sizeLimitIn(opening.join('. '));
  const terms = (harms: Harms): Rules => ({
    ...delivery,
    'counts as': kindsIn(whole, harms),
    affects: whomItAffects(
      {
        ...whole,
        text: [...opening, ...sentences.filter((each) => /^Elves/.test(each))].join('. '),
      },
      size,
    ),
  });

  if (FOR_HALF.test(sentence)) {
    const dealing = [sentence, ...sentences].find((each) => hitPointsIn(each).length > 0);
    const each = countIn(groupsIn(dealing ?? '', 'damage for each (\\w+)')[0]);
    const deals = typed(hitPointsIn(dealing ?? ''), whole).map((dice) =>
      each ? dice.replace(/^\d+/, `($& * max(1, floor(amount / ${each})))`) : dice,
    );
    if (deals.length === 0) return undefined;

    const reminder = /\bdepends on the colou?r\b/.test(text)
      ? { remind: `Name its energy on the line, as in "${ability.name} (fire) vs party".` }
      : each
        ? { remind: `Say how many there are, as in "${ability.name} ${2 * each} vs party".` }
        : reminderOf(text, sentence, dealing);
    return {
      rules: { ...terms({ ...NOTHING, deals }), ...saving(save, 'half'), deals, ...reminder },
    };
  }

  const [harms, other] = onFailure(whole, sentences, at);
  const ongoing = sentences
    .slice(at + 1, at + 3)
    .filter((each) => isHarmless(harms) && /\bdamage per round\b/.test(each));
  const unsaved = opening.filter((each) =>
    /\b(?:instantly|automatically) takes?\b|\bif it hits, it deals\b/.test(
      each.replace(/\bsave or .*/, ''),
    ),
  );
  const sure = delivery['on hit']
    ? []
    : typed(
        unsaved.flatMap((each) => hitPointsIn(each.replace(/\bmust\b.*/, ''))),
        whole,
      );
  const isWhole = !isHarmless(harms) && !/\bas long as\b|\bspell\b|\bor more\b/.test(sentence);
  const [gained] = groupsIn(text, String.raw`gains (\d+) temporary hit points`);
  const rounds = /\bwith fear\b/.test(sentence) ? ['shaken for 1 round when saved'] : [];
  return {
    rules: {
      ...terms(sure.length > 0 ? { ...harms, deals: sure } : harms),
      ...saving(save, sure.length + rounds.length > 0 ? 'partial' : 'negates'),
      deals: [...sure, ...typed(harms.deals, whole), ...ongoing.flatMap(hitPointsIn)],
      gives: [...harms.gives, ...rounds],
      repeats: ongoing.length > 0 && '1 round when not saved',
      ...immunityAfter(text),
      ...reminderOf(
        text,
        isWhole && gained === undefined ? sentence : undefined,
        other,
        ...ongoing,
      ),
    },
  };
}

/** What hurts whoever strikes the creature, as barbs do. */
export function readRetort(ability: Ability): Reading | undefined {
  const { text } = ability;
  const sentence = sentencesOf(text).find((each) =>
    /\bcreatures? (?:striking|attacking|hitting|who strikes)\b.*\b(?:takes?|subject to)\b/i.test(
      each,
    ),
  );
  const [deals] = [...hitPointsIn(sentence ?? ''), ...hitPointsIn(text)];
  if (!sentence || !deals) return undefined;
  const save = saveIn(sentence, ability);
  const test = /\bhandheld\b/.test(sentence)
    ? 'melee and not weapon is reach'
    : 'melee and weapon is natural';
  return {
    rules: {
      'on being hit': test,
      deals,
      ...(save && saving(save)),
      ...reminderOf(text, sentence),
    },
  };
}
