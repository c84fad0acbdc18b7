import type { VNode } from 'preact';
import type { ShownBlock } from '../../protocol';
import { ValueFields } from './build-view';
import { send } from './host';
import { OutcomeView } from './outcome-view';
import type { Plays } from './plays';

interface Props {
  readonly name: string;
  readonly error: string;
  readonly block?: ShownBlock;
  readonly plays: Plays;
}

/** Why there is no sheet, and the block's values, with those at fault first. */
export function NoSheetView({ name, error, block, plays }: Props): VNode {
  const values = block?.build.toSorted((a, b) => Number(!a.fault) - Number(!b.fault)) ?? [];
  return (
    <>
      <main class="gone build" tabIndex={-1} aria-label={name}>
        <h1>{name}</h1>
        <p class="problem" role="alert">
          {error}
        </p>
        {block && (
          <div class="buttons">
            <button class="button" onClick={() => send({ kind: 'reveal', ...block.home })}>
              Go to block
            </button>
          </div>
        )}
        <ValueFields name={name} plays={plays} values={values} />
      </main>
      <OutcomeView plays={plays} home={block?.home} recent={[]} />
    </>
  );
}
