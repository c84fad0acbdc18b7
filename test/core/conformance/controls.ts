// Every control of a sheet and of the side bar plays, or is refused for a reason of the rules.
import assert from 'node:assert/strict';
import { seededSource, type NoteView, type Turn } from '../../../src/features';
import type { Control } from '../../../src/rules/contract/sheet';
import { asShown } from '../../../src/webview/overruling';
import { aim } from '../../../src/webview/sheet/aim';
import { jotted } from '../../../src/webview/shorthand';
import { amountControl, reaches, requestFor } from '../../../src/webview/side-bar/turn-requests';

/** The refusals of the rules that cannot be overruled. */
const BY_THE_RULES = /is not played by d20 rules|^[\w ]+ takes \w+, .* as in "/;

/** What a GM may type in its field: each choice and the example, or else a number. */
function amountsFor({ purpose, afterAmount, choices = [], example }: Control) {
  if (afterAmount === undefined) return [undefined];
  if (example !== undefined) return [example, ...choices.map(({ label }) => label)];
  return purpose === 'harm' || purpose === 'heal' ? ['1', '1d8+1'] : ['1'];
}

export async function sheetRequests(view: NoteView, name: string, foe: string, ally: string) {
  const full = await view.sheet(name);
  if ('error' in full) assert.fail(full.error);
  const controls = full.sheet.sections
    .flatMap(({ rows }) => rows)
    .flatMap((row) => [row.control ?? [], row.buttons ?? []].flat());
  return controls.flatMap((control) =>
    amountsFor(control).map((amount) => {
      const { phrase, otherwise } = aim(control, { ...full, target: foe, ally }, amount);
      return [phrase, otherwise ?? []].flat().map((each) => `${name}: ${each}`);
    }),
  );
}

export function turnRequests(turn: Turn, foe: string, ally: string) {
  const deeds = turn.options.flatMap((option) => {
    const { purpose } = option.control;
    const targets = {
      attack: [[foe]],
      cast: [[foe]],
      help: [[ally], ...(/aid/.test(option.control.phrase) ? [] : [[turn.name]])],
    }[purpose] ?? [[]];
    assert.ok(targets.flat().every((each) => reaches(option, each === turn.name)));
    const field = amountControl(option);
    // Any request at all may be typed in one of them, so it has no example that suits every system.
    const amounts = !field ? [''] : field.phrase === '' ? [] : ['', ...amountsFor(field)];
    return targets.flatMap((each) =>
      amounts.flatMap(
        (amount) => requestFor(turn.name, option, each, amount, option.control.situations) ?? [],
      ),
    );
  });
  return deeds.map((request) => [request]);
}

/** Those of the turn, at a foe and a friend, and those of each row of the party and the fight. */
export async function sideBarRequests(view: NoteView, foe: string, ally: string) {
  const { turn, party, fight, wayBack } = await view.overview();
  const rolls = party.flatMap(({ name, rows }) =>
    rows.flatMap(({ control }) => (control ? `${name}: ${control.phrase}` : [])),
  );
  const boxes = fight.flatMap(({ name, rows }) => {
    const buttons = rows.find(({ glance }) => glance === 'health')?.buttons ?? [];
    const [harm, heal] = ['harm', 'heal'].map((wanted) =>
      buttons.find(({ purpose }) => purpose === wanted),
    );
    if (!harm || !heal) return [];
    return ['3', '1d8+1', '+2', '+1d8+1', 'heal 5', 'shaken 2'].map(
      (typed) => `${name}: ${jotted(typed, harm, heal)}`,
    );
  });
  const table = ['next turn', 'end battle', 'party: rest 8 hours', wayBack.request];
  return [
    ...turnRequests(turn, foe, ally),
    ...[...rolls, ...boxes, ...table].map((request) => [request]),
  ];
}

/**
 * Each is a request, and perhaps another that is played in its place. A refusal is one of the rules
 * if the GM may overrule it, and it must then play.
 */
export function unplayable(view: NoteView, requests: readonly string[][]) {
  const source = seededSource(1);
  const refusalOf = (request: string) => {
    const played = view.playAtEnd(request, { dice: source, stamps: source });
    const reply = asShown(played);
    if (!('error' in reply) || BY_THE_RULES.test(reply.error)) return undefined;
    return reply.overrule && !request.endsWith(' anyway')
      ? refusalOf(`${request} anyway`)
      : `${request}: ${reply.error}`;
  };
  return [...new Map(requests.map((each) => [each.join(), each])).values()].flatMap((forms) =>
    forms.some((request) => refusalOf(request) === undefined) ? [] : refusalOf(forms.at(-1)),
  );
}
