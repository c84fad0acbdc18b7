// Changes that a cache could miss, and that chance seldom makes.
import assert from 'node:assert/strict';
import { campaign, character, DIMWIT, roll } from '../fixture';
import { Desk } from './desk';
import { allSaid, HOME, NOTES, WEATHER } from './mixed-table';
import { chance } from './playing';

const TONIGHT = '/notes/play/tonight.md';

async function follows(change, notes = NOTES, open = []) {
  const desk = new Desk(new Map(notes));
  for (const path of open) desk.show(path);
  await allSaid(desk);
  await change(desk);
  assert.deepEqual(await allSaid(desk), await allSaid(desk.cold()));
  return desk;
}

describe('A campaign that is being followed', () => {
  it('counts an open note whose folder has been deleted', async () => {
    const desk = await follows((each) => each.replace('/notes/play', []), NOTES, [TONIGHT]);
    const view = await desk.cold().workspace.view(HOME);
    assert.deepEqual(view.character('Ulf').sheet.conditions, ['humming']);
  });

  it('is read again when its own folder is replaced', () =>
    follows((desk) => desk.replace('/notes', [...NOTES].slice(0, -1))));

  it('forgets a folder that is moved or deleted at any moment of the first reading', async () => {
    const notes = new Map([
      [HOME, campaign('system: use')],
      [TONIGHT, roll('new session 2 => @2.1-aaa')],
    ]);
    for (let requests = 0; requests < 12; requests++) {
      for (const remove of [
        (desk) => desk.replace('/notes/play', []),
        (desk) => desk.rename('/notes/play', '/notes/.old'),
      ])
        await follows((desk) => desk.whileIndexing(requests, HOME, () => remove(desk)), notes);
    }
  });

  it('shows a condition as its record now spells it', () =>
    follows((desk) => desk.write(TONIGHT, desk.text(TONIGHT).replace('+humming', '+HUMMING'))));

  it('spells a condition one way, whichever of two copies was read first', () =>
    follows((desk) => desk.write('/notes/a.md', desk.text(TONIGHT).replace('+hum', '+Hum'))));

  it('points at the line that a faulty block has moved to', () => {
    const notes = new Map([
      [HOME, campaign('system: use')],
      ['/notes/ann.md', character('name: Ann', 'hp: [')],
      [TONIGHT, roll('Ann: Jump vs 15')],
    ]);
    const move = (desk) => desk.write('/notes/ann.md', `\n\n${desk.text('/notes/ann.md')}`);
    return follows(move, notes, [TONIGHT]);
  });

  it('offers tables in one order, whichever was read first', () =>
    follows((desk) => desk.write('/notes/old/copy.md', WEATHER)));

  it('forgets whom a neighbour named once its folder is replaced', () => {
    const notes = new Map([
      ['/notes/people/a.md', DIMWIT],
      [TONIGHT, roll('DimWit: Jump vs 15')],
    ]);
    return follows((desk) => desk.replace('/notes/people', [['/notes/people/a.md', '']]), notes);
  });

  it('will not write a stamp that is too long to be read back', async () => {
    const desk = new Desk(new Map([[TONIGHT, roll('1d6 => [1] = 1 @1.999999999-aaa', '1d6')]]));
    const played = (await desk.workspace.view(TONIGHT)).play({ kind: 'play' }, 2, chance(1));
    assert.match(played.error, /new session/);
  });
});
