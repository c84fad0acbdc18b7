import { readFileSync } from 'node:fs';
import path from 'node:path';
import { loadWASM, OnigScanner, OnigString } from 'vscode-oniguruma';
import { INITIAL, parseRawGrammar, Registry } from 'vscode-textmate';
import { contributes } from '../../package.json';
import { root } from '../../scripts/project';

const MARKDOWN = 'text.html.markdown';

// tm-grammars carries VS Code's own Markdown grammar, so the injection meets its real host.
const FILES = new Map([
  [MARKDOWN, 'node_modules/tm-grammars/grammars/markdown.json'],
  ...contributes.grammars.map((grammar) => [grammar.scopeName, grammar.path] as const),
]);

const registry = new Registry({
  onigLib: loadWASM(readFileSync(require.resolve('vscode-oniguruma/release/onig.wasm'))).then(
    () => ({
      createOnigScanner: (patterns) => new OnigScanner(patterns),
      createOnigString: (text) => new OnigString(text),
    }),
  ),
  async loadGrammar(scope) {
    const file = FILES.get(scope);
    return file ? parseRawGrammar(readFileSync(path.join(root, file), 'utf8'), file) : null;
  },
  getInjections: (scope) =>
    contributes.grammars
      .filter(({ injectTo }) => injectTo?.includes(scope))
      .map(({ scopeName }) => scopeName),
});

/** Tokenizes a note as the editor does. The result lists the texts that carry a given scope. */
export async function tokenize(...lines: string[]) {
  const grammar = await registry.loadGrammar(MARKDOWN);
  if (!grammar) throw new Error('The Markdown grammar did not load.');
  let state = INITIAL;
  const tokens = lines.flatMap((line) => {
    const result = grammar.tokenizeLine(line, state);
    state = result.ruleStack;
    return result.tokens.map(({ startIndex, endIndex, scopes }) => ({
      text: line.slice(startIndex, endIndex),
      scopes,
    }));
  });
  return (scope: string) =>
    tokens
      .filter(({ scopes }) => scopes.some((name) => `${name}.`.startsWith(`${scope}.`)))
      .map(({ text }) => text);
}
