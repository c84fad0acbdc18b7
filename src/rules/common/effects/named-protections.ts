// `gain resistance to fire`: a protection that no definition names, read from its own words.
import { keyOf } from '../../../record/names';
import { Field } from '../../contract/fields';
import { damageWordsIn } from '../../language/damage-types';
import type { Definition } from '../../language/rule';
import type { RuleBook } from '../../language/rule-book';
import { readOwnRules } from './own-rules';

const KIND = String.raw`(?<kind>resist(?:an(?:ce|t))?|immun(?:e|ity)|vulnerab(?:le|ility))`;
const TYPE = String.raw`(?<type>\p{L}+)(?: damage)?`;
const FORMS = [
  new RegExp(String.raw`^${KIND} (?:to )?${TYPE}(?<amount> \d+)?$`, 'u'),
  new RegExp(String.raw`^${TYPE} ${KIND}(?<amount> \d+)?$`, 'u'),
];
const KEYS: Readonly<Record<string, string>> = { r: 'resist', i: 'immune', v: 'vulnerable' };

/** Its rule, or else why these rules cannot take it. Nothing for any other name. */
export function protectionNamed(name: string, book: RuleBook): Definition | string | undefined {
  if (!/resist|immun|vulnerab/i.test(name)) return undefined;
  const found = FORMS.map((form) => form.exec(keyOf(name))).find(Boolean);
  const { kind = '', type, amount = '' } = found?.groups ?? {};
  if (type === undefined) return undefined;
  const block = new Field(new Map([[KEYS[kind.charAt(0)] ?? '', type + amount]]));
  const rules = readOwnRules(block.entries(), book);
  const [fault] = block.faults;
  if (!fault) return { name, section: 'conditions', rules };
  // `diplomatic immunity` and `resistance potion` are things like any other.
  return / to /i.test(name) || damageWordsIn(type).length > 0 ? fault.message : undefined;
}
