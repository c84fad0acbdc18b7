import type { VNode } from 'preact';
import { useId, useRef } from 'preact/hooks';
import type { Control, SheetRow } from '../../protocol';
import { ChoiceList } from '../choice-list';
import { aim } from './aim';
import { useDesk } from './desk';
import { leaveField } from './keys';

const SHORTCUTS: Partial<Record<Control['purpose'], string>> = { harm: 'D', heal: 'H' };

export function ButtonsView({ row }: { row: SheetRow }): VNode | null {
  const desk = useDesk();
  const { sheet, plays } = desk;
  const play = (control: Control, amount?: string): Promise<boolean> =>
    plays.play(sheet.name, aim(control, desk, amount));
  if (!row.buttons?.length) return null;
  return (
    <div class="buttons">
      {row.buttons.map(({ label, ...control }) =>
        control.purpose === 'rest' ? (
          <RestButton key={label} row={row} control={control} />
        ) : control.afterAmount !== undefined ? (
          <AmountField
            key={label}
            label={label}
            name={`${label}: ${row.label}`}
            hint={control.example}
            choices={control.choices}
            shortcut={SHORTCUTS[control.purpose]}
            onSend={(amount) => play(control, amount)}
          />
        ) : (
          <button
            key={label}
            class="button"
            aria-label={`${label}: ${row.label}`}
            title={`${sheet.name}: ${aim(control, desk).phrase}`}
            onClick={() => void play(control)}
          >
            {label}
          </button>
        ),
      )}
    </div>
  );
}

function RestButton({ row, control }: { row: SheetRow; control: Control }): VNode {
  const { sheet, plays, restsWithParty, questionBeforeRest } = useDesk();
  const request = `${restsWithParty ? 'party' : sheet.name}: ${control.phrase}`;
  const label = restsWithParty ? 'Party rest' : 'Rest';
  return (
    <button
      class="button"
      aria-label={`${label}: ${row.label}`}
      title={request}
      onClick={() =>
        questionBeforeRest === undefined
          ? plays.follow(request)
          : plays.askFirst(questionBeforeRest, 'Rest anyway', request)
      }
    >
      {label}
    </button>
  );
}

interface Amount extends Pick<Control, 'choices'> {
  readonly label: string;
  /** For a screen reader, which meets it without its row. */
  readonly name: string;
  /** Given when it takes words, which need more room than a number. */
  readonly hint?: string;
  readonly shortcut?: string;
  readonly onSend: (amount: string) => Promise<boolean>;
}

/** A refused amount stays in the field, to be mended. */
export function AmountField({ label, name, hint, choices, shortcut, onSend }: Amount): VNode {
  const list = useId();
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
        list={choices?.length ? list : undefined}
        placeholder={hint ?? '#'}
        autocomplete="off"
        spellcheck={false}
        onKeyDown={({ key, isComposing }) => key === 'Enter' && !isComposing && void submit()}
      />
      <ChoiceList id={list} choices={choices} />
    </span>
  );
}
