// Hit points grow after a battle, and Constitution with the hits taken.
import { count, counted } from '../../../record/effect';
import { plural, signed } from '../../../record/prose';
import type { Harm } from '../../common/damage';
import type { Mending } from '../../common/mending';
import { unlessZero } from '../../contract/addend';
import { ownValue } from '../../contract/options';
import { together, type Consequence } from '../../contract/plan';
import type { TableEvent } from '../../contract/system';
import { modifier } from '../../d20/character/abilities';
import { HitPoints, maximumOf } from '../../d20/combat/hit-points';
import { HITS, HP_GAINED, type Build } from './build';
import { earnByCount, marksPassed } from './rises';

export const HITS_A_HASH = 20;
export const HP_A_BONUS = 10;
export const CON_HP = 'con hp';
/** These two count for one battle only. */
export const BATTLE_DAMAGE = 'battle damage';
export const TIMES_DOWN = 'times down';

export class Toughening extends HitPoints {
  constructor(private readonly build: Build) {
    const { tally, body, level } = build;
    const written = build.written.hp;
    const { con } = body.build.scores;
    const [usual = 0, ...starts] = [tally.started('con', con), con].map((score) =>
      Math.max(1, 8 + modifier(score)),
    );
    const recorded = Number(
      tally.changed('max hp', written ?? usual, { isUsual: written === undefined, starts }),
    );
    const reason =
      written === undefined
        ? `A d8 and Constitution to start with: ${ownValue('hp')}`
        : 'The block, and battles survived';
    const bonus = tally.count(CON_HP);
    const parts = [
      { amount: recorded + tally.count('max hp') - bonus, label: 'base', reason },
      ...unlessZero(bonus, 'con', `The modifier at every ${HP_A_BONUS}th point gained`),
    ];
    // There are no Hit Dice for a later change in Constitution to go by.
    super(body, build, {
      ...maximumOf(body, parts, 0, written !== undefined),
      dice: level,
      isWhole: true,
    });
  }

  override suffer(harm: Harm): Consequence {
    const { build } = this;
    const { lethal, hit } = harm;
    if (this.isDead) return super.suffer(harm);
    const battle = [
      ...counted(BATTLE_DAMAGE, lethal),
      ...counted(TIMES_DOWN, Number(this.left > 0 && lethal >= this.left)),
    ];
    return together(
      super.suffer(harm),
      { effects: build.game.inBattle ? battle : [] },
      earnByCount(build, HITS, hit.critical && !hit.earlier ? 2 : 1, HITS_A_HASH, 'con'),
    );
  }

  override at(event: TableEvent, mending: Mending): Consequence {
    if (event.kind === 'battle' && this.left <= 0 && !this.isDead)
      return { effects: [count(TIMES_DOWN, 1)] };
    return event.kind === 'end battle' ? this.afterBattle() : super.at(event, mending);
  }

  private afterBattle(): Consequence {
    const { tally, game, body } = this.build;
    const lost = tally.count(BATTLE_DAMAGE);
    const gained =
      Number(lost > 0) +
      Number(lost > this.max / 2) +
      Number(tally.count(TIMES_DOWN) > 0 || this.left <= 0);
    if (!game.inBattle || this.isDead || gained === 0) return {};
    const tens = marksPassed(this.build, HP_GAINED, gained, HP_A_BONUS);
    const bonus = tens * modifier(body.permanent.con + tally.count('con'));
    return {
      text: `gains ${plural(gained, 'hit point')}${bonus === 0 ? '' : `, and ${signed(bonus)} for Constitution`}`,
      effects: [
        count(HP_GAINED, gained),
        ...counted(CON_HP, bonus),
        ...counted('max hp', gained + bonus),
      ],
    };
  }
}
