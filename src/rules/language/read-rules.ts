// One key of a definition and its value, as rules. A rule with a mistake is marked and left out.
import { nearest } from '../../record/names';
import { didYouMean, findName, squash, type Field } from '../contract/fields';
import { readFormula } from './formula';
import { actionKind } from './kinds/action';
import { diceChangeKind } from './kinds/dice-change';
import { grantKind } from './kinds/grant';
import { modifierKind } from './kinds/modifier';
import { prohibitionKind } from './kinds/prohibition';
import { protectionKind } from './kinds/protection';
import { reminderKind } from './kinds/reminder';
import { rollChangeKind } from './kinds/roll-change';
import { tagKind } from './kinds/tag';
import { triggerKind } from './kinds/trigger';
import { usesKind } from './kinds/uses';
import { readTest } from './read-test';
import type { Rule, Test } from './rule';
import {
  Mistake,
  type KeyGuide,
  type Reference,
  type RuleKind,
  type RuleText,
  type Vocabulary,
} from './vocabulary';

const KINDS = [
  modifierKind,
  rollChangeKind,
  diceChangeKind,
  tagKind,
  protectionKind,
  usesKind,
  grantKind,
  actionKind,
  prohibitionKind,
  triggerKind,
  reminderKind,
];

/** These can be laid on a target for one attack, as in `target ac: +4`. */
const ON_TARGET = /^(?:ac|is|miss chance)$/;

const LONGEST_RULE = 500;

export interface RuleReader {
  readonly vocabulary: Vocabulary;
  /** Gathers the names that are checked once all is read. */
  readonly references: Reference[];
}

function kindsOf({ kinds = [], replaced = [] }: Vocabulary): RuleKind[] {
  return [...KINDS.filter((kind) => !replaced.includes(kind)), ...kinds];
}

/** Every key that holds rules. */
export function ruleKeys(vocabulary: Vocabulary): KeyGuide[] {
  const guides = kindsOf(vocabulary).flatMap((kind) => kind.keys(vocabulary));
  const onTarget = guides
    .filter(({ key }) => ON_TARGET.test(key))
    .map((guide) => ({
      ...guide,
      key: `target ${guide.key}`,
      about: `As "${guide.key}", but for whomever its bearer attacks, in that attack.`,
    }));
  return [...guides, ...onTarget];
}

interface Claim {
  readonly kind: RuleKind;
  readonly key: string;
  readonly onTarget?: true;
}

/** The kind of rule that a key holds, and the key as that kind spells it. */
export function claimOf(typed: string, vocabulary: Vocabulary): Claim | undefined {
  const inner = /^target\s+(.+)$/i.exec(typed)?.[1];
  for (const kind of kindsOf(vocabulary)) {
    const key = kind.claims
      ? kind.claims(inner ?? typed, vocabulary)
      : findName(
          inner ?? typed,
          kind.keys(vocabulary).map((guide) => guide.key),
        );
    if (key === undefined) continue;
    if (inner === undefined) return { kind, key };
    return ON_TARGET.test(key) ? { kind, key, onTarget: true } : undefined;
  }
  return undefined;
}

/** What a kind is handed to read one value. `reads` gathers the values that its formulas name. */
export function ruleText(
  key: string,
  text: string,
  field: Field,
  { vocabulary, references }: RuleReader,
  reads = new Set<string>(),
): RuleText {
  const isValue = (name: string): boolean => {
    const own = name.replace(/^target /, '');
    return vocabulary.values.includes(own) || !own.includes(' ');
  };
  return {
    key,
    text,
    field,
    vocabulary,
    refer: (role, name) => void references.push({ role, name, field }),
    formula(typed, dice) {
      const { amount, label, names, hasDice } = readFormula(typed, isValue);
      if (hasDice && !dice)
        throw new Mistake('This is never rolled, so it cannot hold dice.', typed);
      for (const name of names) {
        reads.add(name);
        const own = name.replace(/^target /, '');
        if (vocabulary.values.includes(own)) continue;
        const fix = nearest(own, vocabulary.values);
        field.warn(
          `Nobody has a value called "${own}", so this rule does nothing.${didYouMean(fix)}`,
          { code: 'unknown-key', word: own, fix, unlessCounter: own },
        );
      }
      return { amount, label };
    },
  };
}

/** What `read` gives, or else nothing, with its mistake marked on the field. */
export function unlessMistaken<T>(field: Field, read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof Mistake)) throw error;
    field.error(error.message, { word: error.word, fix: error.fix });
    return undefined;
  }
}

export function bothOf(a: Test | undefined, b: Test | undefined): Test | undefined {
  return a && b ? { test: 'and', of: [a, b] } : (a ?? b);
}

export function readRulesUnder(
  entry: Field,
  { kind, key, onTarget }: Claim,
  reader: RuleReader,
): Rule[] {
  if (!entry.present) entry.error(`"${entry.key}" needs a value.`, { on: 'key' });
  const items = kind.isProse && typeof entry.written === 'string' ? [entry] : entry.list();
  return items.flatMap((field) => {
    const whole = field.text()?.replace(/\s+/g, ' ');
    if (whole === undefined) return [];
    const [, text = whole, test] =
      (kind.isProse ? null : /^(.*?) when\b ?(.*)$/i.exec(whole)) ?? [];
    const reads = new Set<string>();
    const rule = unlessMistaken(field, (): Rule => {
      if (whole.length > LONGEST_RULE)
        throw new Mistake(`A rule may be ${LONGEST_RULE} characters long at most.`);
      const own = ruleText(key, text, field, reader, reads);
      const [body, when] = [kind.read(own), test === undefined ? undefined : readTest(test, own)];
      return {
        ...body,
        key: squash(onTarget ? `target ${key}` : key),
        when,
        onTarget,
        reads: reads.size > 0 ? [...reads] : undefined,
      };
    });
    return rule ?? [];
  });
}
