import type { VNode } from 'preact';
import { stampText, workingText } from '../../views/sheet-text';
import { useDesk } from './desk';
import { Fold } from './fold';
import { send } from './host';

export function RecentView(): VNode | null {
  const { recent, sheet } = useDesk();
  if (recent.length === 0) return null;
  const own = `${sheet.name}: `;
  return (
    <Fold title="Recent rolls" look="list recent" count={recent.length}>
      <ol class="rows">
        {recent.map(({ uri, line, request, record }) => (
          <li class="row" key={stampText(record)}>
            <button
              class="face"
              role="link"
              title="Go to this line"
              onClick={() => send({ kind: 'reveal', uri, line })}
            >
              <span class="name">
                <span class="label">
                  {request.startsWith(own) ? request.slice(own.length) : request}
                </span>{' '}
                <span class="note">{workingText(record)}</span>
              </span>
              {record.verdict && (
                <span class={`chip verdict ${record.verdict}`}>{record.verdict}</span>
              )}
              <span class="value">{(record.kept ?? record.sum)?.total}</span>
            </button>
          </li>
        ))}
      </ol>
    </Fold>
  );
}
