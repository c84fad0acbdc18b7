import assert from 'node:assert/strict';
import { near, THEN_ONES } from '../fixture';
import { everyTotal, hoverOn, kara, share, tam } from './heroes';

const RAY = 'Kara: cast Scorching Ray power 3';

function shown(hover, row) {
  return Number(new RegExp(`\\| ${row} \\| ([\\d.]+)%`).exec(hover)[1]) / 100;
}

describe('A Tier casting check', () => {
  it('is followed by the fatigue check', async () => {
    await kara().writes(
      RAY,
      [15, 3, 3, 3, 1, 2, 3, 4],
      '[15] + 3 tier + 3 int = 21 success "power 3, save DC 17"',
      '  fatigue => [3, 3, 3] = 9 success "works, tiring" {fatigue +1}',
      '  effect => [1, 2, 3, 4] fire = 10',
    );
  });

  for (const [die, power, save] of [
    [8, 1, 10],
    [11, 1, 13],
    [12, 2, 14],
    [20, 3, 22],
  ]) {
    it(`gives power ${power} of 3 and save DC ${save} for a margin of ${die - 8}`, async () => {
      assert.match(
        await kara().say(RAY, die, 9, 9, 9, THEN_ONES),
        new RegExp(`"power ${power}, save DC ${save}"`),
      );
    });
  }

  it('tires the caster even when it fails', async () => {
    assert.match(
      await kara().say(RAY, 7, 3, 3, 3),
      /= 13 failure\n.*"miscast, tiring" \{fatigue \+1\}/,
    );
  });

  it('needs a declared power, and a spell level that the class has reached', async () => {
    await kara().refuses('Kara: cast Sleep', /Declare a power level/);
    await kara().refuses('Kara: cast Fireball level 3 power 1', /no level 3 spells as a wizard/);
  });

  it("is Rollbook's own, says so, and can be overridden", async () => {
    const hover = await hoverOn(kara(), RAY);
    assert.match(hover, /Rollbook's own; "casting bonus"/);
    assert.match(hover, /Rollbook's own; "casting dc".*"casting dc a level"/);
    near(await kara().chance(RAY), 13 / 20);
    near(await kara('casting dc: 15, casting dc a level: 1').chance(RAY), 10 / 20);
    near(await kara('casting bonus: spellcraft').chance(RAY), 17 / 20);
  });

  for (const [feat, levels, scales] of [
    ['Empower', 2, true],
    ['Enlarge', 1, true],
    ['Extend', 1, true],
    ['Maximize', 3, true],
    ['Widen', 3, true],
    ['Quicken', 4, false],
    ['Silent', 1, false],
    ['Still', 1, false],
    ['Heighten', 0, false],
  ] as const) {
    it(`is ${2 * levels} harder with ${feat}, which ${scales ? 'also raises' : 'spares'} the fatigue check`, async () => {
      const [request, needed] = [`${RAY} ${feat} anyway`, 5 + (scales ? levels : 0)];
      near(await kara().chance(request), (13 - 2 * levels) / 20);
      assert.match(await kara().say(request, 20, 1, 1, needed - 2, THEN_ONES), /works/);
      assert.match(await kara().say(request, 20, 1, 1, needed - 3), /fizzles/);
    });
  }

  it("takes metamagic before a spell's name, and needs the feat", async () => {
    near(await kara().chance('Kara: cast empowered Scorching Ray power 3 anyway'), 9 / 20);
    near(await kara().chance('Kara: cast Silent Image power 1'), 15 / 20);
    near(await kara().chance('Kara: cast stilled Silent Image power 1 anyway'), 13 / 20);
    await kara().refuses(`${RAY} empowered`, /does not have Empower Spell/);
  });
});

describe('A Tier fatigue check', () => {
  for (const [options, total, result, fatigue] of [
    ['', 4, 'fizzles', 0],
    ['', 5, 'works, tiring', 1],
    ['', 9, 'works, tiring', 1],
    ['', 10, 'works, no fatigue', 0],
    ['fizzles tire: yes', 4, 'fizzles', 1],
    ['free cast: twice the spell level', 6, 'works, tiring', 1],
    ['free cast: twice the spell level', 7, 'works, no fatigue', 0],
  ] as const) {
    it(`of ${total} against 5 reads "${result}"${options && ` with ${options}`}`, async () => {
      const notes = kara(options);
      // The casting check reaches only power 1, and the declared 3 still counts.
      assert.match(await notes.say(RAY, 8, 1, 1, total - 2, THEN_ONES), new RegExp(`"${result}"`));
      await notes.has('Kara', { fatigue });
    });
  }

  for (const [name, sides] of Object.entries({
    wizard: 10,
    sorcerer: 10,
    cleric: 10,
    druid: 10,
    bard: 8,
    paladin: 6,
    ranger: 6,
    fighter: 4,
  })) {
    it(`rolls a d${sides} a tier for a ${name}`, async () => {
      const notes = tam('tier: 2', `classes: { ${name}: 5 }`);
      const request = 'Tam: cast Charm level 1 power 1';
      assert.match(await notes.say(request, 20, sides + 1, 1), new RegExp(`shows 1 to ${sides},`));
      assert.match(await notes.say(request, 20, sides, 1), /fatigue => /);
    });
  }

  it('uses the class that casts, and d4s for a ritual', async () => {
    const notes = tam('classes: { wizard: 1, bard: 2 }');
    const request = 'Tam: cast Light level 0 power 1';
    await notes.refuses(request, /"as wizard" or "as bard"/);
    assert.match(await notes.say(`${request} as bard`, 20, 9), /shows 1 to 8,/);
    assert.match(await notes.say(`${request} as ritual`, 20, 9), /shows 1 to 4,/);
  });

  it('loses a point of its penalty every eight hours, whatever the caster does', async () => {
    const notes = kara();
    await notes.say('Kara: adjust fatigue +3');
    assert.match(await notes.say(RAY, 10, 9, 9, 9, THEN_ONES), /- 3 fatigue = 24/);
    for (const [request, fatigue] of [
      ['wait 5 hours', 3],
      ['wait 3 hours', 2],
      ['Kara: rest 8 hours', 1],
      ['wait 3 days', 0],
      ['Kara: adjust fatigue +1', 1],
      ['wait 7 hours', 1],
    ]) {
      await notes.say(request);
      await notes.has('Kara', { fatigue });
    }
  });
});

describe('The hover of a Tier cast', () => {
  it('gives the chances to work and to tire, as every fall of the dice does', async () => {
    for (const [power, fatigue] of [
      [1, 0],
      [3, 0],
      [5, 4],
      [9, 2],
    ]) {
      const notes = kara();
      if (fatigue > 0) await notes.say(`Kara: adjust fatigue +${fatigue}`);
      const falls = everyTotal(20).flatMap((die) =>
        everyTotal(10, 10, 10).map((dice) => [die + 6 - 14, dice - fatigue]),
      );
      const needed = 2 + power;
      const hover = await hoverOn(notes, `Kara: cast Scorching Ray power ${power}`);
      for (const [row, test] of [
        ['The spell works', ([margin, dice]) => margin >= 0 && dice >= needed],
        [
          `It works at power ${power}`,
          ([margin, dice]) => margin >= 0 && Math.max(1, margin / 2) >= power && dice >= needed,
        ],
        ['Kara tires', ([, dice]) => dice >= needed && dice < 2 * needed],
      ])
        near(shown(hover, row), share(falls, test), 0.00051);
    }
  });

  it('leaves 91.6% of level 2 spells at power 3 free, or 98% by the other reading', async () => {
    for (const [reading, free] of [
      ['twice both', 0.916],
      ['twice the spell level', 0.98],
    ] as const)
      near(
        shown(await hoverOn(kara(`fizzles tire: yes, free cast: ${reading}`), RAY), 'Kara tires'),
        1 - free,
      );
  });
});
