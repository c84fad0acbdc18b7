import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { BuildValue } from '../../protocol';
import { AmountField } from './buttons-view';
import { useDesk } from './desk';
import { Fold } from './fold';
import type { Plays } from './plays';

const EXAMPLES: Readonly<Record<string, string>> = { skills: 'name: rank', spells: 'name: level' };

/** Every value of the character's block, including those that no row stands for. */
export function BuildView(): VNode | null {
  const { build, lists, sheet, plays } = useDesk();
  const { name } = sheet;
  if (build.length + lists.length === 0) return null;
  return (
    <Fold title="Build" look="build" folded count={build.length}>
      <ValueFields name={name} plays={plays} values={build} />
      <div class="buttons">
        {lists.map((key) => (
          <AmountField
            key={key}
            label={`Add to ${key}`}
            name={`Add to ${key}`}
            hint={EXAMPLES[key.toLowerCase()] ?? 'name'}
            onSend={(text) => plays.setValue({ name, path: [key], text })}
          />
        ))}
      </div>
    </Fold>
  );
}

/** An error that spoils one skill or weapon takes away its row, and so the way to its field. */
export function FaultsView(): VNode | null {
  const { build, sheet, plays } = useDesk();
  const faulty = build.filter(({ fault }) => fault !== undefined);
  if (faulty.length === 0) return null;
  return (
    <section class="problem faults" aria-label="Errors in the block">
      {[...new Set(faulty.map(({ fault }) => fault))].map((fault) => (
        <p key={fault}>{fault}</p>
      ))}
      <ValueFields name={sheet.name} plays={plays} values={faulty} />
    </section>
  );
}

interface Owner {
  readonly name: string;
  readonly plays: Plays;
}

export function ValueFields({
  values,
  ...owner
}: Owner & { values: readonly BuildValue[] }): VNode {
  return (
    <div class="fields">
      {values.map((value) => (
        <ValueField key={JSON.stringify(value.path)} value={value} {...owner} />
      ))}
    </div>
  );
}

/** Enter or leaving the field writes the value, and Escape takes the typing back. */
function ValueField({ value, name, plays }: Owner & { value: BuildValue }): VNode {
  const [draft, setDraft] = useState<string>();
  /** It stays in the field to be mended. Leaving the field with it there asks nothing more. */
  const [refused, setRefused] = useState<string>();
  /** The value as it stood when the typing began, so that an edit made since is not overwritten. */
  const began = useRef<BuildValue | undefined>(undefined);

  function reset(): void {
    began.current = undefined;
    setDraft(undefined);
    setRefused(undefined);
  }
  useLayoutEffect(() => {
    if (refused !== undefined) reset();
  }, [value.text]);

  async function write(field: HTMLInputElement): Promise<void> {
    const [was, text] = [began.current, field.value];
    if (!was) return;
    began.current = undefined;
    const change = { name, path: was.path, was: was.text, text };
    if (text.trim() === was.text || (await plays.setValue(change))) {
      if (field.value === text) reset();
      return;
    }
    began.current ??= value;
    setRefused(text);
    if (document.hasFocus()) field.focus();
  }

  return (
    <label>
      <span>{value.label}</span>
      <input
        value={draft ?? value.text}
        aria-invalid={draft === undefined ? value.fault !== undefined : draft === refused}
        autocomplete="off"
        spellcheck={false}
        onInput={({ currentTarget }) => {
          began.current ??= value;
          setDraft(currentTarget.value);
        }}
        onBlur={({ currentTarget }) =>
          currentTarget.value === refused ? reset() : void write(currentTarget)
        }
        onKeyDown={({ key, isComposing, currentTarget }) => {
          if (key === 'Enter' && !isComposing) void write(currentTarget);
          if (key === 'Escape') reset();
        }}
      />
    </label>
  );
}
