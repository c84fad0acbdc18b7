import type { VNode } from 'preact';
import type { Control } from '../protocol';

/** What the field whose `list` is this id offers. */
export function ChoiceList({
  id,
  choices,
}: { id: string } & Pick<Control, 'choices'>): VNode | null {
  if (!choices?.length) return null;
  return (
    <datalist id={id}>
      {choices.map(({ label, detail }) => (
        <option value={label}>{detail}</option>
      ))}
    </datalist>
  );
}
