import type { Context } from './context';

export function serveRecap(context: Context): void {
  void context;
}
