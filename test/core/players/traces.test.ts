import assert from 'node:assert/strict';
import { campaign, character, Notes } from '../fixture';
import { evening, page, screen, story } from './evening';

type Play = Parameters<typeof evening>[number];

describe('An open line after a secret', () => {
  const cases: [string, Play, Play[]][] = [
    ['healing', 'Bo: take 9 damage secret', ['Bo: take 2 damage', ['Bo: regain 1d8', 7]]],
    ['healing of no open wound', 'Bo: take 9 damage secret', ['Bo: regain 5']],
    ['a blow', 'Bo: gain 10 temporary hp secret', ['Bo: take 6 damage', 'Bo: take 6 damage']],
    ['a blow that does nothing', 'Bo: gain immunity to cold secret', ['Bo: take 8 cold']],
    ["a foe's blow", 'Bo: gain 3 temporary hp secret', [['Ogre: attack vs Bo', 15, 4]]],
  ];
  for (const [what, secret, open] of cases)
    it(`reads as it would with none: ${what}`, async () => {
      const [plain, touched] = [await evening(...open), await evening(secret, ...open)];
      assert.deepEqual(await page(touched), await page(plain));
      assert.deepEqual(await screen(touched), await screen(plain));
    });

  const fifth = () =>
    new Notes(
      campaign('system: 5e', 'party: [Ann]') +
        character('name: Ann', 'hp: 20') +
        character('name: Imp', 'cr: 1', 'weapons: [club]'),
    );

  it('has no step that only the secret calls for', async () => {
    const notes = fifth();
    await notes.plays('Ann: gain concentration secret', 'Ann: take 9 damage # 3');
    assert.match(notes.text(), /concentration vs 10/);
    assert.deepEqual(await story(notes), ['Ann takes damage hp −9']);
  });

  it("has no such step beside a foe's damage", async () => {
    const notes = fifth();
    await notes.plays('Ann: gain concentration secret', 'Imp: attack Ann # 15,3,12');
    assert.match(notes.text(), /concentration vs 10/);
    assert.doesNotMatch((await story(notes)).join(), /concentration/);
  });

  it('shows a fall, and the whole blow that caused it', async () => {
    const notes = fifth();
    await notes.plays('Ann: take 15 damage secret', 'Ann: take 9 damage');
    const [blow, fall] = await story(notes);
    assert.match(blow, /^Ann takes damage hp −9$/);
    assert.match(fall, /^Ann falls/);
  });
});

describe('Other words for a secret', () => {
  const marks = [
    'secretly',
    'in secret',
    '(secret)',
    '(in secret)',
    '[secret]',
    'GM only',
    '(DM-only)',
  ];
  for (const mark of marks)
    it(`hide a line, and are no part of it: ${mark}`, async () => {
      const notes = await evening('Bo: gain rope');
      assert.equal(await notes.say(`Bo: gain ring ${mark}`), `Bo: gain ring ${mark} => {+ring}`);
      assert.match(await notes.say(`Bo: Climb vs 12 ${mark}`, 19), /success$/);
      assert.deepEqual(await story(notes), ['Bo gains rope']);
    });

  for (const request of ['secretly gains ring', 'gain ring hidden', 'gain ring (hidden)'])
    it(`hide "${request}"`, async () => {
      assert.deepEqual(await story(await evening('Bo: gain rope', `Bo: ${request}`)), [
        'Bo gains rope',
      ]);
    });

  it('leave the state of being hidden open', async () => {
    assert.deepEqual(await story(await evening('Bo: gain hidden')), ['Bo gains hidden']);
    assert.match((await story(await evening(['Bo: Climb +2 hidden', 9])))[0], /^Bo Climb/);
  });
});
