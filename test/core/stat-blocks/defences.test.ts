import assert from 'node:assert/strict';
import { readNote } from '../../../src/notes/note';
import { paragraphsOf } from '../../../src/rules/systems/srd/stat-paragraphs';
import { creaturesIn } from '../../../src/state/printed-characters';
import { lines, MUDGRUB, mudgrub, PAIR, pipes } from './creatures';

const creature = (text, name = 'Mudgrub') =>
  creaturesIn(readNote(text), 'note.md').find((each) => each.name === name);

function gives(text, expected, name = 'Mudgrub') {
  const { data } = creature(text, name).source;
  const found = Object.keys(expected).map((key) => [key, data.get(key)]);
  assert.deepEqual(Object.fromEntries(found), expected);
}

const entry = (qualities, ...paragraphs) =>
  [mudgrub({ 'Special Qualities': qualities }), '### Combat', ...paragraphs].join('\n\n');

describe("A stat block's defences", () => {
  it('become keys of the block', () => {
    const text = mudgrub({
      'Special Attacks': 'Trip, rake 1d4',
      'Special Qualities': 'DR 5/—, immunity to fire and poison, scent, SR 12, evasion',
    });
    gives(text, { type: 'Large Vermin', dr: '5/-', immune: 'fire, poison', sr: '12' });
    gives(text, { qualities: 'scent, evasion', 'special qualities': undefined });
    assert.deepEqual(
      [...creature(text).source.data.get('special attacks').keys()],
      ['Trip', 'Rake'],
    );
  });

  it('may have rows of their own', () => {
    const rows = { DR: '5/magic', Immune: 'cold, rust, undead traits', Resist: 'acid 5, fire 10' };
    gives(mudgrub({ ...rows, SR: '14', Weaknesses: 'vulnerable to sonic' }), {
      dr: '5/magic',
      immune: 'cold',
      resist: 'acid 5, fire 10',
      sr: '14',
      vulnerable: 'sonic',
      qualities: 'immunity to rust, undead traits',
    });
  });

  for (const [sentence, regeneration] of [
    ['Cold and acid deal normal damage to a mudgrub. It regrows a leg in a day.', '4/cold or acid'],
    ['Bludgeoning weapons and fire deal lethal damage to it.', '4/bludgeoning or fire'],
    [
      'Mudgrubs take normal damage from silvered weapons, fire, and acid.',
      '4/silver or fire or acid',
    ],
    [
      'It takes normal damage from lawful-aligned cold iron weapons, and from spells or effects with the lawful descriptor.',
      '4/lawful and cold iron or lawful and spell',
    ],
    ['It takes damage from evil weapons and from spells with the evil descriptor.', '4/evil'],
    ['No form of attack deals lethal damage to it. It heals even if it is ash.', '4/-'],
    ['It takes normal damage only from fire.', '4/fire'],
    ['Fire deals normal damage to it, but nothing else does.', '4/fire'],
    ['A lost leg grows back in an hour.', '4'],
  ]) {
    it(`take what passes regeneration from "${sentence}"`, () => {
      gives(entry('Regeneration 4', `**Regeneration (Ex):** ${sentence}`), { regeneration });
    });
  }

  it('say so when what passes regeneration cannot be read', () => {
    gives(entry('Regeneration 4', '**Regeneration (Ex):** Salt deals normal damage to it.'), {
      regeneration: '4',
      qualities: 'what passes its regeneration (see its entry)',
    });
  });

  for (const [layout, text] of [
    [
      'a heading',
      entry('Regeneration 4', '#### Regeneration (Ex)\nFire deals normal damage to it.'),
    ],
    ['a wrapped line', entry('Regeneration 4', '_Regeneration (Ex)_: Fire deals\nnormal damage.')],
    [
      'one more line',
      `## Mudgrub\n\n${lines({ ...MUDGRUB, SQ: 'regeneration 4', Regeneration: 'Fire deals normal damage.' })}`,
    ],
  ]) {
    it(`are read from a paragraph that is ${layout}`, () => {
      gives(text, { regeneration: '4/fire' });
    });
  }

  it('are only named when they hold in one circumstance', () => {
    gives(entry('Fast healing 2', '**Fast Healing (Ex):** It heals only if it lies in mud.'), {
      'fast healing': undefined,
      qualities: 'fast healing 2 (only if it lies in mud)',
    });
    gives(entry('Mud form', '**Mud Form (Su):** It can turn to mud. It is immune to fire.'), {
      immune: undefined,
      qualities: 'Mud form',
    });
    const alive = '**Fast Healing (Ex):** It heals so long as it has at least 1 hit point.';
    gives(entry('Fast healing 2', alive), { 'fast healing': '2' });
  });

  it('are read from the paragraph that a quality names', () => {
    const text = entry(
      'Shapeless, divide, displacement, reek',
      '**Shapeless (Ex):** A mudgrub is not subject to critical hits. It cannot be flanked.',
      '**Divide (Ex):** Slashing weapons deal no damage to a mudgrub. They cut it in two.',
      '**Displacement (Su):** Attacks on it have a 50% miss chance.',
      '**Reek (Ex):** Other mudgrubs are immune to poison.',
      'Its natural weapons are treated as evil-aligned and magic when overcoming damage reduction.',
    );
    gives(text, {
      immune: 'critical hits, flanking, slashing',
      'miss chance': '50%',
      'strikes as': 'evil, magic',
      qualities: 'divide, reek',
    });
  });

  it('are those of the natural form', () => {
    const text = entry('Soft', '**Soft (Ex):** A mudgrub in its natural form is immune to sleep.');
    gives(text, { immune: 'sleep', qualities: undefined });
  });

  it('take no miss chance from a blur that must be called up', () => {
    const text = entry('Blur', '**Blur (Su):** Once per day it gains a 20% miss chance.');
    gives(text, { 'miss chance': undefined, qualities: 'Blur' });
  });

  it("take a family's traits only where the row names them", () => {
    const family = (qualities) =>
      `# Grubs\n\n**Grub Traits:** Most grubs have these.\n\n—Immunity to poison.\n\n—Resistance to acid 10 and cold 10.\n\n${entry(qualities)}`;
    gives(family('Grub traits, resistance to cold 5'), {
      immune: 'poison',
      resist: 'cold 5, acid 10',
    });
    gives(family('Scent'), { immune: undefined, resist: undefined });
  });

  it('come from no other entry', () => {
    const other = `## Bog Hag\n\n${pipes(MUDGRUB)}\n**Regeneration (Ex):** Fire deals normal damage.`;
    const variant = '### Sea Grub\n\n**Regeneration (Ex):** It heals only in water.';
    gives(`${other}\n\n${entry('Regeneration 4', variant, other)}`, { regeneration: '4' });
  });

  it('belong to one column when they stand under its name', () => {
    const text = `${PAIR.replace('Fenwight, 2nd-Level Rogue', 'Elder Fenwight')}
**Immunities (Ex):** Some are immune to cold.

### Elder Fenwight

Its natural weapons are treated as epic for overcoming damage reduction.`;
    gives(text, { 'strikes as': undefined, immune: undefined }, 'Fenwight');
    gives(text, { 'strikes as': 'epic', type: 'Medium Undead' }, 'Elder Fenwight');
  });

  it("grow with a dragon's age, through slips in its table", () => {
    const text = `## Peat Dragon

**Dragon (Earth)**

| Age | Size | Hit Dice (hp) | Str | Attack | Breath Weapon (DC) | Frightful Presence DC |
|---|---|---|---|---|---|---|
| Young | M | 9d12 (58) | 15 | +11 | 4d6 (14) | — |
| Adult | L | 18d12 (117) | 21 | +22 | 8d6 (19) | 20 |
| Old | H | 24d12 (156) | 27 | +30 | 12d6 (22) | 24 |
| Wyrm | G | 33d12 (214) | 33 | +40 | 16d6 (26) | 30 |

| Age | Initiative | AC | Special Abilities | Caster Level | SR |
|---|---|---|---|---|---|
| Young | +0 | 18 | Immunity to acid | — | — |
| Adult | +0 | 26 | DR 5/magic | 3rd | 18 |
| Old | +0 | 31 DR | 10/magic | 7th | 22 |
| Wyrm | +0 | 38 | Sink 13th | 26 | |
`;
    const young = { type: 'Medium Dragon (Earth)', dr: undefined, 'strikes as': undefined };
    gives(text, { ...young, immune: 'acid', sr: undefined }, 'Young Peat Dragon');
    gives(text, { dr: '5/magic', sr: '18', 'strikes as': 'magic' }, 'Adult Peat Dragon');
    gives(text, { dr: '10/magic', ac: '31', immune: 'acid' }, 'Old Peat Dragon');
    gives(text, { dr: '10/magic', sr: '26', qualities: 'Sink' }, 'Wyrm Peat Dragon');
  });
});

describe("A stat block's entry", () => {
  it('gives the type wherever it stands', () => {
    const split = mudgrub().replace('|---|---|\n', '|---|---|\n| | (Aquatic) |\n');
    gives(split, { type: 'Large Vermin (Aquatic)' });
    const rows = lines({ Size: 'Small', Type: 'undead', Subtype: 'cold', ...MUDGRUB });
    gives(`## Mudgrub\n\n${rows}`, { type: 'Small undead (cold)' });
    const apart = `## Mudgrub\n\nHuge Ooze\n\nIt lurks in bogs.\n\n${lines(MUDGRUB)}`;
    gives(apart, { type: 'Huge Ooze', size: 'huge' });
  });

  for (const [printed, ac] of [
    ['14 (–1 size,+5 natural), touch 9', '14 (-1 size, +5 natural)'],
    ['17 (+5 chain shirt (+1), +2 Dex) or 15 (+5 armor)', '17 (+5 chain shirt, +2 Dex)'],
    ['14 (touch 10, flat-footed 14)', '14'],
  ]) {
    it(`keeps the parts of AC ${printed}`, () => {
      gives(mudgrub({ 'Armor Class': printed }), { ac });
    });
  }

  it('keeps each labelled paragraph', () => {
    const { stats } = creature(entry('Scent', 'It bites.', '**Poison (Ex):** Fort DC 12.')).printed;
    assert.deepEqual(paragraphsOf(stats), [
      { label: 'Poison (Ex)', name: 'poison', text: 'Fort DC 12.', isOwn: true },
    ]);
  });
});
