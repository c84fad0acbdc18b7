// A rule system made from a declaration.
import { keyOf } from '../../record/names';
import { capitalised } from '../../record/prose';
import { EffectNames } from '../common/effects/active-effects';
import type { RuleSystem, Rules, StarterBlock } from '../contract/system';
import type { Declaration, Declared } from '../language/declaration';
import { seconds, SECONDS_IN } from '../../record/duration';
import { MechanicsIndex } from './mechanics-index';
import { fieldsOf, readBuild } from './play/build';
import { compiledCharacter } from './play/character';
import { plainDiceWith } from './play/plain-dice';
import { DECLARED_HEADINGS, declaredWords, MONSTER, withSituations } from './words';

/** What is known of a system before its declaration is read. */
type Heading = Pick<Declaration, 'name' | 'title' | 'about' | 'monsterKeys'>;

function starterOf(
  { example, attack }: Declaration,
  { stats, checks }: MechanicsIndex,
): StarterBlock {
  const usual = stats.map(
    ({ name, usual: [first] = [] }) =>
      `${name}: <${typeof first?.formula === 'number' ? first.formula : 0}>`,
  );
  const check = checks.find(({ needs, name }) => !needs && name !== 'initiative');
  const hasTarget =
    check?.vs ??
    check?.under ??
    (check?.bands ?? []).filter(({ passes }) => passes !== undefined).length > 1;
  const isPool = check?.roll?.some(({ formula }) => /[<>]/.test(String(formula)));
  return {
    lines: example ?? usual,
    check: check ? `${check.name}${hasTarget ? '' : ` vs ${isPool ? 1 : 10}`}` : '1d20 vs 10',
    attack: attack ? 'attack' : '1d20',
  };
}

/** `read` is called when the system is first played, so that one which nobody plays costs nothing. */
export function declaredSystem(
  { name, title, about, monsterKeys }: Heading,
  read: () => Declared,
): RuleSystem {
  let known: (Declared & { index: MechanicsIndex }) | undefined;
  const own = (): NonNullable<typeof known> => {
    if (known) return known;
    const declared = read();
    return (known = { ...declared, index: new MechanicsIndex(declared.declaration) });
  };
  const systemFor = (isMonster: boolean, monsters?: RuleSystem['monsters']): RuleSystem => ({
    name,
    title,
    about,
    family: name,
    stock: isMonster || undefined,
    monsters,
    definitions: [...DECLARED_HEADINGS, 'stats', 'values', 'pools', 'checks', 'weapons'],
    options: [],
    buildCounters: [],
    declared: own,
    get starter(): StarterBlock {
      return starterOf(own().declaration, own().index);
    },
    get fields(): string[] {
      return fieldsOf(own().declaration, own().index);
    },
    get glossary(): Record<string, string> {
      const { stats, checks, mechanics } = own().index;
      const named = [...stats, ...mechanics.values, ...checks].map(
        (each) =>
          [keyOf(each.name), each.about ?? capitalised(each.aliases?.[0] ?? each.name)] as const,
      );
      return {
        ...Object.fromEntries(named),
        attack: 'The attack bonus, as the block gave it',
        magic: "The weapon's enhancement",
      };
    },
    vocabulary() {
      const { declaration, library } = own();
      const rests = declaration.rests.map(
        (rest) => [keyOf(rest.name), seconds(rest.takes) / SECONDS_IN.hour] as const,
      );
      const situations = library.flatMap((each) =>
        each.section === 'situations' ? each.name : [],
      );
      return withSituations(
        declaredWords(
          declaration.health,
          Object.fromEntries(rests),
          (declaration.attack?.bands ?? []).map((band) => band.name),
        ),
        situations,
      );
    },
    rules({ book, mechanics }): Rules {
      const [{ declaration }, index] = [own(), new MechanicsIndex(mechanics)];
      const names = new EffectNames(book, index.weapons);
      return {
        fields: fieldsOf(declaration, index),
        verbs: plainDiceWith(book),
        compile: (character, block) =>
          compiledCharacter({
            name: character,
            declaration,
            index,
            isMonster,
            build: readBuild(block, declaration, index, names),
          }),
      };
    },
  });
  return systemFor(false, { system: systemFor(true), keys: [MONSTER, ...monsterKeys] });
}
