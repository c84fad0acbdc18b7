// Vitality and wounds. When a maximum falls, wounds keep all their damage, and vitality stops at 0.
import { begin, counted, type Effect } from '../../../record/effect';
import { HEALTH_BUTTONS } from '../../common/health';
import { bonusOf, partsOf, unlessZero, type Addend } from '../../contract/addend';
import { ownValue } from '../../contract/options';
import { amountButton, type SheetRow } from '../../contract/sheet';
import { DEATH, STABLE } from '../../d20/combat/bleeding';
import { maximumOf } from '../../d20/combat/hit-points';
import type { Build } from './build';

export interface Pool {
  readonly name: 'vp' | 'wp';
  readonly parts: readonly Addend[];
  readonly max: number;
  readonly damage: number;
  /** Spent on spells. No magic heals it. */
  readonly drain: number;
  readonly left: number;
  /** Recorded damage beyond a maximum that has since fallen. The next healing writes it off. */
  readonly excess: number;
}

/** The hours already served toward the next wound points, so that part-weeks add up. */
export const MENDING = 'mending hours';

/** The minutes already rested toward the next hour's vitality. */
export const RESTED = 'rest minutes';

export const drainOf = ({ name }: Pick<Pool, 'name'>): string => `${name} drain`;

function poolOf({ tally }: Build, name: Pool['name'], own: readonly Addend[]): Pool {
  const parts = [
    ...own,
    ...unlessZero(tally.count(`max ${name}`), 'from play', 'Bought, or adjusted by the GM'),
  ];
  const [max, damage, drain] = [
    bonusOf(parts),
    tally.missing(name),
    Math.max(0, tally.count(drainOf({ name }))),
  ];
  const excess = name === 'vp' ? Math.min(damage, Math.max(0, damage + drain - max)) : 0;
  return {
    name,
    parts,
    max,
    damage: damage - excess,
    drain,
    excess,
    left: max - damage + excess - drain,
  };
}

export class Vitality {
  readonly vp: Pool;
  readonly wp: Pool;
  readonly isDown: boolean;
  readonly isDead: boolean;
  readonly isBleeding: boolean;
  /** The vitality that can be spent now. */
  readonly vigour: number;
  private readonly isLifeless: boolean;

  constructor(readonly build: Build) {
    const { body, written, level, maxVp, rules } = build;
    const { con } = body.scores;
    const isWritten = written.vp !== undefined;
    const reason = isWritten ? 'With Constitution' : 'Averages, as the block gives no "vp"';
    const vitality = maximumOf(
      body,
      [{ amount: maxVp, label: 'hit dice', reason }],
      level,
      isWritten,
      build.tally.count('max vp'),
    ).parts;
    const wounds = [
      { amount: con, label: 'con', reason: 'The score as it is now' },
      ...unlessZero(
        Math.ceil(con * rules.options['wound factors'](body.size)) - con,
        'size',
        `From Unearthed Arcana: ${ownValue('wound factors')}`,
      ),
    ];
    // What has no Constitution has only wounds, as many as its hit points would be.
    this.isLifeless = body.build.lacks.includes('con');
    this.vp = poolOf(build, 'vp', this.isLifeless ? [] : vitality);
    this.wp = poolOf(build, 'wp', this.isLifeless ? vitality : wounds);
    // As in the SRD: nothing lives at Constitution 0, and what never lived is destroyed at 0.
    this.isDead =
      body.isDead || (this.isLifeless ? this.wp.left <= 0 : this.wp.left <= DEATH || con === 0);
    this.isDown = this.isDead || this.wp.left <= 0;
    this.isBleeding = this.isDown && !this.isDead && !body.activeEffects.find(STABLE);
    this.vigour = this.isBleeding || this.isDead ? 0 : Math.max(0, this.vp.left);
  }

  /** Why they can do nothing. */
  get helpless(): string | undefined {
    return this.isDown
      ? `${this.build.name} is ${this.isDead ? 'dead' : 'unconscious'}.`
      : undefined;
  }

  /** Vitality is lost with the last wound point. A fall in Constitution leaves that still to record. */
  owed(): Effect[] {
    return [
      ...counted('vp', Math.min(0, this.vigour - this.vp.left)),
      ...(this.isBleeding ? this.mendingLost() : []),
    ];
  }

  /** What vitality cannot take goes to wounds. */
  suffer(toVitality: number, toWounds = 0, as: 'damage' | 'drain' = 'damage'): Effect[] {
    const taken = Math.min(this.vigour, toVitality);
    const wounds = toWounds + toVitality - taken;
    const lost = wounds > 0 && wounds >= this.wp.left ? Math.max(0, this.vp.left - taken) : 0;
    const effects =
      as === 'drain'
        ? [
            ...counted(drainOf(this.vp), taken),
            ...counted(drainOf(this.wp), wounds),
            ...counted('vp', -lost),
          ]
        : [...counted('vp', -taken - lost), ...counted('wp', -wounds)];
    return [...effects, ...(wounds > 0 ? this.build.body.activeEffects.ending(STABLE) : [])];
  }

  /** Any magic that heals also stops the bleeding. */
  cure(vitality: number, wounds: number): Effect[] {
    const owed = Math.max(0, this.vp.left - this.vigour);
    const mended = Math.min(this.wp.damage, wounds);
    const stable =
      this.wp.left + mended > 0
        ? this.build.body.activeEffects.ending(STABLE)
        : this.isBleeding
          ? [begin(STABLE)]
          : [];
    return [
      ...counted('vp', Math.min(this.vp.damage + owed, vitality) - owed + this.vp.excess),
      ...counted('wp', mended),
      ...(this.isBleeding || mended === this.wp.damage + this.wp.drain ? this.mendingLost() : []),
      ...stable,
    ];
  }

  conditions(): string[] {
    if (this.isDead) return ['dead'];
    if (this.isDown) return this.isBleeding ? ['unconscious', 'bleeding'] : ['unconscious'];
    return this.vigour === 0 && !this.isLifeless ? ['staggered'] : [];
  }

  values(): Record<string, number> {
    const { vp, wp } = this;
    return {
      vp: this.vigour,
      'max vp': vp.max,
      [drainOf(vp)]: vp.drain,
      wp: wp.left,
      'max wp': wp.max,
      [drainOf(wp)]: wp.drain,
      [MENDING]: this.build.tally.count(MENDING),
      [RESTED]: this.build.tally.count(RESTED),
    };
  }

  rows(): SheetRow[] {
    const row = ({ name, max, drain, parts }: Pool, left: number): SheetRow => ({
      label: name.toUpperCase(),
      value: `${left} of ${max}`,
      note: drain > 0 ? `${drain} spent on spells` : undefined,
      gauge: { left, max, style: 'bar' },
      parts: partsOf(parts),
    });
    return [
      { ...row(this.vp, this.vigour), buttons: HEALTH_BUTTONS },
      {
        ...row(this.wp, this.wp.left),
        buttons: [amountButton('Wound', 'take ', ' wp')],
      },
    ];
  }

  /** Hours served on one wound are no head start on the next, nor on coming round. */
  private mendingLost(): Effect[] {
    return counted(MENDING, -this.build.tally.count(MENDING));
  }
}
