// Nearly every record stands once, and is about people who are known and in no doubt. This finds the others.
import type { RollBlock } from '../../notes/note';
import type { RollLine } from '../../notes/roll-line';
import { onceEachPart, type Part, type PlacedLine } from '../../notes/roll-parts';
import { actorOf } from '../../play/result';
import { areKnown } from '../../play/short-names';
import { TABLE } from '../../record/effect';
import { keyOf } from '../../record/names';
import { onceEach, onceForText } from '../../record/once-each';
import { scriptOf, type Page } from '../../workspace/page';
import { doubtsOf } from './record-problems';

/** The records of a part, as places in it, by what could put them in doubt. */
interface Cast {
  readonly faulty: readonly number[];
  readonly byOwner: ReadonlyMap<string | undefined, readonly number[]>;
  readonly byName: ReadonlyMap<string, readonly number[]>;
}

function list<Key>(places: Map<Key, number[]>, key: Key, at: number): void {
  if (!places.get(key)?.push(at)) places.set(key, [at]);
}

const castOf = onceEachPart((lines): Cast => {
  const cast = {
    faulty: [] as number[],
    byOwner: new Map<string | undefined, number[]>(),
    byName: new Map<string, number[]>(),
  };
  lines.forEach(({ who, record, fault }, at) => {
    if (!record) return;
    if (fault) cast.faulty.push(at);
    if (who !== undefined) list(cast.byName, who, at);
    for (const { owner } of record.effects) list(cast.byOwner, owner ?? actorOf(lines, at), at);
  });
  return cast;
});

/** The labels, such as `Falling rocks`, that have been found to need nobody of that name. */
const labelsFor = onceEach<object, (names: object) => Set<string>>(() => onceEach(() => new Set()));

export function doubtfulRecords(page: Page): (roll: RollBlock) => PlacedLine[] {
  const { game, journal, settings } = page.campaign;
  const isKnown = onceForText((name) => keyOf(name) === TABLE || game.find(name) !== undefined);
  const isClear = onceForText(
    (name) => keyOf(name) === TABLE || (isKnown(name) && doubtsOf(game, name).length === 0),
  );
  const isGroup = onceForText((who) => areKnown(who, game));
  const labels = labelsFor(settings)(game.names());
  const isLabel = (roll: RollBlock, index: number): boolean => {
    const { who, phrase } = roll.lines[index] as RollLine;
    const request = `${who}: ${phrase}`;
    if (labels.has(request)) return true;
    if ('plan' in scriptOf(page, roll).plan(index) && !/draw/i.test(request)) labels.add(request);
    return labels.has(request);
  };

  const placesIn = (roll: RollBlock, part: Part): number[] => {
    const { faulty, byOwner, byName } = castOf(roll, part);
    const found = new Set(faulty);
    byOwner.forEach((places, owner) => {
      if (owner === undefined || !isClear(owner)) for (const at of places) found.add(at);
    });
    byName.forEach((places, name) => {
      if (!isKnown(name) && !isGroup(name))
        for (const at of places) if (!isLabel(roll, part.first + at)) found.add(at);
    });
    if (journal.hasRepeats)
      roll.lines.slice(part.first, part.next).forEach(({ record }, at) => {
        if (record && journal.numbered(record.stamp.session, record.stamp.entry).length > 1)
          found.add(at);
      });
    return [...found].map((at) => part.first + at);
  };
  return (roll) =>
    roll.parts
      .flatMap((part) => placesIn(roll, part))
      .map((index) => ({ index, line: roll.lines[index] as RollLine }));
}
