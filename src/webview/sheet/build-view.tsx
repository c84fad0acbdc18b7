import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { BuildValue } from '../../protocol';
import { useDesk } from './desk';
import { Fold } from './fold';

/** Every value of the character's block, including those that no row stands for. */
export function BuildView(): VNode | null {
  const { build } = useDesk();
  if (build.length === 0) return null;
  return (
    <Fold title="Build" look="build" folded count={build.length}>
      <ValueFields values={build} />
    </Fold>
  );
}

export function ValueFields({ values }: { values: readonly BuildValue[] }): VNode {
  return (
    <div class="fields">
      {values.map((value) => (
        <ValueField key={JSON.stringify(value.path)} value={value} />
      ))}
    </div>
  );
}

/** Enter or leaving the field writes the value, and Escape takes the typing back. */
function ValueField({ value }: { value: BuildValue }): VNode {
  const { sheet, plays } = useDesk();
  const [draft, setDraft] = useState<string>();
  /** The value as it stood when the typing began, so that an edit made since is not overwritten. */
  const began = useRef<BuildValue | undefined>(undefined);

  async function write(text: string): Promise<void> {
    const was = began.current;
    if (!was) return;
    began.current = undefined;
    if (text.trim() !== was.text) await plays.setValue(sheet.name, was, text);
    setDraft((now) => (now === text ? undefined : now));
  }

  return (
    <label>
      <span>{value.label}</span>
      <input
        value={draft ?? value.text}
        autocomplete="off"
        spellcheck={false}
        onInput={({ currentTarget }) => {
          began.current ??= value;
          setDraft(currentTarget.value);
        }}
        onBlur={({ currentTarget }) => void write(currentTarget.value)}
        onKeyDown={({ key, isComposing, currentTarget }) => {
          if (key === 'Enter' && !isComposing) void write(currentTarget.value);
          if (key !== 'Escape') return;
          began.current = undefined;
          setDraft(undefined);
        }}
      />
    </label>
  );
}
