// What the sentences of an entry say of a creature's defences, as a list of qualities would say it.
import { CIRCUMSTANCE } from '../../d20/character/qualities';
import { partsOf } from '../../d20/character/qualities-defences';
import {
  PASSES_REDUCTION,
  PASSES_REGENERATION,
  wordFor,
  wordsFor,
} from '../../d20/character/qualities-words';
import { sentencesOf } from './stat-paragraphs';

/** A short subject that is the creature, and not its victims or its kin. */
const IT =
  "^(?!(?:\\S+ ){0,3}(?:other|creatures|opponents?|foes?|victims?|targets?|allies|anyone|those|that|who|no)\\b)(?:[\\p{L}'-]+ ){1,4}";
const says = (pattern: string): RegExp => new RegExp(pattern, 'iu');

const each = (head: string, list: string): string =>
  partsOf(list)
    .map((part) => `${head} ${part}`)
    .join('; ');

const STATEMENTS: readonly (readonly [RegExp, (said: string) => string])[] = [
  [
    says(`(?:${IT}(?:(?:is|are) immune|ha(?:s|ve) immunity)|^immunity) to ([^(]+?)(?: \\(.*)?$`),
    (list) => each('immunity to', list),
  ],
  [says(`${IT}(?:is|are) not subject to (critical hits)\\b`), (what) => `immunity to ${what}`],
  [says(`${IT}(?:.*, )?(?:and )?can(?:not|'t) be (flanked)$`), () => 'immunity to flanking'],
  [says('^(.+) deals? no damage to (?:an?|the|it)\\b'), (list) => each('immunity to', list)],
  [says(`${IT}takes? no damage from (.+)`), (list) => each('immunity to', list)],
  [says(`${IT}takes? (?:only )?(half damage from .+)`), (said) => said],
  [says(`${IT}(?:is|are) ((?:vulnerable|resistant) to .+)`), (said) => said],
  [
    says(
      `${IT}ha(?:s|ve) ((?:damage reduction|spell resistance|fast healing) \\d.*|resistance to .*\\d)$`,
    ),
    (said) => said,
  ],
];

/** Empty if the sentence states no defence that always holds. */
export function qualitiesIn(printed: string): string {
  // Every figure of a stat block is that of the natural form.
  const sentence = printed.replace(/ in (?:its|their) natural form\b/i, '');
  if (CIRCUMSTANCE.test(sentence)) return '';
  return STATEMENTS.flatMap(([form, wording]) => {
    const said = form.exec(sentence)?.[1];
    return said === undefined ? [] : wording(said);
  }).join('; ');
}

/** Whether the paragraph is of something that the creature does, and so is not always in force. */
export function isUsed(text: string): boolean {
  return /\b(?:can|may)\b(?!'t)|\bonce (?:per|a)\b|\/day|\baction\b/i.test(
    sentencesOf(text)[0] ?? '',
  );
}

const HARM = '(?:(?:normal|lethal) )?damage';
const HARMED_BY = says(
  `takes? ${HARM} (?:only )?from (.+)|^(?:only )?(.+?) (?:deals?|do(?:es)?) ${HARM}\\b`,
);

/** Every kind of healing ends with the last hit point or with death, so those are no limits. */
const ALIVE = /,? (?:(?:as|so) long as|provided|if|while) [^,.]*(?:1 hit point|alive)$/i;

/** The words by which a paragraph confines its defence, such as `only if it is in water`. */
export function limitIn(text: string): string | undefined {
  const [first = '', ...rest] = sentencesOf(text.replace(/ ?\([^()]*\)/g, ''));
  const confining = [
    // What passes a regeneration is no limit to it.
    HARMED_BY.test(first)
      ? ''
      : first.replace(ALIVE, '').replace(/\beven if\b.*|\bonly (?=from|by)/i, ''),
    ...rest.filter((sentence) =>
      /\b(?:heal|regenerate|work|appl|function)\w* only\b/i.test(sentence),
    ),
  ];
  for (const sentence of confining) {
    const at = sentence.search(CIRCUMSTANCE);
    if (at >= 0)
      return sentence
        .slice(at)
        .split(/[,;]/)[0]
        ?.replace(/^./, (l) => l.toLowerCase());
  }
  return undefined;
}

/** Whether a paragraph on healing, or on an immunity to magic, goes on to what works otherwise. */
export function hasExceptions(defence: string, text: string): boolean {
  if (defence === 'magic') return /\bdifferently\b|\b(?:slows|heals)\b/i.test(text);
  return (
    /^(?:regeneration|fast healing)$/.test(defence) &&
    /\bnormal rate\b|\b(?:not|never) (?:heal|regenerate) (?:\S+ ){0,2}damage\b/i.test(text)
  );
}

function passing(phrase: string): string[] | undefined {
  const descriptor = /^(?:spells|effects) with the (\w+) descriptor$/i.exec(phrase)?.[1];
  const words = wordsFor(descriptor ?? phrase, PASSES_REGENERATION);
  return words && descriptor !== undefined ? [...words, 'spell'] : words;
}

/** `good-aligned silvered weapons, and spells with the good descriptor`, as a rule spells it. */
export function passesRegeneration(text: string): string | undefined {
  for (const sentence of sentencesOf(text)) {
    const [, after, before] = HARMED_BY.exec(sentence) ?? [];
    const list = after ?? before;
    if (list === undefined) continue;
    if (/^no(?:thing| form of attack| attack)$/i.test(list)) return '-';
    const choices = partsOf(list.replace(/\bfrom |\bspells (?:and|or) (?=effects)/gi, '')).map(
      passing,
    );
    if (choices.includes(undefined)) return undefined;
    // Whatever is good passes `good`, so `good and spell` would add nothing to it.
    const alone = choices.flatMap((words = []) => (words.length === 1 ? words : []));
    const isNeeded = (words: string[] = []): boolean =>
      words.length === 1 || !words.some((word) => alone.includes(word));
    return choices
      .filter(isNeeded)
      .map((words) => words?.join(' and '))
      .join(' or ');
  }
  return undefined;
}

const STRIKES =
  /(?:weapons?|attacks?|wields),? (?:(?:is|are) (?:treated as|considered)|counts? as) (.+?) (?:for|when|to)\b.*(?:damage reduction|DR)/i;

/** What its blows count as against damage reduction. */
export function strikesAs(text: string): string[] {
  return sentencesOf(text)
    .filter((sentence) => !/^(?:if|when|while)\b/i.test(sentence))
    .flatMap((sentence) => partsOf(STRIKES.exec(sentence)?.[1] ?? ''))
    .flatMap((part) => wordFor(part.replace(/^an? /, ''), PASSES_REDUCTION) ?? []);
}

/** The miss chance of a displacement or a blur that is always in force. */
export function missChance(name: string, text: string): string | undefined {
  const printed = /(\d+) ?% miss chance|miss chance of (\d+) ?%/i.exec(text);
  const usual = { displacement: '50', blur: '20' }[/displacement|blur/.exec(name)?.[0] ?? ''];
  const isLimited = isUsed(text) || limitIn(text.replace(/\bunless the attacker\b.*/i, ''));
  return usual === undefined || isLimited ? undefined : (printed?.[1] ?? printed?.[2] ?? usual);
}
