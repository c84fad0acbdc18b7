// Whatever a recap must not tell is given a number or a word that nothing else has.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import fc from 'fast-check';
import { RECAP_PARTS } from '../../src/features';
import { SYSTEMS } from '../../src/rules/systems/registry';
import { SeededNotes } from './conformance/seeded-play';
import { sharedRequests } from './conformance/shared-requests';
import { campaign, character, Notes } from './fixture';
import { linesOf, recapPage } from './recap-page';

const EXAMPLES = join(__dirname, '../../examples');
const load = createRequire(__filename);

const SPELLINGS = fc.constantFrom('vs ', 'DC ', 'vs DC ', 'DV ', 'versus ', 'dc', 'vs. AC ');
const MONSTER = /^\s*(?:Boar|Wolf|Wrecker|Ogre|Bandit|Goblin|Worg)(?: \d)?:/;

/** The same evening as the players saw it, with all that was behind the screen changed. */
function retold(text, spelling, number) {
  let isInRolls = false;
  let isInFence = false;
  let isMonsters = false;
  const lines = text.split('\n').map((line, at) => {
    if (line.startsWith('```')) {
      isInFence = !isInFence;
      isInRolls = line === '```roll';
      return line;
    }
    if (!isInFence) return line && `${line} zebra`;
    if (!isInRolls || !line.includes('=>')) return line;
    const [, request, record, stamp] = /^(.*?)=>(.*)(@\d+\.\d+-\w+)/.exec(line);
    if (/^\s*[^:]+:/.test(request) || /^\S/.test(request)) isMonsters = MONSTER.test(request);
    const [, working, rest] = /^([^"{]*)(.*)$/.exec(record);
    const changed = (part) => part.replace(/\d+/g, number);
    const sums = isMonsters ? changed(working) : working.replace(/ vs .*/, changed);
    const effects = rest.replace(
      /(?<=[{ ](?:Boar|Wolf|Wrecker|Ogre|Goblin|Worg)(?: \d)?: hp -)\d+/g,
      number,
    );
    const [, session, entry] = /@(\d+)\.(\d+)/.exec(stamp);
    const hidden = `1d${number} secret => [${number}] = ${number} @${session}.${3 * entry + 1}-z${at}`;
    return [
      ...(/^\S/.test(request) ? [hidden, `${number}d6`] : []),
      `${request.replace(/vs \d+/, spelling + number)}=>${sums}${effects.replace(/(?<=DC )\d+/, number)}@${session}.${3 * entry}-aaa # zebra`,
    ].join('\n');
  });
  return lines.join('\n');
}

describe('A recap gives nothing away', () => {
  for (const name of readdirSync(EXAMPLES).filter((each) => !each.includes('.'))) {
    it(`in the ${name} example: the page is the same whatever is behind the screen`, async () => {
      const files = readdirSync(join(EXAMPLES, name)).filter((file) => file.endsWith('.md'));
      const read = (file) => `${readFileSync(join(EXAMPLES, name, file), 'utf8').trimEnd()}\n`;
      const real = new Notes(files.map((file) => `//- ${file}\n${read(file)}`).join(''));
      const latest = (await real.view()).session;
      const sessions = fc.integer({ min: 1, max: latest });
      const numbers = fc.integer({ min: 70_001, max: 79_999 });
      await fc.assert(
        fc.asyncProperty(SPELLINGS, numbers, sessions, async (spelling, number, session) => {
          const fixture = files.map((file) => {
            const renamed = file === 'campaign.md' ? file : `zebra-${file}`;
            return `//- ${renamed}\n${retold(read(file), spelling, String(number))}`;
          });
          const other = new Notes(fixture.join(''));
          assert.equal(await recapPage(other, [], session), await recapPage(real, [], session));
          const all = await recapPage(other, [...RECAP_PARTS], session);
          assert.ok(all.includes(String(number)) && all.includes('zebra'));
        }),
        { seed: 8, numRuns: 5 },
      );
    });
  }

  for (const { name } of SYSTEMS) {
    it(`in ${name}, when a monster and a villain join in every kind of request`, async () => {
      const { sample } = load(`./conformance/samples/${name}`);
      const person = (who) => character(`name: ${who}`, `system: ${name}`, ...sample.block);
      const cast =
        campaign('party: [Hero, Ally]', `system: ${name}`) +
        ['Hero', 'Ally', 'Villain'].map(person).join('') +
        character(
          'name: Dummy',
          'system: srd',
          'hp: 73500',
          'ac: 2',
          'weapons: { club: +73100 1d2 }',
          'skills: { Spot: +73200 }',
        );
      const check = sample.check.replace(/ vs \d+/, '');
      await fc.assert(
        fc.asyncProperty(SPELLINGS, fc.nat(), async (spelling, seed) => {
          const notes = new SeededNotes(cast, seed);
          const behind = [
            `Hero: ${check} ${spelling}73300`,
            `party: ${check} ${spelling}73300`,
            `Hero, Villain: ${sample.save.replace(/vs \d+/, `${spelling}73300`)} half 1d2`,
            `Hero: ${check} vs Dummy: Spot +73400 zebra`,
            `Villain: ${sample.check} +73600 zebra`,
            'Villain: adjust gold +73700',
            'Villain: gain zebra for 2 rounds',
            'Hero: 1d20 >= 73800',
            'Hero: 1d6 + 73900 secret',
            'party: gain zebra secret',
            'Dummy 2: take 73000 damage',
          ];
          const requests = [
            ...behind,
            ...sample.own.flatMap((phrase) => [`Hero: ${phrase}`, `Villain: ${phrase}`]),
            ...sharedRequests(sample).filter((request) => !request.startsWith('new session')),
          ];
          for (const request of requests) await notes.attempt(notes.type(`${request} # zebra`));

          const page = await recapPage(notes);
          assert.doesNotMatch(page, /7[3-9]\d{3}|zebra|note\.md|@\d|<!--/);
          for (const line of linesOf(page).filter((each) => /^\s*(Villain|Dummy) /.test(each)))
            assert.doesNotMatch(line.replace(/ (?:Hero|Ally): .*/, ''), /\d/);
          const all = linesOf(await recapPage(notes, ['dcs', 'monsters', 'secret'])).join('\n');
          for (const number of [73100, 73600, 73700, 73800, 73900, 73000])
            assert.ok(all.includes(String(number)), `${number} was never played`);
        }),
        { seed: 8, numRuns: 3 },
      );
    });
  }
});
