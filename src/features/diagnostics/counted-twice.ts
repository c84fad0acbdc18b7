// A `regain` or a `take` that a GM types after a cast, which has healed or harmed by itself.
import type { RollLine } from '../../notes/roll-line';
import { requestSearch } from '../../notes/roll-parts';
import { mentions } from '../../play/contradictions';
import { withUsualVerb } from '../../play/idioms';
import { actorOf, parentOf, stepsUnder } from '../../play/result';
import { namesIn } from '../../play/several';
import { keyOf } from '../../record/names';
import type { Page } from '../../workspace/page';
import { removal } from './played-twice';
import type { Problem } from './problem';

type Kind = 'healed' | 'harmed';

const CAST = /^(?:cast\b|(?:use|drink|quaff|read|apply) .*\b(?:potion|oil|scroll|wand|staff)\b)/i;
const HEALS =
  /^(?:regain|heal|receive) (?!.*\b(?:str|dex|con|int|wis|cha|negative)\b)(?:\d|d\d|floor|cure)/i;
const HARMS =
  /^(?:take (?![12]0 (?!.*\b(?:damage|hp)\b))|(?:fort|ref|will).* (?:half|negates) )(?!.*\b(?:str|dex|con|int|wis|cha)\b)[\df(]/i;

function kindOf({ phrase }: RollLine): Kind | undefined {
  const meant = withUsualVerb(phrase);
  return HEALS.test(meant) ? 'healed' : HARMS.test(meant) ? 'harmed' : undefined;
}

/** Whom a played step has healed or harmed. A touch's damage names its victim only in its effects. */
function outcomesOf(lines: readonly RollLine[], index: number): [string, Kind][] {
  const line = lines[index];
  if (!line?.record) return [];
  const [kind, actor] = [kindOf(line), actorOf(lines, index)];
  if (kind && actor !== undefined) return [[keyOf(actor), kind]];
  return line.record.effects.flatMap((effect): [string, Kind][] =>
    effect.kind === 'count' &&
    effect.owner !== undefined &&
    (/^[hvw]p$/.test(effect.name) ? effect.by < 0 : effect.name === 'nonlethal')
      ? [[keyOf(effect.owner), 'harmed']]
      : [],
  );
}

function afterCast(page: Page, lines: readonly RollLine[], cast: number): Problem[] {
  const { game } = page.campaign;
  const { phrase: request = '', who: caster = '' } = lines[cast] ?? {};
  const end = cast + 1 + stepsUnder(lines, cast).length;
  const done: [string, Kind][] = [];
  const problems: Problem[] = [];
  for (let at = cast + 1, line; (line = lines[at]); at++) {
    const kind = kindOf(line);
    const isRequest = at >= end ? line.depth === 0 : parentOf(lines, at) === cast;
    if (at >= end && isRequest && !kind) break;
    const names =
      isRequest && line.who !== undefined
        ? namesIn(line.who, game).map((name) => game.find(name) ?? name)
        : [];
    const again = names.find((name) =>
      done.some(([each, how]) => how === kind && each === keyOf(name)),
    );
    // A cure that names nobody is for its caster, which a GM who heals by hand did not mean.
    const isAstray =
      kind === 'healed' &&
      names.length > 0 &&
      at >= end &&
      done.every(([each]) => each === keyOf(caster)) &&
      done.some(([, how]) => how === kind) &&
      !/^(?:drink|quaff)/i.test(request) &&
      !mentions(request, caster);
    if (at < end) done.push(...outcomesOf(lines, at));
    if ((again === undefined && !isAstray) || /\banyway\b/i.test(line.phrase)) continue;
    const allow = {
      line: line.line,
      start: line.requestEnd,
      end: line.requestEnd,
      text: ' anyway',
    };
    problems.push({
      span: { ...line.span, end: line.requestEnd },
      severity: 'warning',
      code: 'counted-twice',
      message:
        again === undefined
          ? `The spell above has healed ${caster}, since it names nobody. Cast it "on ${names[0] ?? ''}", and leave out this line.`
          : `The spell above has ${kind ?? ''} ${again} already, so this counts it twice. If this is something else, end the line in "anyway".`,
      fix: removal('Remove this line', page.note, [line.line])[0],
      otherFixes: [{ title: 'It is something else', edit: allow }],
    });
  }
  return problems;
}

const castsIn = requestSearch(
  ({ record, depth, phrase }) =>
    record !== undefined && depth === 0 && CAST.test(withUsualVerb(phrase)),
);

export function countedTwice(page: Page): Problem[] {
  return page.note.rolls.flatMap((roll) =>
    castsIn(roll).flatMap(({ index }) => afterCast(page, roll.lines, index)),
  );
}
