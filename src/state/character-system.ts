// The system that a character plays by.
import { isSameList } from '../record/same-list';
import { Field, printYaml } from '../rules/contract/fields';
import type { RuleSystem } from '../rules/contract/system';
import { readSystem } from '../rules/systems/registry';
import type { Character } from './character';
import type { Settings } from './settings';

/** By block, since an edit to a rule makes new settings with the same systems. */
const namedSystems = new WeakMap<
  object,
  Pick<Settings, 'system' | 'systems'> & { named: RuleSystem }
>();

/** A system that has monsters of its own knows one by a key of its block. */
export function systemIn(block: Field, settings: Settings): RuleSystem {
  const system = readSystem(block.get('system'), settings.systems) ?? settings.system;
  const isMonster = system.monsters?.keys.some(
    (key) => !/^(?:no|false|)$/i.test(printYaml(block.get(key).written)),
  );
  return (isMonster && system.monsters?.system) || system;
}

export function systemOf(character: Character, settings: Settings): RuleSystem {
  if (character.printed)
    return character.printed.system.monsters?.system ?? character.printed.system;
  const { data } = character.source;
  const { system, systems } = settings;
  let known = namedSystems.get(data);
  if (known?.system !== system || !isSameList(known.systems, systems))
    namedSystems.set(
      data,
      (known = { system, systems, named: systemIn(new Field(data), settings) }),
    );
  return known.named;
}
