import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { SheetRow } from '../../protocol';
import { aim, takesAmount, withAmount } from './aim';
import { useDesk } from './desk';
import { leaveField } from './keys';

/** Every system takes harm and healing with these verbs. */
const SHORTCUTS: readonly (readonly [RegExp, string])[] = [
  [/^take # damage$/, 'D'],
  [/^regain #/, 'H'],
];

export function ButtonsView({ row }: { row: SheetRow }): VNode | null {
  const { sheet, plays, target, targets } = useDesk();
  const play = (phrase: string): Promise<boolean> =>
    plays.play(sheet.name, aim(row, phrase, target, targets));
  if (!row.buttons?.length) return null;
  return (
    <div class="buttons">
      {row.buttons.map(({ label, request }) =>
        takesAmount(request) ? (
          <AmountField
            key={label}
            label={label}
            name={`${label}: ${row.label}`}
            shortcut={SHORTCUTS.find(([verb]) => verb.test(request))?.[1]}
            onSend={(amount) => play(withAmount(request, amount))}
          />
        ) : (
          <button
            key={label}
            class="button"
            aria-label={`${label}: ${row.label}`}
            title={`${sheet.name}: ${request}`}
            onClick={() => void play(request)}
          >
            {label}
          </button>
        ),
      )}
    </div>
  );
}

interface Amount {
  readonly label: string;
  /** For a screen reader, which meets it without its row. */
  readonly name: string;
  /** Given when it takes words, which need more room than a number. */
  readonly hint?: string;
  readonly shortcut?: string;
  readonly onSend: (amount: string) => Promise<boolean>;
}

/** A refused amount stays in the field, to be mended. */
export function AmountField({ label, name, hint, shortcut, onSend }: Amount): VNode {
  const field = useRef<HTMLInputElement>(null);
  async function submit(): Promise<void> {
    const input = field.current;
    if (!input) return;
    const amount = input.value;
    if (amount.trim() === '') return input.focus();
    if (!(await onSend(amount)) || input.value !== amount) return;
    input.value = '';
    if (document.activeElement === input && document.hasFocus()) leaveField();
  }
  return (
    <span
      class={hint === undefined ? 'amount' : 'amount words'}
      title={`Type, then press Enter${shortcut === undefined ? '' : `. ${shortcut} comes here`}`}
    >
      <button class="button" tabIndex={-1} onClick={() => void submit()}>
        {label}
      </button>
      <input
        ref={field}
        aria-label={name}
        aria-keyshortcuts={shortcut}
        placeholder={hint ?? '#'}
        autocomplete="off"
        spellcheck={false}
        onKeyDown={({ key, isComposing }) => key === 'Enter' && !isComposing && void submit()}
      />
    </span>
  );
}
