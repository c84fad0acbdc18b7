import {
  CodeActionKind,
  DiagnosticSeverity,
  type CodeAction,
  type Diagnostic,
  type WorkspaceEdit,
} from 'vscode-languageserver';
import { fixesOf, type Fix, type Problem } from '../features';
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
  const editOf = (uri: string, { edit, more = [], path }: Fix): WorkspaceEdit => {
    const edits = [edit, ...more].map((each) => textEdit(each));
    if (path === undefined) return { changes: { [uri]: edits } };
    const other = context.notes.uriOf(path);
    return {
      documentChanges: [
        { kind: 'create', uri: other, options: { ignoreIfExists: true } },
        { textDocument: { uri: other, version: null }, edits },
      ],
    };
  };

  context.connection.onCodeAction(async ({ textDocument: { uri }, range }) => {
    const problems = (await (await context.notes.snapshot(uri))?.view.problems()) ?? [];
    return problems.flatMap((problem): CodeAction[] => {
      const [{ span }, fixes] = [problem, fixesOf(problem)];
      if (span.line < range.start.line || span.line > range.end.line) return [];
      return fixes.map((fix) => ({
        title: fix.title,
        kind: CodeActionKind.QuickFix,
        isPreferred: fixes.length === 1,
        diagnostics: [diagnosticOf(context, problem)],
        edit: editOf(uri, fix),
      }));
    });
  });
}
