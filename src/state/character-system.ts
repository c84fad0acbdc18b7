// The system that a character plays by.
import { Field, printYaml } from '../rules/contract/fields';
import type { RuleSystem } from '../rules/contract/system';
import { readSystem } from '../rules/systems/registry';
import type { Character } from './character';
import type { Settings } from './settings';

const namedSystems = new WeakMap<Settings, WeakMap<object, RuleSystem>>();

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
  const known = namedSystems.get(settings) ?? new WeakMap<object, RuleSystem>();
  const system = known.get(data) ?? systemIn(new Field(data), settings);
  namedSystems.set(settings, known.set(data, system));
  return system;
}
