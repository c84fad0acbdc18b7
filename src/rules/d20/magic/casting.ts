// One casting, from its cost to its effect. A system supplies the cost, the caster level and the DC.
import { keyOf } from '../../../record/names';
import { capitalised, listed, percent } from '../../../record/prose';
import { step } from '../../contract/action';
import { bonusOf } from '../../contract/addend';
import {
  together,
  type Consequence,
  type Outcome,
  type Plan,
  type Resistance,
  type Result,
  type Verb,
} from '../../contract/plan';
import { unmetNeed } from '../../common/effects/needs';
import { partsOfAction } from '../../language/roles';
import type { Body } from '../character/body';
import type { CreatureParts } from '../character/numbers';
import { ALTERATIONS } from '../powers/alterations';
import { saveAgainst } from '../powers/stages';
import { scopeOfUse, useOf, type Use } from '../powers/use';
import type { AskedSpell } from './asked-spell';
import { targetsIn } from './cast-terms';
import type { Caster } from './casters';
import { bodyCasting, isAtFoe } from './casting-rules';
import { concentration, HINDRANCE_STEPS, spellFailure, type Hindrance } from './hindrances';
import { hasTag } from './metamagic';
import { chanceToPass, describeResistance, saveChances, type Saving } from './save-chances';
import { spellEffect } from './spell-effect';

/** What one system, an item or a creature's nature makes of a spell. */
export interface Strength {
  readonly level: number;
  readonly casterLevel: number;
  readonly dc: number;
  /** A spell-like ability and an item have none of a caster's words and gestures. */
  readonly source?: 'spell-like' | 'item';
  /** Drinking it is no casting, so someone in a rage can. */
  readonly isPotion?: boolean;
  /** Whose list it is cast from. */
  readonly caster?: Caster;
  /** The caster's feats and domains add nothing to it. */
  readonly isFixed?: boolean;
  readonly hindrances?: readonly Hindrance[];
  /** What is spent only once those are passed. */
  readonly whenPassed?: Consequence;
  /** Whom it is for when the line names nobody, if not the spell's usual targets. */
  readonly targets?: readonly string[];
}

export class Casting {
  readonly use: Use;
  readonly casterLevel: number;
  readonly dc: number;
  readonly targets: readonly string[];
  readonly effect: Plan;
  private readonly body: Body;
  private readonly hindrances: readonly Hindrance[];

  /** Throws a `Refusal`. */
  constructor(
    private readonly creature: CreatureParts,
    private readonly asked: AskedSpell,
    private readonly strength: Strength,
  ) {
    const { args, metamagic, holding } = asked;
    const named = targetsIn(args, creature.name);
    const body = (this.body = bodyCasting(
      creature.body,
      asked,
      strength,
      isAtFoe(creature, asked, named),
    ));
    const bonus = (number: string): number =>
      strength.isFixed ? 0 : bonusOf(body.bonuses(number));
    this.casterLevel = Math.max(1, strength.casterLevel + bonus('caster level'));
    this.dc =
      args.number('saveDc') ??
      (strength.source ? undefined : asked.listed?.dc) ??
      strength.dc + bonus('spell dc');
    const alterations = Object.entries(ALTERATIONS).flatMap(([tag, word]) =>
      metamagic.some((each) => hasTag(each, tag)) ? word : [],
    );
    const usual = { ...holding, dc: this.dc };
    this.use = useOf(creature.body, usual, {
      casterLevel: this.casterLevel,
      dc: args.has('saveDc') || this.hasUsualDc() ? this.dc : undefined,
      alterations,
      situations: args.list('situation'),
      isByItem: strength.source === 'item' && strength.isFixed,
    });
    this.targets = named.length > 0 ? named : (strength.targets ?? []);
    this.effect = spellEffect(creature, asked, this.use, this.targets);
    const isAtEase =
      strength.source === 'item' || metamagic.some((each) => hasTag(each, 'quickening'));
    this.hindrances = [
      ...(strength.hindrances ?? []),
      ...(isAtEase
        ? []
        : concentration(creature, body, { ...strength, casterLevel: this.casterLevel }, args)),
      ...spellFailure(body, strength.caster),
    ];
  }

  /** `Fireball on Troll 1 and Troll 2` */
  get subject(): string {
    const { name, holding, args } = this.asked;
    const words = this.use.told.alterations ?? [];
    const named = [...new Set(targetsIn(args, this.body.name))];
    return [
      ...words,
      name,
      holding.choice && `(${holding.choice})`,
      named.length > 0 && `on ${listed(named, 'and')}`,
    ]
      .filter(Boolean)
      .join(' ');
  }

  /** `Ref DC 17`, if anyone saves against it. */
  get save(): string | undefined {
    const word = saveAgainst(this.use, scopeOfUse(this.use))?.word;
    return word && this.hasUsualDc() ? `${capitalised(word)} DC ${this.dc}` : undefined;
  }

  /** What the spell does, and what its metamagic leaves to the GM. */
  get notes(): string[] {
    const reminders = this.asked.metamagic.flatMap(({ feat }) =>
      feat.rules.flatMap((rule) =>
        rule.kind === 'reminder' ? `${feat.name}, yours to apply: ${rule.text}` : [],
      ),
    );
    return [...reminders, ...(this.effect.notes ?? [])];
  }

  get whenPassed(): Consequence | undefined {
    return this.strength.whenPassed;
  }

  /** Whether nothing is rolled between paying for it and its effect. */
  get isDirect(): boolean {
    return this.hindrances.length === 0;
  }

  get forbidden(): string | undefined {
    const { asked, body, use } = this;
    const unlearned = asked.metamagic.find(({ feat }) => !body.has(feat.name));
    return (
      (unlearned && `${body.name} does not have ${unlearned.feat.name}.`) ??
      unmetNeed(body.scope, use.holding) ??
      this.hindrances.map((each) => each.plan().forbidden).find(Boolean) ??
      this.effect.forbidden
    );
  }

  get topic(): Plan['topic'] {
    const about = { name: this.asked.name, scope: this.body.scope };
    return this.strength.isPotion
      ? { ...about, kind: 'item', deeds: ['act'] }
      : {
          ...about,
          kind: 'cast',
          casting: { casterLevel: this.casterLevel, dc: this.use.told.dc },
        };
  }

  /** The chances that stand between the cast and its effect. `others` are as likely as this one. */
  chances(
    others: readonly Casting[] = [],
    saving?: Saving,
  ): Required<Pick<Plan, 'outlook' | 'resistances'>> {
    const uses = [this, ...others].map(({ use }) => use);
    let known: Resistance[] | undefined;
    const resistances = (): Resistance[] =>
      (known ??= saveChances(this.creature.game, uses, this.targets, saving));
    const passing = (each: Hindrance): string =>
      `${capitalised(each.about)}: ${percent(chanceToPass(each.plan()))} to pass.`;
    return {
      resistances,
      outlook: () =>
        [...resistances().map(describeResistance), ...this.hindrances.map(passing)].join(' '),
    };
  }

  /** What follows once it is paid for, and the hindrances before this one are passed. */
  onward(passed = 0): Consequence {
    const next = this.hindrances[passed];
    if (next) return { follows: [next.step] };
    const { effect, strength } = this;
    return together(
      strength.whenPassed,
      effect.sum.length > 0 ? { follows: [step('effect')] } : effect.settle({ total: 0 }),
    );
  }

  steps({ verdict, later }: Result): Verb[] {
    const { hindrances, effect } = this;
    const lost = verdict === 'failure' ? 'The spell has failed.' : undefined;
    const rolls = HINDRANCE_STEPS.flatMap(([verb, pattern]): Verb[] => {
      const alike = hindrances.filter((each) => each.step.verb === verb);
      const played = later.filter(({ phrase }) => keyOf(phrase).startsWith(keyOf(verb)));
      const meant = alike[played.length] ?? alike.at(-1);
      if (!meant) return [];
      const plan: Verb['plan'] = (args) => {
        const own = meant.plan(args);
        return {
          ...own,
          forbidden: lost ?? own.forbidden,
          settle: (roll, before): Outcome => {
            const outcome = own.settle(roll, before);
            const isPassed = outcome.verdict === 'success';
            const failure = {
              text: this.strength.whenPassed ? 'nothing happens' : 'the spell is lost',
            };
            return {
              ...outcome,
              ...together(outcome, isPassed ? this.onward(hindrances.indexOf(meant) + 1) : failure),
            };
          },
        };
      };
      return [{ pattern, plan }];
    });
    const own = { pattern: 'effect', plan: () => ({ ...effect, forbidden: lost }) };
    return effect.sum.length > 0 ? [...rolls, own] : rolls;
  }

  /** Whether anything reads its DC, and its definition gives none of its own. */
  private hasUsualDc(): boolean {
    const { definition } = this.asked.holding;
    const isSaved = partsOfAction(definition, 'save').some(
      ({ onSuccess }) => onSuccess !== 'harmless',
    );
    return (
      (isSaved || definition.rules.some(({ reads }) => reads?.includes('dc'))) &&
      partsOfAction(definition, 'save dc').length === 0
    );
  }
}

/** What a cast takes from its caster. */
export interface Price extends Pick<Plan, 'notes' | 'forbidden' | 'brief'> {
  /** How the title begins, if not with "Cast". */
  readonly title?: string;
  /** A roll that must succeed. */
  readonly check?: { readonly name: string; readonly sum: Plan['sum']; readonly target: number };
  /** Its record says that it works even where nothing is rolled. */
  readonly hasVerdict?: boolean;
  pay(works: boolean): Consequence;
}

/** With no roll before it, the spell's own dice are on the line of the cast. */
export function castPlan(casting: Casting, price: Price): Plan {
  const { effect } = casting;
  const { check } = price;
  const isDirect = !check && casting.isDirect && !(price.hasVerdict && effect.sum.length > 0);
  const { outlook, resistances } = casting.chances();
  const title = [
    `${price.title ?? 'Cast'} ${casting.subject}`,
    `caster level ${casting.casterLevel}`,
    casting.save,
    check && `${check.name} vs ${check.target}`,
  ];
  return {
    ...(isDirect ? effect : { sum: check?.sum ?? [], target: check?.target }),
    title: title.filter(Boolean).join(', '),
    topic: casting.topic,
    brief: price.brief,
    outlook,
    resistances,
    // Where damage leads the hover, these stand beside it.
    reasons: () => [outlook(), ...(effect.reasons?.() ?? [])].filter(Boolean),
    notes: [...(price.notes ?? []), ...casting.notes],
    forbidden: price.forbidden ?? casting.forbidden,
    settle(roll, before): Outcome {
      const works = !check || roll.total >= check.target;
      const verdict = !works ? 'failure' : check || price.hasVerdict ? 'success' : undefined;
      const own = isDirect
        ? together(casting.whenPassed, effect.settle(roll, before))
        : works
          ? casting.onward()
          : {};
      return { verdict, ...together(price.pay(works), own) };
    },
    steps: (result) => (isDirect ? (effect.steps?.(result) ?? []) : casting.steps(result)),
  };
}
