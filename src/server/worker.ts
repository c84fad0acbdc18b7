import {
  BrowserMessageReader,
  BrowserMessageWriter,
  createConnection,
} from 'vscode-languageserver/browser';
import { serve } from './serve';

const port = self as unknown as MessagePort;
serve(createConnection(new BrowserMessageReader(port), new BrowserMessageWriter(port)), {});
