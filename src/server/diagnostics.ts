import {
  CodeActionKind,
  DiagnosticSeverity,
  type CodeAction,
  type Diagnostic,
  type WorkspaceEdit,
} from 'vscode-languageserver';
import type { Fix, Problem } from '../features';
import { rangeOf, textEdit, type Context } from './context';

const SEVERITIES = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  info: DiagnosticSeverity.Information,
} as const;

export function diagnosticOf(
  { notes }: Context,
  { span, severity, code, message, related }: Problem,
): Diagnostic {
  const relatedInformation = related?.map(({ path, line, message }) => ({
    location: { uri: notes.uriOf(path), range: rangeOf({ line, start: 0, end: 0 }) },
    message,
  }));
  return {
    range: rangeOf(span),
    severity: SEVERITIES[severity],
    code,
    message,
    source: 'Rollbook',
    relatedInformation,
  };
}

export function serveFixes(context: Context): void {
  const editOf = (uri: string, { edit, path }: Fix): WorkspaceEdit => {
    if (path === undefined) return { changes: { [uri]: [textEdit(edit)] } };
    const other = context.notes.uriOf(path);
    return {
      documentChanges: [
        { kind: 'create', uri: other, options: { ignoreIfExists: true } },
        { textDocument: { uri: other, version: null }, edits: [textEdit(edit)] },
      ],
    };
  };

  context.connection.onCodeAction(async ({ textDocument: { uri }, range }) => {
    const problems = (await (await context.notes.snapshot(uri))?.view.problems()) ?? [];
    return problems.flatMap((problem): CodeAction[] => {
      const { fix, span } = problem;
      if (!fix || span.line < range.start.line || span.line > range.end.line) return [];
      const diagnostics = [diagnosticOf(context, problem)];
      return [
        {
          title: fix.title,
          kind: CodeActionKind.QuickFix,
          isPreferred: true,
          diagnostics,
          edit: editOf(uri, fix),
        },
      ];
    });
  });
}
