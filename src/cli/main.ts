import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { version } from '../../package.json';
import { RECAP_PARTS, type RecapOptions } from '../features';
import { tuneEngine } from '../server/node/engine';
import { check } from './check';
import { exportRecap } from './export';
import { forecast } from './forecast';
import { odds } from './odds';
import { play } from './play';
import { sheet } from './sheet';
import { Failure } from './target';
import { whyUnwritten } from './whole-file';

function integer(text: string): number {
  if (!/^\s*[-+]?\d{1,15}\s*$/.test(text))
    throw new InvalidArgumentError(`"${text}" is not a whole number.`);
  return Number(text);
}

function lineNumber(text: string): number {
  if (integer(text) < 1) throw new InvalidArgumentError('Lines count from 1.');
  return integer(text);
}

function sessionNumber(text: string): number {
  if (integer(text) < 0) throw new InvalidArgumentError('No session has a negative number.');
  return integer(text);
}

function faces(text: string, before: readonly number[] = []): number[] {
  return [...before, ...text.split(',').map(integer)];
}

function fileName(text: string): string {
  if (text === '') throw new InvalidArgumentError('A file needs a name.');
  return text;
}

function each(text: string, before: readonly string[] | true = []): string[] {
  return [...(before === true ? [''] : before), text];
}

function chance(text: string): number {
  const share = text.trim().endsWith('%') ? Number(text.trim().slice(0, -1)) / 100 : Number(text);
  if (share > 0 && share < 1) return share;
  throw new InvalidArgumentError('A risk lies between 0% and 100%, as in 10% or 0.1.');
}

const PARTS = `${RECAP_PARTS.join(', ')} or all`;

function recapParts(text: string, before: RecapOptions['include'] = []): RecapOptions['include'] {
  const parts = text.split(',').flatMap((typed) => {
    const word = typed.trim().toLowerCase();
    const named = RECAP_PARTS.filter((part) => word === part || word === 'all');
    if (named.length === 0) throw new InvalidArgumentError(`"${typed}" is not one of ${PARTS}.`);
    return named;
  });
  return [...before, ...parts];
}

const PATH = ['[path]', 'a note or a folder', '.'] as const;
const JSON_OUTPUT = ['--json', 'print JSON'] as const;

const program = new Command('rollbook')
  .description('Play the dice and characters in Markdown campaign notes.')
  .version(version)
  .exitOverride();

program
  .command('check')
  .description('list the problems in notes')
  .argument(...PATH)
  .option(...JSON_OUTPUT)
  .action(check);

program
  .command('play')
  .description('play each unplayed line in order, and print the note')
  .argument('<file>', 'a note')
  .option('--write', 'save the note')
  .option('--line <n>', 'play this line only', lineNumber)
  .option('--dice <faces>', 'the first faces, in the order rolled: 8,4', faces)
  .option('--seed <n>', 'roll the same dice each time', integer)
  .option(...JSON_OUTPUT)
  .action(play);

program
  .command('sheet')
  .description('show a character now')
  .argument('<name>')
  .argument(...PATH)
  .option(...JSON_OUTPUT)
  .action(sheet);

program
  .command('odds')
  .description('show the exact odds of a request')
  .argument('<request>', 'such as "4d6kh3" or "DimWit: Jump vs 15"')
  .argument(...PATH)
  .option(...JSON_OUTPUT)
  // Dice may begin with a minus sign.
  .allowUnknownOption(process.argv.some((argument) => /^-(?:[\d(]|d[\d%f])/i.test(argument)))
  .action(odds);

program
  .command('forecast')
  .description('play an encounter many times, and show how it goes')
  .argument('<name>', 'an encounter')
  .argument(...PATH)
  .option('--fights <n>', 'how many to play', integer)
  .option('--seed <n>', 'play the same fights each time', integer)
  .option('--rested', 'start from a rested party')
  .option('--then <name>', 'go on to this encounter, as a day', each)
  .option('--more [creature]', 'compare with one foe more', each)
  .option('--fewer [creature]', 'compare with one foe fewer', each)
  .option('--with <rule>', 'compare under an option or house rule, written as in a block', each)
  .option('--risk <chance>', 'find how many foes give this chance of a death: 10%', chance)
  .addOption(new Option('--risk-of <what>', 'what the risk is of').choices(['death', 'defeat']))
  .option('--vary <creature>', 'the foe whose number --risk finds, if not the first')
  .option('--sample <n>', 'print this fight as records', integer)
  .option(...JSON_OUTPUT)
  .action(forecast);

program
  .command('export')
  .description("write one session's rolls as a web page for the players")
  .argument(...PATH)
  .option('--session <n>', 'the session, if not the latest', sessionNumber)
  .option('--out <file>', 'write this file instead of printing the page', fileName)
  .option('--include <parts>', `what else to show, with commas: ${PARTS}`, recapParts)
  .action(exportRecap);

program
  .command('lsp')
  .description('run the language server on standard input and output')
  .option('--stdio', 'the default, for editors that always say so')
  .action(async () => (await import('./lsp.js')).lsp());

// A reader such as `head` may stop listening before all is printed.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') return;
  console.error(`Not all of the output could be written. ${whyUnwritten(error)}`);
  process.exitCode = 1;
});

tuneEngine();
program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  } else if (error instanceof Failure) {
    console.error(error.message);
    process.exitCode = error.status;
  } else {
    throw error;
  }
});
