import type { Page } from './page';

/** What a recap leaves out unless it is asked for. */
export const RECAP_PARTS = ['prose', 'comments', 'unplayed', 'dcs', 'monsters', 'secret'] as const;

export interface RecapOptions {
  /** The current one, if absent. */
  readonly session?: number;
  readonly include: readonly (typeof RECAP_PARTS)[number][];
}

export interface Recap {
  readonly session: number;
}

export function recapOf(
  page: Page,
  { session }: RecapOptions,
): Promise<Recap | { readonly error: string }> {
  return Promise.resolve({ session: session ?? page.campaign.table.session });
}
