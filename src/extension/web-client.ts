// Runs the server as a worker, in the build for browsers.
import * as vscode from 'vscode';
import type { BaseLanguageClient, LanguageClientOptions } from 'vscode-languageclient';
import {
  BrowserMessageReader,
  BrowserMessageWriter,
  LanguageClient,
  type MessageTransports,
} from 'vscode-languageclient/browser';

export function clientOf(script: vscode.Uri, options: LanguageClientOptions): BaseLanguageClient {
  let [worker, address]: [Worker?, string?] = [];
  async function start(): Promise<MessageTransports> {
    worker?.terminate();
    // The extension's own address may be one that only the editor can read.
    const code = async (): Promise<string> =>
      new TextDecoder().decode(await vscode.workspace.fs.readFile(script));
    address ??= URL.createObjectURL(new Blob([await code()], { type: 'text/javascript' }));
    worker = new Worker(address);
    // The extension host has a Worker of its own making, which the client would not know for one.
    return { reader: new BrowserMessageReader(worker), writer: new BrowserMessageWriter(worker) };
  }
  return new LanguageClient('rollbook', 'Rollbook', start, options);
}
