// The source imports the compiled library, so the linters need it before any build.
import { compileLibrary } from './library';
import { runScript } from './project';

runScript(async () => compileLibrary());
