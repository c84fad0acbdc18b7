import assert from 'node:assert/strict';
import { hoverMarkdown } from '../../../src/views/hover';
import { campaign, character, Notes, roll } from '../fixture';
import { ann, rules, withLibrary } from './rules';

async function listAt(text, asked = true) {
  const list = await new Notes(text).completions(asked);
  return { ...list, taking: (label) => list.taking(label).trim() };
}

const OURS = rules(
  'conditions:',
  '  Hexed: { attack: -2 }',
  'feats:',
  '  Stout: { fort: +1 }',
  'items:',
  '  Elf Cloak: { Hide: +5 }',
);

for (const [where, block] of Object.entries({
  'a rules block': rules,
  'the campaign block': campaign,
})) {
  describe(`Completion in ${where}`, () => {
    it('lists headings, and the built-ins under each', async () => {
      assert.equal(
        (await listAt(block('weapon p$0'))).taking('weapon properties'),
        'weapon properties:',
      );
      const { labels, one } = await listAt(block('conditions:', '  shaken: {}', '  s$0'));
      assert.ok(
        labels.includes('stunned') && !labels.includes('shaken') && !labels.includes('scent'),
      );
      assert.match(one('sickened').detail, /^-2 attack/);
    });

    it('lists the keys that are not there yet, with what each does', async () => {
      const { labels, one } = await listAt(
        block('items:', '  Bad: { ac: +1', '  Ring:', '    dr: 5/-', '    $0'),
      );
      assert.ok(labels.includes('lasts') && labels.includes('ac') && !labels.includes('dr'));
      assert.equal(one('attack').detail, 'Changes attack rolls.');
      assert.equal(
        (await listAt(block('items:', '  Ring: { ac: +1, move s$0 }'))).taking('Move Silently'),
        'Ring: { ac: +1, Move Silently:  }',
      );
    });

    const values = [
      ['attack: +2 mo', 'morale', 'attack: +2 morale'],
      ['ac: +2 natural a', 'natural armour', 'ac: +2 natural armour'],
      ['damage: +1d6 fi', 'fire', 'damage: +1d6 fire'],
      ['attack: +2 morale w', 'when', 'attack: +2 morale when'],
      ['attack: +2 when not fl', 'flanking', 'attack: +2 when not flanking'],
      ['attack: +2 when target is he', 'Hexed', 'attack: +2 when target is Hexed'],
      ['attack: +2 when prone a', 'and', 'attack: +2 when prone and'],
      ['attack: +2 when weapon is li', 'light', 'attack: +2 when weapon is light'],
      ['when: hp < max h', 'max hp', 'when: hp < max hp'],
      ['saves: +max(1, caster l', 'caster level', 'saves: +max(1, caster level'],
      ['dr: 5/cold i', 'cold iron', 'dr: 5/cold iron'],
      ['dr: ', '5/magic', 'dr: 5/magic'],
      ['immune: [cold, mind-a', 'mind-affecting', 'immune: [cold, mind-affecting'],
      ['is: denied', 'denied dex', 'is: denied dex'],
      ['then: fat', 'fatigued', 'then: fatigued'],
      ['at end: gain he', 'Hexed', 'at end: gain Hexed'],
      ['type: lu', 'luck', 'type: luck'],
      ['cannot: ', 'cast', 'cannot: cast'],
      ['upgrades: Ju', 'Jump', 'upgrades: Jump'],
    ];
    for (const [typed, label, whole] of values) {
      it(`makes "${whole}" of "${typed}"`, async () => {
        const below = await listAt(block('features:', '  Mine:', `    ${typed}$0`) + OURS);
        assert.equal(below.taking(label), whole);
        assert.ok(below.one(label).detail);
        const beside = await listAt(block('features:', `  Mine: { will: +1, ${typed}$0`) + OURS);
        assert.equal(beside.taking(label), `Mine: { will: +1, ${whole}`);
      });
    }

    it('leaves Enter alone after a whole word, an indent, and in prose', async () => {
      for (const line of [
        '  $0',
        '  Mine: $0',
        '  Mine:\n    ac: +1 luck$0',
        '  Mine:\n    remind: It flees when $0',
      ])
        assert.deepEqual((await listAt(block('features:', line), false)).labels, [], line);
    });
  });
}

describe('Completion in a character block', () => {
  it('has the keys for defences, and their words', async () => {
    const { labels, one } = await listAt(ann('$0'));
    for (const key of ['dr', 'resist', 'immune', 'type', 'qualities'])
      assert.ok(labels.includes(key), key);
    assert.match(one('dr').detail, /^Damage reduction/);
    assert.equal((await listAt(ann('dr: 5/sil$0'))).taking('silver'), 'dr: 5/silver');
    assert.equal(
      (await listAt(ann('immune: cold, poi$0'))).taking('poison'),
      'immune: cold, poison',
    );
    assert.equal((await listAt(ann('type: Large un$0'))).taking('undead'), 'type: Large undead');
  });

  it("has the book's feats, features and items, the campaign's own first", async () => {
    assert.equal((await listAt(OURS + ann('feats: [$0]'))).labels[0], 'Stout');
    assert.equal((await listAt(OURS + ann('items: [el$0]'))).one('Elf Cloak').detail, '+5 Hide');
    assert.equal((await listAt(ann('features:', '  - eva$0'))).taking('Evasion'), '- Evasion');
    assert.equal(
      (await listAt(ann('qualities: scent, dark$0'))).taking('darkvision'),
      'qualities: scent, darkvision',
    );
  });
});

describe('A hover', () => {
  const hover = (text) => new Notes(text).hover();

  it("on a definition's name says all that it does, for how long, and what it replaces", async () => {
    const lines = [
      'conditions:',
      '  sha$0ken:',
      '    lasts: 2 rounds',
      '    is: dazed',
      '    will: -1 luck',
    ];
    assert.equal(
      await hover(rules(...lines)),
      '**shaken** · a condition, from note.md, in place of the built-in\n\n- Dazed\n- -1 Will (luck)\n- From dazed: cannot act\n\nIt lasts 2 rounds.',
    );
    assert.match(
      await hover(campaign(...lines)),
      /laid over the built-in[^]*-2 attack \(fear\)[^]*-1 Will/,
    );
  });

  it('on a key or a rule says what the key is for, and what that rule does', async () => {
    const block = (...lines) =>
      rules('features:', '  Mine:', ...lines.map((line) => `    ${line}`));
    assert.match(
      await hover(block('type: luck', 'for$0t: +2', 'when: not prone')),
      /Changes Fortitude saves.*\n\n- \+2 Fort \(luck\) unless prone$/,
    );
    assert.match(await hover(block('ac: [+1, +$02 dodge]')), /every AC.\n\n- \+2 AC \(dodge\)$/);
    assert.match(await hover(block('remind on Sp$0ot: Look up.')), /- On Spot: Look up$/);
    assert.match(
      await hover(block('la$0sts: 1 minute per level')),
      /Lasts 1 minute for each caster level/,
    );
    assert.match(await hover(block('d$0r:')), /For example, "dr: 5\/magic"/);
    assert.match(await hover(ann('d$0r: 5/magic')), /- Damage reduction 5\/magic$/);
  });

  it('words a test that is turned round', async () => {
    const said = async (test) =>
      (await hover(rules('feats:', `  Mi$0ne: { ac: +1 when ${test} }`))).split('- +1 AC ')[1];
    assert.equal(
      await said('not (weapon is light or weapon is natural)'),
      'unless the weapon is light or natural',
    );
    assert.equal(
      await said('prone and not (blinded or hp < 5)'),
      'when prone and it is not blinded and hp is at least 5',
    );
    assert.equal(
      await said('prone and not (blinded and Evasion)'),
      'when prone and (it is not blinded or it lacks Evasion)',
    );
  });

  it('keeps the text of a note as text', async () => {
    const notes = new Notes(
      rules(
        'items:',
        '  "[a]$0(command:x)":',
        '    about: "# <b>![i](http://a.b)"',
        '    remind: "1. `c` $(bug)"',
      ),
    );
    const { line, column } = notes.cursor;
    const bare = hoverMarkdown((await notes.view()).hover(line, column)).replace(/\\./g, '');
    assert.doesNotMatch(bare, /[[\]<>`#$!]|:\/\/|1\./);
  });
});

describe('A defined name', () => {
  const uses = [
    [ann('feats: [Dodge, Sto$0ut]'), 'Stout'],
    [ann('feats: Dodge and Weapon Fo$0cus (club)'), 'Weapon Focus'],
    [ann('features: [Improved Eva$0sion]'), 'Improved Evasion'],
    [ann('items:', '  - elf cl$0oak'), 'Elf Cloak'],
    [ann('type: Large Und$0ead (Incorporeal)'), 'undead'],
    [ann('qualities: Dark$0vision 60 ft., scent'), 'darkvision'],
    [ann('immune: [stun$0ned]'), 'stunned'],
    [character('name: Bo', 'weapons: { +1 flam$0ing club: 1d6 }'), 'flaming'],
    [ann() + roll('Ann: gain dazed, sha$0ken for 2 rounds'), 'shaken'],
    [ann() + roll('Ann: lose He$0xed => {-Hexed} @1.1-abc'), 'Hexed'],
    [ann() + roll('Ann: attack club vs Ann higher gr$0ound'), 'higher ground'],
    [rules('feats:', '  Mine: { ac: +1 when prone or flan$0king }'), 'flanking'],
    [rules('feats:', '  Mine:', '    at end: [lose He$0xed]'), 'Hexed'],
    [rules('feats:', '  Mine: { is: paraly$0sed }'), 'paralyzed'],
  ];
  for (const [text, name] of uses) {
    it(`is explained, and leads to its rule: ${/.*\$0.*/.exec(text)[0].replace('$0', '')}`, async () => {
      const notes = withLibrary(
        `//- campaign.md\n${campaign()}//- ours.md\n${OURS}//- note.md\n${text}`,
      );
      assert.ok((await notes.hover()).startsWith(`**${name}** · a`));
      const [{ path, span }] = (await notes.view()).language.definitions(
        notes.cursor.line,
        notes.cursor.column,
      );
      assert.ok(notes.disk.get(path).split('\n')[span.line].startsWith(`  ${name}:`));
      assert.equal(path === '/notes/ours.md', OURS.includes(name));
    });
  }

  it('is not part of a longer name that means something else', async () => {
    assert.equal(await new Notes(ann('features: [Superb Eva$0sion]')).hover(), undefined);
    assert.doesNotMatch(
      await new Notes(ann() + roll('Ann: gain dead$0 rat')).hover(),
      /a condition/,
    );
  });

  it("is the one that the character's system plays by", async () => {
    const notes = withLibrary(character('name: Bo', 'system: tier') + roll('Bo: gain blin$0ded'));
    const [{ path }] = (await notes.view()).language.definitions(
      notes.cursor.line,
      notes.cursor.column,
    );
    assert.equal(path, '/notes/library/tier.md');
  });

  it('is a symbol of its note and of the campaign', async () => {
    const notes = new Notes(
      rules('items:', '  Ring:', '    about: |', '      Old', '', '  Cloak: {}') +
        campaign('party: []', 'classes:', '  knight: {}'),
    );
    const { language } = await notes.view();
    assert.deepEqual(
      language.symbols().map(({ name, line, next }) => [name, line, next]),
      [
        ['Ring', 2, 5],
        ['Cloak', 6, 7],
        ['knight', 11, 12],
      ],
    );
    assert.deepEqual(
      language.campaignSymbols('clk').map(({ name }) => name),
      ['Cloak'],
    );
  });
});
