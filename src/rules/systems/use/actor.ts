// A USE character in play.
import { counted, type Effect } from '../../../record/effect';
import { extended } from '../../../record/extended';
import { capitalised } from '../../../record/prose';
import { bonusOf, type Addend } from '../../contract/addend';
import type { Field } from '../../contract/fields';
import type { Actor, DerivedCharacter } from '../../contract/system';
import type { Changes } from '../../contract/tally';
import { SAVE_ABILITY } from '../../d20/character/abilities';
import type { Body } from '../../d20/character/body';
import { Creature } from '../../d20/character/creature';
import { printLevels, totalOf } from '../../d20/character/levels';
import { HitPoints, maximumOf, type Maximum } from '../../d20/combat/hit-points';
import { naturalHealing } from '../../d20/combat/natural-healing';
import { casterOf } from '../../d20/magic/casters';
import { SpellSlots } from '../../d20/magic/slots';
import { earned, overspent } from './budget';
import type { Build, Derived } from './build';
import { classChecks } from './class-checks';
import { unknownCraft } from './crafts';
import { ELO, eloVerb } from './elo';
import { warnOfFeats } from './feat-rules';
import { withSpecialities } from './gains';
import { guidesOf } from './guides';
import { Languages } from './languages';
import { levellingVerbs } from './levelling';
import { reroll, withForcedReroll } from './reroll';
import { rerollPools, spellPool, type RerollPool } from './reroll-pools';
import { ownSections, ownValues } from './sheet';
import { SKILL_TERMS, skillCheck } from './skill-check';
import { baseAttack, baseSave } from './tracks';
import { upgradedBy } from './upgrades-rule';

function maximumFor({ body, level, maxHp, written }: Derived, gained: number): Maximum {
  const isWritten = written.hp !== undefined;
  const reason = isWritten ? 'The block' : 'Average for the classes, as the block gives no "hp"';
  return maximumOf(body, [{ amount: maxHp, label: 'maximum', reason }], level, isWritten, gained);
}

function checkBuild(build: Build, pools: readonly RerollPool[], block: Field): void {
  const { name, tally, level, written, training } = build;
  for (const pool of pools.filter(({ name: each }) => each === 'skill' || each === 'general')) {
    const spent = tally.missing(`${pool.name} rerolls`);
    if (spent > pool.size)
      tally.doubt(
        `${pool.name} rerolls`,
        `${name} has spent ${spent} ${pool.name} re-rolls this session, and had ${pool.size}.`,
      );
  }
  if (build.advancement < 0)
    tally.doubt('advancement', `This leaves ${name} with ${build.advancement} advancement points.`);
  const stated = block.get('level');
  if (![undefined, level, totalOf(written.levels)].includes(stated.number()))
    stated.warn(`The classes come to level ${totalOf(written.levels)}, and they are what counts.`);
  const over = overspent(build, training.spent(), earned(build));
  if (over) block.get('skills').warn(over, { on: 'key' });
  warnOfFeats(build, block);
  new Languages(build).check(block.get('languages'));
}

/** A fresh casting brings fresh re-rolls. A second pair of boots does not. */
function freshRerolls({ body, tally, rules }: Build, name: string): Effect[] {
  const definition = body.activeEffects.names.definition(name);
  return (definition?.section === 'items' ? [] : (definition?.rules ?? [])).flatMap((rule) => {
    const skill = definition && upgradedBy(rule, definition, rules.catalogue.skills);
    const value = `${spellPool(skill ?? '')} rerolls`;
    return skill === undefined ? [] : counted(value, tally.missing(value));
  });
}

export function derivedCharacter(derived: Derived, changes: Changes): DerivedCharacter {
  const { body, written, level, tracks, training } = derived;
  const pools = rerollPools(derived, changes);
  const maximum = maximumFor(derived, changes.count('max hp'));
  const bab = baseAttack(tracks);
  const casters = [...derived.casting].flatMap(([each, own]) => casterOf(each, own));
  return {
    act(context): Actor {
      const { tally } = context;
      const build: Build = extended(derived, {
        ...context,
        advancement:
          Number(tally.changed('advancement', written.advancement)) + tally.count('advancement'),
      });
      const base = (each: Body): Addend[] => [bab, ...each.bonuses('bab')];
      const creature = new Creature(
        body,
        context,
        new HitPoints(body, context, maximum),
        {
          base,
          skillTerms: SKILL_TERMS,
          trained: () => new Map(training.skills().map((skill) => [skill, training.rank(skill)])),
          skill: (each, skill, args) => skillCheck(build, each, skill, args),
          save(each, save) {
            const usual =
              save === 'will' && each.modifier('cha') > each.modifier('wis')
                ? 'cha'
                : SAVE_ABILITY[save];
            return [
              baseSave(tracks, save),
              ...each.abilityBonus(each.abilityFor(save, usual)),
              ...each.bonuses('saves', save),
            ];
          },
        },
        (name) => freshRerolls(build, name),
      );
      const slots = new SpellSlots(creature, casters);
      let spoken: Languages | undefined;
      const languages = (): Languages => (spoken ??= new Languages(build));
      return creature.actor({
        casting: slots,
        firstVerbs: () => levellingVerbs(build, languages()).flatMap(withSpecialities),
        verbs: () => [
          ...classChecks(build),
          ...withSpecialities(eloVerb(build)),
          unknownCraft,
          languages().verb(),
          naturalHealing(
            creature,
            Math.max(1, level + body.modifier('con')),
            'level and Constitution, at least 1',
            slots,
          ),
        ],
        amend: (plan) => withForcedReroll(plan, pools, tally),
        reactions: (result) => reroll(build, pools, result),
        guides: () => guidesOf(build, languages()),
        values: () => ({
          ...ownValues(build, pools),
          bab: bonusOf(base(creature.body)),
          ...languages().values(),
        }),
        adjustable: () => [
          'hp',
          'max hp',
          'advancement',
          ELO,
          ...pools.map((pool) => `${pool.name} rerolls`),
          ...Object.keys(slots.counts()),
        ],
        summary: () => capitalised(`${body.race.name} ${printLevels(build.levels)}`.trim()),
        sections: () => [...ownSections(build, pools), languages().section()],
        check: (block) => checkBuild(build, pools, block),
      });
    },
  };
}
