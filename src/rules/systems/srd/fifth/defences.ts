// Fifth-edition resistances, immunities and vulnerabilities, as the rules that a block lists.
import { isNothing } from '../stat-text';
import { CONDITIONS, DAMAGE_TYPES } from './effects';

const KNOWN = new RegExp(String.raw`\b(?:${DAMAGE_TYPES}|${CONDITIONS}|exhaustion)\b`, 'gi');
const WEAPON_DAMAGE = /bludgeoning|piercing|slashing/;
const NONMAGICAL =
  /(?:(?:damage )?from )?non-? ?magical(?: (?:attacks|weapons))?(?:,? (?:that (?:aren't|are not)|not made with|and non-?) ?(silver|adamantine)\w*(?: weapons)?)?/i;

/** `rules` are those that always hold. The `others` have words that no rule says. */
export function defencesIn(text: string): { rules: string[]; others: string[] } {
  const [rules, others] = [[] as string[], [] as string[]];
  for (const group of isNothing(text) ? [] : text.split(/; ?/)) {
    const [proviso = '', metal] = NONMAGICAL.exec(group) ?? [];
    const names = (group.match(KNOWN) ?? []).map((name) => name.toLowerCase());
    const left = group
      .replace(proviso, '')
      .replace(KNOWN, '')
      .replace(/\b(?:and|damage)\b|[ ,.&]/g, '');
    const passes = ['magic', ...(metal ? [metal.toLowerCase()] : [])];
    const when = ` when ${passes.map((word) => `weapon is not ${word}`).join(' and ')}`;
    const parts = group.split(/, ?(?![^(]*\))/);
    if (left === '')
      rules.push(
        ...names.map((name) => (proviso && WEAPON_DAMAGE.test(name) ? name + when : name)),
      );
    else if (parts.length === 1 || /\b(?:from|while|when|if|in)\b/.test(group)) others.push(group);
    else
      for (const part of parts.map(defencesIn)) {
        rules.push(...part.rules);
        others.push(...part.others);
      }
  }
  return { rules, others };
}
