import assert from 'node:assert/strict';
import { character, THEN_ONES } from '../fixture';
import { kara, tam } from './heroes';

const BRON = character('name: Bron', 'tier: 3', 'classes: { cleric: 3 }');

describe('Tier, as a GM types it', () => {
  it('hands out wounds and fatigue, and takes neither below 0', async () => {
    const notes = kara();
    for (const line of ['take 2 wounds', 'gain 1 wound', 'take 2 fatigue', 'regain 1 fatigue'])
      await notes.say(`Kara: ${line}`);
    await notes.has('Kara', { wounds: 3, fatigue: 1 });
    for (const line of ['adjust wounds -9', 'lose 4 fatigue', 'take 1 wound', 'adjust fatigue +1'])
      await notes.say(`Kara: ${line}`);
    await notes.has('Kara', { wounds: 1, fatigue: 1 });
  });

  it('has no hit points to adjust, and no feats to buy', async () => {
    await tam('hp: 9').onlyProblem(/^warning .*Tier has no hit points/);
    assert.match(await kara().say('Kara: adjust hp -3'), /refused: Tier has no hit points/);
    assert.match(await kara().say('Kara: buy Hard to Kill'), /refused: Feats cost nothing/);
  });

  it('reads a caster level as the power level', async () => {
    const played = await kara().say(
      'Kara: cast Scorching Ray caster level 3',
      20,
      9,
      9,
      9,
      THEN_ONES,
    );
    assert.match(played, /"power 3, save DC 22"/);
  });

  it('overcomes each target of one casting', async () => {
    const request = 'Kara: cast Grease power 1 on Ogre 1, Ogre 2';
    const played = await kara().say(request, 8, 9, 9, 9, 8, 7);
    assert.match(
      played,
      /overcome Ogre 1: Ref .* DC 12 => .* = 10 success "Ogre 1 fails the save"/,
    );
    assert.match(played, /overcome Ogre 2: Ref .* DC 12 => .* = 9 failure "Ogre 2 saves"/);
  });

  it('lets a player roll their own save', async () => {
    const played = await kara('', BRON).say('Kara: cast Sleep power 1 on Bron', 8, 9, 9, 9, 11);
    assert.match(played, /Bron: Will vs Kara's Sleep .* DC 12 => \[11\] \+ 1 base = 12 success/);
  });

  it('heals the target of a Cure spell, unless it fizzles', async () => {
    const notes = kara('', BRON);
    const request = 'Bron: cast Cure Moderate Wounds level 2 power 3 on Kara';
    await notes.say('Kara: take 3 wounds');
    await notes.say(request, 20, 1, 1, 1);
    await notes.has('Kara', { wounds: 3 });
    assert.match(await notes.say(request, 15, 9, 9, 9, 1, 1), /Kara: regain 2d8\+2/);
    await notes.has('Kara', { wounds: 1 });
  });

  it("finds a 3.5 monster's Spot when asked for its Perception", async () => {
    const played = await kara().say('Kara: Stealth vs Ogre: Perception', 9);
    assert.match(played, /= 11 vs 10 taken \+ 2 spot = 12 failure/);
  });

  it('soaks against a DC, and defends by any spelling', async () => {
    assert.match(await kara().say('Kara: soak vs 7', 2, 2, 2), /= 8 success/);
    assert.match(await kara().say('Kara: defense vs 14', 10), /= 14 success/);
  });
});
