import type { Context } from './context';

export function serveStarters(context: Context): void {
  void context;
}
