// Any fight of a forecast, as the records that it would have written.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Column, ToForecast } from '../../protocol';
import { withoutStamps } from '../../views/sheet-text';

interface Props {
  readonly columns: readonly Column[];
  readonly sample?: Extract<ToForecast, { kind: 'sample' }>;
  readonly read: (column: number, fight: number) => void;
}

function SampleLine({ line }: { line: string }): JSX.Element {
  const [request = ''] = line.split(' =>');
  return (
    <span class={request === 'next turn' ? 'turn' : undefined}>
      <b>{request}</b>
      {line.slice(request.length)}
    </span>
  );
}

export function Samples({ columns, sample, read }: Props): JSX.Element {
  const [chosen, setChosen] = useState(0);
  const [typed, setTyped] = useState('1');
  const at = chosen < columns.length ? chosen : 0;
  const { samples = [], fights = 0 } = columns[at] ?? {};
  const submit = (event: Event): void => {
    event.preventDefault();
    read(at, Number(typed));
  };
  return (
    <>
      <form class="controls" onSubmit={submit}>
        {columns.length > 1 && (
          <select
            aria-label="Whose fights"
            value={at}
            onChange={({ currentTarget }) => setChosen(Number(currentTarget.value))}
          >
            {columns.map(({ label }, index) => (
              <option key={index} value={index}>
                {label}
              </option>
            ))}
          </select>
        )}
        {samples.map(({ fight, about }) => (
          <button key={about} type="button" class="button" onClick={() => read(at, fight)}>
            {about}
          </button>
        ))}
        <input
          type="number"
          min="1"
          max={fights}
          required
          aria-label="The number of a fight"
          value={typed}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
        <button class="button">Read</button>
      </form>
      {sample &&
        ('error' in sample.reply ? (
          <p class="problem">{sample.reply.error}</p>
        ) : (
          <>
            <h3>
              Fight {sample.fight}
              {columns.length > 1 && `, ${columns[sample.column]?.label ?? ''}`}
            </h3>
            <pre class="sample" tabIndex={0} aria-label={`The records of fight ${sample.fight}`}>
              {sample.reply.lines.map((line, key) => (
                <SampleLine key={key} line={withoutStamps(line)} />
              ))}
            </pre>
          </>
        ))}
    </>
  );
}
