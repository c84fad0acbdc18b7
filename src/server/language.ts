import type { ServerCapabilities } from 'vscode-languageserver';
import type { Context } from './context';

export function serveLanguage(context: Context): ServerCapabilities {
  return context ? {} : {};
}
