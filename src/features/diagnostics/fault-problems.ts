// From a fault, which knows a path in a block's data, to a mark on the text.
import { wordsIn } from '../../notes/words';
import { placeOf, valueAt, type YamlBlock } from '../../notes/yaml-block';
import type { Fault } from '../../rules/contract/fields';
import { unlessRefused } from '../../rules/contract/plan';
import { itemsIn } from '../../rules/contract/wording';
import type { Page } from '../../workspace/page';
import { replacement, type Problem } from './problem';

export function faultProblems(page: Page, source: YamlBlock, faults: readonly Fault[]): Problem[] {
  const counters = new Set(faults.flatMap(({ unlessCounter }) => unlessCounter ?? []));
  const had = [...counters].filter((name) => anyoneHas(page, name));
  // A definition that is not YAML is marked as that, and has only its name for the rules to read.
  const isUnread = ({ path }: Fault): boolean => {
    const keys = path.filter((step) => typeof step === 'string');
    return source.errors.some((error) => error.path?.every((step, at) => step === keys[at]));
  };
  return faults
    .filter((fault) => !had.includes(fault.unlessCounter ?? '') && !isUnread(fault))
    .map((fault) => placed(source, fault));
}

function anyoneHas({ campaign: { game, roster } }: Page, value: string): boolean {
  const written = roster.written().map(({ name }) => name);
  return [...game.present(), ...written].some(
    (name) => unlessRefused(() => game.actor(name).inDice(value)) !== undefined,
  );
}

function placed(source: YamlBlock, fault: Fault): Problem {
  const { path, on, severity, code, message, fix } = fault;
  const place = placeOf(source, path);
  const exact = place?.path.length === path.length;
  const value = on === 'value' ? valueAt(source.data, path) : undefined;
  // One text may hold a list or a test, and a fix must leave the rest of it alone.
  const isPart = typeof value === 'string' && (itemsIn(value).length > 1 || / when /i.test(value));
  const word = fault.word ?? (isPart ? /"([^"]+)"/.exec(message)?.[1] : undefined);
  const [found] = place && word !== undefined && on === 'value' ? wordsIn(source, place, word) : [];
  if (found) return { span: found, severity, code, message, fix: replacement(found, fix) };

  const fallback = placeOf(source, ['name'])?.value ?? source.block.fence;
  const span =
    (exact && on === 'value' && place.scalar ? place.value : place?.key) ??
    (exact && path.length > 0 ? place.value : fallback);
  const isWhole = exact && !isPart && word === undefined;
  return { span, severity, code, message, fix: isWhole ? replacement(span, fix) : undefined };
}
