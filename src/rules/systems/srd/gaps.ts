// The figures of a monster that cannot be read. Each spoils only the rolls that need it.
import { printYaml, type Fault, type Field } from '../../contract/fields';
import type { SheetSection } from '../../contract/sheet';
import { ABILITIES, scoreField } from '../../d20/character/abilities';
import { isFormula, UNKNOWN } from './stat-text';

function isWithin({ path, severity }: Fault, field: Field): boolean {
  return severity === 'error' && field.path.every((part, at) => path[at] === part);
}

export function isMarkedUnknown({ written }: Field): boolean {
  return typeof written === 'string' && written.startsWith(UNKNOWN);
}

/** The figures that are written and cannot be used. Hit points have their own row. */
export function gapSections(gaps: ReadonlyMap<string, string>): SheetSection[] {
  const notes = [...gaps].flatMap(([key, gap]) => (key !== 'hp' && gap.includes('"') ? gap : []));
  const rows = [...new Set(notes)].map((note) => ({ label: 'Unknown', value: '?', note }));
  return rows.length > 0 ? [{ title: 'Not read', layout: 'list', rows }] : [];
}

export class Gaps {
  constructor(
    private readonly name: string,
    private readonly block: Field,
  ) {}

  /** Called once the block has been read. A bare `?` is no mistake, so its fault is dropped. */
  confine(): void {
    const { block } = this;
    const fields = [
      ...['hp', 'hit dice', 'ac', 'touch', 'flat-footed', 'cmb', 'cmd'].map((key) =>
        block.get(key),
      ),
      ...ABILITIES.map((ability) => scoreField(block, ability)),
    ];
    const faults = block.faults.flatMap((fault) => {
      const field = fields.find((each) => fault.on === 'value' && isWithin(fault, each));
      if (!field) return fault;
      return field.written === UNKNOWN ? [] : { ...fault, spoils: field.key };
    });
    block.faults.splice(0, Infinity, ...faults);
  }

  /** Why a figure cannot be used, if it cannot. */
  in(field: Field, what: string): string | undefined {
    const { name, block } = this;
    const isFaulty = block.faults.some((fault) => fault.on === 'value' && isWithin(fault, field));
    if (!field.present || !(isFaulty || isMarkedUnknown(field))) return undefined;
    const text = printYaml(field.written).replace(/^\? ?/, '');
    if (isFormula(text))
      return `What is given for ${name}'s ${what} is a formula, "${text}". Work it out, and give it in a character block.`;
    return text === ''
      ? `${name}'s ${what} is not given. Add it to the stat block, or to a character block.`
      : `${name}'s ${what} cannot be read from "${text}". Mend it where it is written.`;
  }
}
