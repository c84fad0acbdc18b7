// A misspelt name would be carried about and do nothing, while `rope` needs no rule.
import { keyOf, nearest } from '../../../record/names';
import type { Definition } from '../../language/rule';
import type { Known } from '../name-index';

const PLUS = /^\+\d+ | \+\d+$/;

function slipOf(
  typed: string,
  definitions: readonly Definition[],
  gear: readonly Known[],
): string | undefined {
  const [key, bare] = [keyOf(typed), typed.replace(PLUS, '')];
  const stem = key.replace(/(?<=.{4})(?:ness|sis|ion)$/, '');
  const unfinished = definitions.find(({ name, section }) => {
    const own = keyOf(name);
    return (
      section === 'conditions' && own.startsWith(stem) && /^.{0,2}e?d$/.test(own.slice(stem.length))
    );
  });
  if (unfinished) return unfinished.name;
  // Short names lie close together: a lance is no slip for a lamp, nor a cage for rage.
  const names = [...definitions, ...(bare.length < 7 ? [] : gear)]
    .map(({ name }) => name.replace(PLUS, ''))
    .filter((name) => bare.length > 4 || (name.length > 4 && keyOf(name)[0] === key[0]));
  const meant = nearest(bare, names, bare.length < 12 ? 1 : 2);
  if (meant === undefined || keyOf(meant) === keyOf(bare)) return undefined;
  return typed.replace(bare, () => meant);
}

/** The name that was meant by an unknown one, or by its `start`, which leaves out any remark. */
export function slipFor(
  name: string,
  start: string,
  definitions: readonly Definition[],
  gear: readonly Known[],
): string | undefined {
  const meant = slipOf(name, definitions, gear);
  if (meant !== undefined || start === name || start.length < 5) return meant;
  const mended = slipOf(start, definitions, []);
  return mended && mended + name.slice(start.length);
}
