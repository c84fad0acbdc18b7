import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { ShownSheet } from '../../protocol';
import { takingBack } from '../../views/log-line';
import { stampText, withoutStamps } from '../../views/sheet-text';
import { send } from './host';
import type { Outcome, Plays } from './plays';

interface Props extends Pick<ShownSheet, 'recent'> {
  readonly plays: Plays;
  readonly home?: ShownSheet['home'];
}

/** The last result or refusal, always in view. The live region is there before it has anything to say. */
export function OutcomeView({ plays, recent, home }: Props): VNode {
  const { outcome } = plays;
  const reply = outcome?.reply;
  const written = reply && 'text' in reply ? reply.text : '';
  const entry = recent.findLast(({ record }) => written.includes(stampText(record)));
  const offering = recent.filter(({ record }) => written.includes(stampText(record))).reverse();
  const undoing = outcome?.asked.kind === 'play' ? takingBack(written) : undefined;
  const place = outcome?.asked.kind === 'setValue' && written !== '' ? home : entry;

  // A record that was among the recent rolls, and is no longer, has been undone.
  const landed = useRef<Outcome | undefined>(undefined);
  useLayoutEffect(() => {
    if (entry) landed.current = outcome;
    else if (outcome && landed.current === outcome) plays.dismiss();
  });

  return (
    <footer class={reply ? ('error' in reply ? 'outcome refused' : 'outcome') : 'unseen'}>
      <div role="status" aria-live="polite">
        {outcome && <Said key={outcome.turn} outcome={outcome} />}
      </div>
      {reply && (
        <div class="buttons">
          {'error' in reply && reply.overrule !== undefined && (
            <button class="button primary" aria-keyshortcuts="A" onClick={() => plays.overrule()}>
              {reply.overrule}
            </button>
          )}
          {offering.flatMap(({ request: line, isStep, offers = [] }) =>
            offers.map(({ title, request }) => (
              <button key={request} class="button" onClick={() => plays.follow(request)}>
                {isStep && offering.length > 1 ? `${line}: ${title}` : title}
              </button>
            )),
          )}
          {undoing && (
            <button class="button" onClick={() => plays.follow(undoing)}>
              Take back
            </button>
          )}
          {place && (
            <button
              class="button"
              aria-keyshortcuts="N"
              onClick={() => send({ kind: 'reveal', uri: place.uri, line: place.line })}
            >
              Show in note
            </button>
          )}
          <button class="icon" aria-label="Dismiss" title="Dismiss" onClick={() => plays.dismiss()}>
            ×
          </button>
        </div>
      )}
    </footer>
  );
}

function Said({ outcome: { asked, reply } }: { outcome: Outcome }): VNode {
  if ('error' in reply) return <p class="said">{reply.error}</p>;
  if (asked.kind === 'setValue' && asked.was === undefined)
    return <p class="said">{`Added ${asked.text.trim()} to ${asked.path.join(' ')}.`}</p>;
  if (asked.kind === 'setValue')
    return (
      <p class="said">{`Changed ${asked.path.findLast((step) => typeof step === 'string') ?? 'it'} from ${asked.was} to ${asked.text.trim()}.`}</p>
    );
  const { total, verdict, text } = reply;
  return (
    <div class="said">
      {(total !== undefined || verdict) && (
        <p class={`result ${verdict ?? ''}`}>
          <b>{total}</b> {verdict}
        </p>
      )}
      <p class="lines">{withoutStamps(text)}</p>
    </div>
  );
}
