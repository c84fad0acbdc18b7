import {
  CodeActionKind,
  DiagnosticSeverity,
  type CodeAction,
  type Diagnostic,
  type WorkspaceEdit,
} from 'vscode-languageserver';
import { fixesOf, type Fix, type Problem } from '../features';
import { rangeOf, textEdit, type Context } from './context';
import { commandOf } from './lenses';
import { isUnbidden, offeredActions } from './offers';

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

  context.connection.onCodeAction(async (params) => {
    const {
      textDocument: { uri },
      range,
    } = params;
    const snapshot = await context.notes.snapshot(uri);
    if (!snapshot || (isUnbidden(context, params) && params.context.diagnostics.length === 0))
      return [];
    const problems = await snapshot.view.problems(context.notes.memory(uri), [
      range.start.line,
      range.end.line,
    ]);
    const mends = problems.flatMap((problem): CodeAction[] => {
      const [{ span, remedies = [] }, fixes] = [problem, fixesOf(problem)];
      const mend = { kind: CodeActionKind.QuickFix, diagnostics: [diagnosticOf(context, problem)] };
      return [
        ...remedies.map((remedy, at) => ({
          ...mend,
          title: remedy.title,
          isPreferred: at === 0 && remedy.action.kind === 'correct',
          command: commandOf({ ...remedy, span }, uri, snapshot.version),
        })),
        ...fixes.map((fix) => ({
          ...mend,
          title: fix.title,
          isPreferred: fixes.length === 1 && remedies.length === 0,
          edit: editOf(uri, fix),
        })),
      ];
    });
    const offered = await offeredActions(context, params);
    return [
      ...mends,
      ...offered.filter(({ title }) => mends.every((each) => each.title !== title)),
    ];
  });
}
