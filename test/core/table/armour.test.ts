import { character, Notes } from '../fixture';

const wearing = (armour) =>
  new Notes(character('name: Cy', 'classes: { fighter: 1 }', `armour: ${armour}`));

describe('A suit and a shield under one key', () => {
  for (const [armour, ac] of [
    ['full plate and heavy shield', 10 + 8 + 2],
    ['+1 full plate, heavy steel shield', 10 + 9 + 2],
    ['[heavy steel shield, +1 full plate]', 10 + 9 + 2],
    ['chain shirt + buckler', 10 + 4 + 1],
    ['chain shirt with a +1 buckler', 10 + 4 + 2],
    ['leather, studded', 10 + 3],
  ]) {
    it(`gives AC ${ac} for ${armour}`, () => wearing(armour).has('Cy', { ac }));
  }

  it('is an error with anything else beside them', () =>
    wearing('full plate, heavy shield, ring of protection').onlyProblem(/the rest under "items"/));
});
