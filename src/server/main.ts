// One script serves as a process and as a browser's worker. Each part is run only where it can be.
void ('importScripts' in globalThis ? import('./worker.js') : import('./node/process.js'));
