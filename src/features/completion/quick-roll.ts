// What the quick-roll box shows as the GM types.
import { obstacleTo } from '../../play/script';
import { keyOf } from '../../record/names';
import type { Page } from '../../workspace/page';
import { Draft } from './request-completion';
import { summaryOf } from './summary';

export interface Suggestions {
  readonly own: { readonly summary: string } | { readonly error: string };
  readonly next: readonly {
    readonly request: string;
    readonly detail?: string;
    readonly isComplete: boolean;
  }[];
}

export function suggest(page: Page, typed: string): Suggestions {
  const text = typed.trimStart();
  const [request = ''] = text.split(/=>|#(?=\s|$)/);
  const draft = new Draft(page, request);
  const planning = draft.planning();
  const obstacle = obstacleTo(planning);
  const own =
    'plan' in planning && !obstacle
      ? { summary: summaryOf(planning) ?? planning.plan.title }
      : { error: obstacle?.message ?? '' };
  if (request !== text) return { own, next: [] };

  // A whole request may go on as well, before its space is typed.
  const texts = 'plan' in planning && /\S$/.test(text) ? [text, `${text} `] : [text];
  const next = texts.flatMap((each) =>
    (each === text ? draft : new Draft(page, each))
      .continuations()
      .map(({ start, text: words, detail, isComplete, isForbidden }) => ({
        request: each.slice(0, start) + words,
        detail,
        isComplete: isComplete && !isForbidden,
      })),
  );
  const distinct = new Map(next.map((each) => [keyOf(each.request), each]));
  if ('plan' in planning) distinct.delete(keyOf(text));
  return { own, next: [...distinct.values()] };
}
