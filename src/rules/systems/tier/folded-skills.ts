import { findName } from '../../contract/fields';
import type { Said, Verb } from '../../contract/plan';
import { TERMS } from '../../d20/character/checks';
import { OPPOSED_BY } from '../../d20/character/skills';
import type { Build } from './build';

/** Pathfinder folds these 3.5 skills into its own, and at a mixed table others still ask for them. */
const FOLDED: Readonly<Record<string, string>> = {
  Balance: 'Acrobatics',
  'Decipher Script': 'Linguistics',
  Forgery: 'Linguistics',
  'Gather Information': 'Diplomacy',
  Hide: 'Stealth',
  Jump: 'Acrobatics',
  Listen: 'Perception',
  'Move Silently': 'Stealth',
  'Open Lock': 'Disable Device',
  Search: 'Perception',
  Spot: 'Perception',
  Tumble: 'Acrobatics',
};

const UNFOLDED: Readonly<Record<string, string>> = { Perception: 'Spot', Stealth: 'Hide' };

/** What a rival rolls, by the name that their own sheet has for it. */
function rivalSkill({ table }: Build, said: Said): string | undefined {
  const rival = said.text('who');
  const usual = said.has('their')
    ? findName(said.text('their') ?? '', Object.keys(UNFOLDED))
    : OPPOSED_BY[said.text('skill') ?? ''];
  if (rival === undefined || usual === undefined) return undefined;
  const values = table.actor(rival).values();
  return [usual, FOLDED[usual], UNFOLDED[usual]].find(
    (skill) => skill !== undefined && skill.toLowerCase() in values,
  );
}

export function withRivalSkill(build: Build, said: Said): Said {
  const skill = rivalSkill(build, said);
  if (skill === undefined) return said;
  return { ...said, text: (slot) => (slot === 'their' ? skill : said.text(slot)) };
}

export function foldedSkillVerb(build: Build): Verb {
  const { name, table, rules } = build;
  return {
    pattern: `[take <taken:n> [on]] <skill> ${TERMS}`,
    words: { skill: Object.keys(FOLDED).filter((old) => !rules.catalogue.skills.find(old)) },
    plan(said) {
      const theirs = said.has('their') ? undefined : rivalSkill(build, said);
      return table.plan(
        name,
        said.rewritten({
          skill: FOLDED[said.text('skill') ?? ''] ?? '',
          ...(theirs === undefined ? {} : { who: `${said.text('who') ?? ''}: ${theirs}` }),
        }),
      );
    },
  };
}
