import type MarkdownIt from 'markdown-it';
import type * as vscode from 'vscode';
import type { Server } from './server';

export class Preview implements vscode.Disposable {
  constructor(readonly server: Server) {}

  extend(markdown: ReturnType<typeof MarkdownIt>): ReturnType<typeof MarkdownIt> {
    return markdown;
  }

  dispose(): void {}
}
