import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { useAsking } from './refusal';

const NIGHT = '8 hours';

/** One rest for the whole party, so that its time passes once. */
export function RestView({ question }: { question: string | undefined }): VNode {
  const [ask, refusal] = useAsking();
  const field = useRef<HTMLInputElement>(null);
  const span = (): string => (field.current?.value.trim() || NIGHT).replace(/^\d+$/, '$& hours');
  const rest = (): void => void ask(`party: rest ${span()}`, { question, answer: 'Rest anyway' });
  return (
    <>
      <div class="controls">
        <button class="button" onClick={rest}>
          Party rest
        </button>
        <input
          ref={field}
          aria-label="Time to rest"
          title="Such as 2 hours, or 3 days with care"
          placeholder={NIGHT}
          autocomplete="off"
          onKeyDown={({ key, isComposing }) => key === 'Enter' && !isComposing && rest()}
        />
      </div>
      {refusal}
    </>
  );
}
