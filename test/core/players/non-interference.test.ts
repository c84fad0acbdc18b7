// Two campaigns that differ only in what is hidden give the same recap and the same screen.
import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import fc from 'fast-check';
import { applyEdits, RECAP_PARTS, seededSource } from '../../../src/features';
import { BUILT_IN } from '../../../src/rules/systems/shipped';
import { campaign, character, Notes, roll } from '../fixture';
import { recapPage } from '../recap-page';
import { screen } from './evening';

const load = createRequire(__filename);

/** All that is behind the screen. */
const hidden = fc.record({
  word: fc.constantFrom('zebra', 'quokka', 'narwhal'),
  lurker: fc.constantFrom('Assassin', 'Night Hag', 'Shade'),
  masked: fc.constantFrom('Vampire', 'Duke Orlo'),
  number: fc.integer({ min: 700, max: 799 }),
  seed: fc.nat(),
  extras: fc.array(fc.array(fc.nat(), { maxLength: 2 }), { minLength: 14, maxLength: 14 }),
});

/** The numbers are so far off that no open outcome depends on which they are. */
function castOf(system, sample, { word, lurker, masked, number }) {
  const person = (name) => character(`name: ${name}`, `system: ${system}`, ...sample.block);
  const creature = (name) =>
    character(
      ...[`name: ${name}`, 'system: srd', `hp: ${number}`, `ac: -${number}`, 'unique: true'],
      `saves: { fort: +${number}, ref: +${number}, will: +${number} }`,
      `skills: { Spot: +${number}, Hide: +${number} }`,
      `weapons: { club: +${number} 1d2 }`,
    );
  return (
    `//- campaign.md\n${campaign('party: [Hero, Ally]', `system: ${system}`)}` +
    `${person('Hero')}${person('Ally')}` +
    `//- ${word}.md\n${['Brute', lurker, masked].map(creature).join('')}${person(`Lord ${word}`)}` +
    `\n## Rumours\n\n| d2 | Rumour |\n|---|---|\n| 1 | A ${word} |\n| 2 | ${number} ${word}s |\n` +
    `//- log-${word}.md\n`
  );
}

function openRequests(sample, { word, lurker, masked, number }) {
  const check = sample.check.replace(/ vs \d+/, '');
  return [
    `Hero: ${check} vs ${lurker}: Spot`,
    `party: ${sample.save.replace(/vs \d+/, `vs ${number}`)}`,
    `Hero: ${sample.attack.replace(/ vs .*/, '')} vs Brute`,
    'Brute: attack vs Ally',
    `Brute: Fort +${number} ${word} vs 5`,
    `reveal ${masked} as a stranger`,
    `${masked}: attack vs Hero`,
    `Ally: ${check} vs ${masked}: Spot`,
    'party: initiative',
    'round',
    'end battle',
    'Hero: gain 5 gold',
    'Ally: gain lantern for 1 hour',
    'wait 2 hours',
    'rest',
    'new session',
    '1d6 shown',
  ];
}

function hiddenPassages({ word, lurker, number }) {
  return [
    roll(`${lurker}: Hide vs Hero: 1d20`),
    roll(`${lurker}: initiative`),
    roll(`${lurker}: take 9 damage`, `${lurker}: gain ${word}`),
    roll(`Lord ${word}: take 2 damage`),
    roll('draw Rumours'),
    roll(`/gmroll 1d20+${number}`, `${word}: 1d${number}`),
    roll(`Hero: 1d${number} # GM secret roll`),
    roll(`party: gain ${word} for 10 minutes secret`),
    roll(`Ally: adjust gold +${number} secret`),
    roll('Brute: take 3 damage secret'),
    roll(`reveal ${lurker} secret`),
    `%%\n${roll(`${lurker}: attack vs Brute`)}%%\n`,
    `## The ${word}\n\nIt has ${number} hit points.\n\n> [!secret]\n> ${word}\n`,
  ];
}

async function playOut(notes, text, seed) {
  const first = notes.text().split('\n').length;
  notes.write(`${notes.text()}\n${text}`);
  const chance = { dice: seededSource(seed), stamps: seededSource(seed + first) };
  for (const line of (await notes.view())
    .unplayed()
    .filter((at) => at >= first)
    .reverse()) {
    const played = (await notes.view()).play({ kind: 'play' }, line, chance);
    if (!('error' in played)) notes.write(applyEdits(notes.text(), played.edits));
  }
}

/** The screen after every line, and then every session's recap. */
async function seenIn(system, sample, script, secrets) {
  const notes = new Notes(castOf(system, sample, secrets));
  const [open, passages] = [openRequests(sample, secrets), hiddenPassages(secrets)];
  await playOut(notes, roll('new session'), 0);
  const seen: string[] = [];
  for (const [at, [choice, seed]] of script.entries()) {
    const request = open[choice % open.length];
    // An attack would name someone whom no "reveal" has masked yet.
    if (request.includes(secrets.masked)) await playOut(notes, roll(open[5]), 0);
    await playOut(notes, roll(`${request} # ${secrets.word}`), seed);
    for (const extra of secrets.extras[at])
      await playOut(notes, passages[extra % passages.length], secrets.seed);
    seen.push(JSON.stringify(await screen(notes)));
  }
  for (let session = (await notes.view()).session; session > 0; session--)
    seen.push(await recapPage(notes, [], session), await recapPage(notes, ['prose'], session));
  return { seen, whole: await recapPage(notes, [...RECAP_PARTS], 1) };
}

/** A fight, in which `turn` passes on to the next fighter who is not in hiding. */
async function foughtOut(script, secrets, count) {
  const { sample } = load('../conformance/samples/use');
  const { lurker, word } = secrets;
  const notes = new Notes(castOf('use', sample, secrets));
  const counts = { Hero: 15, Brute: 10, Ally: 5, ...(count !== null && { [lurker]: count }) };
  await playOut(notes, roll('battle'), 0);
  for (const [name, total] of Object.entries(counts))
    await playOut(notes, roll(`${name}: initiative => ${total}`), 0);
  const seen: string[] = [];
  for (const [request, seed] of [['next turn', 0], ...script]) {
    await playOut(notes, roll(request), seed);
    const { fight } = await (await notes.view()).overview();
    if (fight.some(({ name, hasTurn }) => hasTurn && name === lurker)) {
      await playOut(notes, roll(`${lurker}: gain ${word} for 1 round`), 0);
      await playOut(notes, roll('next turn'), 0);
    }
    seen.push(JSON.stringify(await screen(notes)));
  }
  return [...seen, await recapPage(notes)];
}

describe('What is hidden changes no byte of the recap or the screen', () => {
  const script = fc.array(fc.tuple(fc.nat(), fc.nat()), { minLength: 14, maxLength: 14 });
  it('wherever a hidden fighter stands in the order, or if there is none', async () => {
    const request = fc.constantFrom(
      ...Array(5).fill('next turn'),
      'Hero: gain shaken for 1 round',
      'Ally: gain dazzled for 2 rounds',
      'Brute: attack vs Hero',
      'Ally: Spot vs 10',
    );
    const fight = fc.array(fc.tuple(request, fc.nat()), { minLength: 20, maxLength: 20 });
    await fc.assert(
      fc.asyncProperty(fight, hidden, hidden, async (plays, one, other) => {
        const alone = await foughtOut(plays, one, null);
        assert.match(alone.at(-1), /Round 2/);
        for (const count of [20, 12, 1])
          assert.deepEqual(await foughtOut(plays, other, count), alone);
      }),
      { seed: 14, numRuns: 5, endOnFailure: true },
    );
  });

  for (const { name } of BUILT_IN.filter(({ stock }) => !stock)) {
    it(`in ${name}`, async () => {
      const { sample } = load(`../conformance/samples/${name}`);
      let differing = 0;
      await fc.assert(
        fc.asyncProperty(script, hidden, hidden, async (plays, one, other) => {
          const a = await seenIn(name, sample, plays, one);
          const b = await seenIn(name, sample, plays, other);
          a.seen.forEach((seen, at) => assert.equal(b.seen[at], seen));
          assert.doesNotMatch(a.seen.join(), new RegExp(`${one.word}|${one.lurker}|${one.masked}`));
          differing += Number(a.whole !== b.whole && a.seen.join().includes('rb-line rb-level'));
        }),
        { seed: 14, numRuns: 4, endOnFailure: true },
      );
      assert.ok(differing >= 3, 'the campaigns did not differ, or showed nothing');
    });
  }
});
