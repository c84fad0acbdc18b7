// What a block can say that reads well, and does not do what the GM meant.
import { printYaml, type Field } from '../../contract/fields';
import { named, type Catalogue } from './catalogue';

export function warnOfMisplaced(block: Field, { skills, weapons }: Catalogue): void {
  for (const entry of block.entries()) {
    const skill = skills.find(entry.key);
    // `Profession: baker` describes someone.
    if (!skill || skill.name === skill.family) continue;
    const message = `${skill.name} counts as a skill only when it is indented under "skills".`;
    entry.warn(message, { on: 'key', code: 'unknown-key' });
  }
  const listed = block.get('weapons');
  for (const entry of listed.entries()) {
    const [name, bonus] = [entry.key, printYaml(entry.written)];
    if (!/^\+[1-5]$/.test(bonus) || !named(weapons, name)) continue;
    if (!printYaml(listed.written).includes(`${name} ${bonus}`)) continue;
    const message = `This reads as an attack bonus of ${bonus} in all. Write "${name}: ${bonus}" for that, or "${bonus} ${name}" for a magic weapon.`;
    entry.warn(message, { code: 'bad-value' });
  }
}
