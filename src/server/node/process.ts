import { createConnection } from 'vscode-languageserver/node';
import { serveInNode } from './serve';

serveInNode(createConnection());
