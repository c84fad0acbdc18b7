import { findName } from '../../contract/fields';
import type { Args, Verb } from '../../contract/plan';
import type { ActorContext } from '../../contract/system';
import { TERMS } from '../../d20/character/checks';
import { FOLDED, UNFOLDED } from '../../d20/character/folded';
import { OPPOSED_BY } from '../../d20/character/skills';
import type { Build } from './build';

/** What a rival rolls, by the name that their own sheet has for it. */
export function rivalSkill({ game }: ActorContext, args: Args): string | undefined {
  const rival = args.text('who');
  const usual = args.has('their')
    ? findName(args.text('their') ?? '', Object.keys(UNFOLDED))
    : OPPOSED_BY[args.text('skill') ?? ''];
  if (rival === undefined || usual === undefined) return undefined;
  const values = game.actor(rival).values();
  return [usual, FOLDED[usual], UNFOLDED[usual]].find(
    (skill) => skill !== undefined && skill.toLowerCase() in values,
  );
}

export function foldedSkillVerb(build: Build): Verb {
  const { name, game, rules } = build;
  return {
    pattern: `[take <taken:n> [on]] <skill> ${TERMS}`,
    words: { skill: Object.keys(FOLDED).filter((old) => !rules.catalogue.skills.find(old)) },
    plan(args) {
      const theirs = args.has('their') ? undefined : rivalSkill(build, args);
      return game.plan(
        name,
        args.rewritten({
          skill: FOLDED[args.text('skill') ?? ''] ?? '',
          ...(theirs === undefined ? {} : { who: `${args.text('who') ?? ''}: ${theirs}` }),
        }),
      );
    },
  };
}
