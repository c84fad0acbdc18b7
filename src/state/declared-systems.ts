// The systems that a campaign's `system` blocks declare.
import { baseName } from '../notes/paths';
import { keyOf } from '../record/names';
import { findName, printYaml, type Field } from '../rules/contract/fields';
import type { RuleSystem } from '../rules/contract/system';
import { readSystemBlock } from '../rules/declared/read/system';
import { declaredSystem } from '../rules/declared/system';
import type { Declared } from '../rules/language/declaration';
import { BUILT_IN } from '../rules/systems/shipped';
import type { DefiningBlock, OwnDefinition } from './house-rules';

const LONGEST_LINEAGE = 20;

/** The blocks by their names. One that has no name of its own is marked and left out. */
function byName(blocks: readonly DefiningBlock[]): Map<string, DefiningBlock> {
  const named = new Map<string, DefiningBlock>();
  const taken = BUILT_IN.flatMap(({ name, family }) => [name, family]);
  for (const block of blocks) {
    const field = block.root.get('name');
    const name = keyOf(field.text() ?? '');
    const first = named.get(findName(name, named.keys()) ?? '');
    if (!/^[\p{L}\p{N}][\p{L}\p{M}\p{N} '-]{0,39}$/u.test(name))
      field.error('A system needs a name of letters and digits, as in "name: embers".');
    else if (findName(name, taken))
      field.error(`"${name}" is built in. Choose another name, or change it from a rules block.`);
    else if (!first) named.set(name, block);
    else if (printYaml(first.root.written) !== printYaml(block.root.written))
      field.warn(`${name} is also declared in ${baseName(first.path)}, and that one counts.`, {
        code: 'bad-value',
      });
  }
  return named;
}

/** Reading them marks their faults. */
export function declareSystems(blocks: readonly DefiningBlock[]): {
  systems: RuleSystem[];
  definitions: OwnDefinition[];
} {
  const named = byName(blocks);
  const read = new Map<string, Declared>();
  const definitions: OwnDefinition[] = [];

  const parentOf = (field: Field, heirs: readonly string[]): Declared | undefined => {
    const typed = field.text();
    if (typed === undefined) return undefined;
    const builtIn = BUILT_IN.find(({ name }) => findName(typed, [name]));
    if (builtIn?.declared) return builtIn.declared();
    const name = findName(typed, named.keys());
    const block = named.get(name ?? '');
    if (builtIn)
      field.error(
        `${builtIn.title} is not written as a system block, so it cannot be extended. Change it from a rules block.`,
      );
    else if (name === undefined || !block)
      field.unknown(typed, 'a declared system', [
        ...named.keys(),
        ...BUILT_IN.flatMap((each) => (each.declared ? each.name : [])),
      ]);
    else if (heirs.includes(name))
      field.error(
        `This is a cycle: ${[...heirs.slice(heirs.indexOf(name)), name].join(' extends ')}.`,
      );
    else if (heirs.length > LONGEST_LINEAGE)
      field.error(`This begins a chain of more than ${LONGEST_LINEAGE} systems.`);
    else return declare(name, block, heirs);
    return undefined;
  };
  const declare = (name: string, block: DefiningBlock, heirs: readonly string[]): Declared => {
    const known = read.get(name);
    if (known) return known;
    const { own, ...declared } = readSystemBlock(
      block.root,
      name,
      parentOf(block.root.get('extends'), [...heirs, name]),
    );
    definitions.push(...own.map((each) => ({ ...each, block, family: name })));
    read.set(name, declared);
    return declared;
  };
  const systems = [...named].map(([name, block]) => {
    const declared = declare(name, block, []);
    return declaredSystem(declared.declaration, () => declared);
  });
  return { systems, definitions };
}
