// A character's rank in each skill: from race, from upgrades, and from items and spells.
import { findName, type Field } from '../../contract/fields';
import type { Changes } from '../../contract/tally';
import type { Body } from '../../d20/character/body';
import type { Catalogue } from '../../d20/character/catalogue';
import { readSkills, skillsTouched } from '../../d20/character/levels';
import { hideBonus } from '../../d20/character/races';
import { amountOf } from '../../language/scope';
import { otherHalf } from './crafts';
import { EXPERT, rankAt, RANKS, type Rank } from './ranks';
import { isMagical, stepsIn, upgradedBy } from './upgrades-rule';

interface Boost {
  readonly source: string;
  readonly skill: string;
  readonly steps: number;
  readonly isItem: boolean;
  /** It stands in place of a bonus that its source gives in other systems. */
  readonly isBonus: boolean;
}

export function readRanks(block: Field, { skills }: Catalogue): Map<string, Rank> {
  return readSkills(
    block.get('skills'),
    skills,
    (field) => {
      const rank = field.choice(RANKS, {
        unskilled: 'untrained',
        u: 'untrained',
        s: 'skilled',
        e: 'expert',
      });
      if (rank === 'skilled' && /^craft.*\//i.test(field.key))
        field.error(
          'A Skilled crafter has one half of this skill. Name it, as in "Craft (alchemy)".',
          { on: 'key' },
        );
      return rank;
    },
    [...RANKS, 'unskilled'],
  );
}

/** Magic that helps some skills, or the one that is named, is rank steps too. It is known only in the check. */
export function broadBoosts({ scope }: Body): Omit<Boost, 'skill' | 'isItem'>[] {
  return ['checks', 'skills']
    .flatMap((number) => scope.applying('modifier', number))
    .filter(({ rule, holding }) => rule.when && isMagical(rule, holding.definition))
    .map((each) => ({
      source: each.holding.definition.name,
      steps: stepsIn(each.rule, amountOf(each)),
      isBonus: true,
    }))
    .filter(({ steps }) => steps > 0);
}

export class Training {
  readonly boosts: readonly Boost[];
  /** Permanent steps above untrained, for each skill that has any or is listed. */
  private readonly steps: ReadonlyMap<string, number>;
  private readonly racial: ReadonlySet<string>;

  constructor(body: Body, listed: ReadonlyMap<string, Rank>, changes: Changes) {
    const { race, size, catalogue, scope } = body;
    const bonuses = { ...race.skills, Hide: (race.skills.Hide ?? 0) + hideBonus(size) };
    this.racial = new Set(
      Object.entries(bonuses).flatMap(([skill, bonus]) => (bonus >= 2 ? skill : [])),
    );
    this.steps = new Map(
      skillsTouched([...listed.keys(), ...this.racial], changes, catalogue.skills).map((skill) => {
        const written = listed.get(skill) ?? rankAt(Number(this.racial.has(skill)));
        return [
          skill,
          RANKS.indexOf(
            findName(String(changes.changed(skill, written, { order: RANKS })), RANKS) ?? written,
          ),
        ];
      }),
    );
    this.boosts = body.rules.holdings.flatMap((holding) =>
      holding.definition.rules.flatMap((rule) => {
        const skill = upgradedBy(rule, holding.definition, catalogue.skills);
        if (skill === undefined || rule.kind !== 'modifier' || !scope.holds({ rule, holding }))
          return [];
        const { name: source, section } = holding.definition;
        return {
          source,
          skill,
          steps: stepsIn(rule, amountOf({ rule, holding, owner: scope })),
          isBonus: !rule.number.endsWith(' upgrades'),
          isItem: section !== 'spells' && section !== 'conditions',
        };
      }),
    );
  }

  /** The steps that stand on this very name, which is what an upgrade changes. */
  own(skill: string): number {
    return this.steps.get(skill) ?? 0;
  }

  permanent(skill: string): number {
    return this.own(skill) + this.own(otherHalf(skill) ?? '') >= EXPERT ? EXPERT : this.own(skill);
  }

  /** May pass Expert. `only` leaves out some of the boosts. */
  boosted(skill: string, only: (boost: Boost) => boolean = () => true): number {
    return this.boosts.reduce(
      (sum, boost) => sum + (boost.skill === skill && only(boost) ? boost.steps : 0),
      this.permanent(skill),
    );
  }

  rank(skill: string): Rank {
    return rankAt(this.boosted(skill));
  }

  /** The skills above untrained. */
  skills(): string[] {
    const named = [...this.steps.keys(), ...this.boosts.map(({ skill }) => skill)];
    return [...new Set(named.flatMap((skill) => [skill, otherHalf(skill) ?? skill]))].filter(
      (skill) => this.boosted(skill) > 0,
    );
  }

  /** One name for each upgrade that has been spent. */
  spent(): string[] {
    return [...this.steps].flatMap(([skill, steps]) => {
      const other = otherHalf(skill);
      // Two halves come to Expert at most, however they are listed.
      const most = other !== undefined && other < skill ? EXPERT - this.own(other) : EXPERT;
      return Array.from(
        { length: Math.min(steps, most) - Number(this.racial.has(skill)) },
        () => skill,
      );
    });
  }
}
