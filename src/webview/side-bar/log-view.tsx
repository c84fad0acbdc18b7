import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { LogEntry } from '../../protocol';
import { logLine, takeBackRequest } from '../../views/log-line';
import { walkRows } from './arrow-keys';
import { host } from './host';
import { useAsking } from './refusal';

export function LogView({ log, earlier }: { log: readonly LogEntry[]; earlier: number }): VNode {
  const scroller = useRef<HTMLDivElement>(null);
  const newest = log.at(-1);
  // The scroller runs from the bottom up, so 0 is its newest end.
  useLayoutEffect(() => scroller.current?.scrollTo(0, 0), [newest && keyOf(newest)]);

  if (log.length === 0) {
    return (
      <p class="hint quiet">
        Nothing has been rolled yet. Click a save above, play a line in a <code>roll</code> block,
        or <a href="command:rollbook.newSession">begin a session</a>.
      </p>
    );
  }
  // Older records keep their offers as lenses in the note.
  const offering = log.slice(
    Math.max(
      0,
      log.findLastIndex(({ isStep }) => !isStep),
    ),
  );

  return (
    <div class="scroller" ref={scroller}>
      <div>
        {earlier > 0 && (
          <button class="button earlier" onClick={() => host.postMessage({ kind: 'showEarlier' })}>
            Show earlier ({earlier} more)
          </button>
        )}
        <ol onKeyDown={walkRows}>
          {log.map((entry) => (
            <Entry
              key={keyOf(entry)}
              entry={entry}
              isNewest={entry === newest}
              isOffering={offering.includes(entry)}
            />
          ))}
        </ol>
      </div>
    </div>
  );
}

function keyOf({ record: { stamp } }: LogEntry): string {
  return `${stamp.entry}-${stamp.tail}`;
}

/** The log is one stop for Tab, at its newest entry. The arrow keys reach the others. */
function Entry({
  entry,
  isNewest,
  isOffering,
}: {
  entry: LogEntry;
  isNewest: boolean;
  isOffering: boolean;
}): VNode {
  const { uri, line, request, isStep, offers = [] } = entry;
  const { faces, hasMoreFaces, total, verdict, outcome, working } = logLine(entry);
  const whole = working === '' ? request : `${request}: ${working}`;
  // "Goblin 2" must not leave its number alone on a line.
  const numbered = /\S{1,16} \d+$/.exec(request)?.index ?? request.length;
  const [isAsking, setAsking] = useState(false);
  return (
    <li class={isStep ? 'step' : undefined}>
      <button
        class="entry"
        role="link"
        tabIndex={isNewest ? 0 : -1}
        title={whole}
        onClick={() => host.postMessage({ kind: 'reveal', uri, line })}
        onKeyDown={({ key }) => key === 'Delete' && setAsking(true)}
      >
        <span class="request">
          {request.slice(0, numbered)}
          <span style={{ whiteSpace: 'nowrap' }}>{request.slice(numbered)}</span>{' '}
          {outcome && <span class="quiet">{outcome}</span>}
        </span>
        {total !== undefined && (
          <span class="result">
            {faces.map(({ face, as, dropped, exploded }) => (
              <span class={dropped ? 'die dropped' : 'die'}>
                {face}
                {exploded && '!'}
                {as !== undefined && `→${as}`}
              </span>
            ))}
            {hasMoreFaces && '…'}
            <b class="total">{total}</b>
          </span>
        )}
        {verdict && (
          <span class={verdict.passed ? 'verdict passed' : 'verdict failed'}>{verdict.word}</span>
        )}
      </button>
      <button
        class="take-back"
        tabIndex={-1}
        title="Take back… (Delete)"
        aria-label={`Take back ${request}`}
        aria-expanded={isAsking}
        onClick={() => setAsking(!isAsking)}
      >
        ↶
      </button>
      {isAsking && (
        <Offer
          title="Take this back"
          request={takeBackRequest(entry)}
          onLeave={() => setAsking(false)}
        />
      )}
      {isOffering &&
        !verdict?.passed &&
        offers.map((offer) => <Offer key={offer.request} {...offer} />)}
    </li>
  );
}

/** With `onLeave` it is a question, which takes the focus, and which Escape dismisses. */
function Offer({
  title,
  request,
  onLeave,
}: {
  title: string;
  request: string;
  onLeave?: () => void;
}): VNode {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => onLeave && button.current?.focus(), []);
  const [ask, refusal] = useAsking();
  return (
    <div class="offer">
      <button
        class="button"
        ref={button}
        onKeyDown={({ key }) => key === 'Escape' && onLeave?.()}
        onClick={() => void ask(request)}
      >
        {title}
      </button>
      {refusal}
    </div>
  );
}
