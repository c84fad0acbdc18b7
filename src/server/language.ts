import type { ServerCapabilities } from 'vscode-languageserver';
import { serveCompletion } from './completion';
import type { Context } from './context';
import { serveFolding } from './folding';
import { serveNavigation } from './navigation';
import { serveRename } from './rename';
import { serveSymbols } from './symbols';

/** Returns the capabilities that it adds. */
export function serveLanguage(context: Context): ServerCapabilities {
  return {
    ...serveCompletion(context),
    ...serveFolding(context),
    ...serveNavigation(context),
    ...serveRename(context),
    ...serveSymbols(context),
  };
}
