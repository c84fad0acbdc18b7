// A fiend's summoning of its kin: each choice, with its chance.
import { sentencesOf } from '../stat-paragraphs';
import { groupsIn, type Ability, type Rules } from './ability';
import { howOften } from './terms';

/** The first choice is what the bare name means, and the rest share its uses. `title` is that name. */
export function readSummonings({ text }: Ability, title: string): [string, Rules][] {
  const [offer = ''] = groupsIn(sentencesOf(text)[0] ?? '', String.raw`\bsummon (.*)`);
  let count = 'one';
  const choices = offer.split(/(?<=% chance of success),? /).flatMap((group) => {
    const [kinds = group, chance] = groupsIn(group, String.raw`(.*) with an? (\d+%) chance`);
    return kinds
      .split(/,? ?\bor |, /)
      .filter(Boolean)
      .map((each) => {
        const [own, kind = each] = groupsIn(each, String.raw`^(\d+d\d+|\d+|one|another|an?) (.*)`);
        count = own ?? count;
        return { kind, chance, called: `${count} ${kind}` };
      });
  });
  if (
    !/\bchance of success|\bautomatically summon/.test(text) ||
    choices.some(({ kind }) => !/^\p{L}[\p{L} ]{0,24}$/u.test(kind))
  )
    return [];
  return choices.map(({ kind, chance, called }, at) => {
    const name = `${title} (${kind})`;
    return at === 0
      ? [title, { 'also called': name, summons: called, chance, uses: howOften(text).uses }]
      : [name, { summons: called, chance, spends: title }];
  });
}
