// Mocha's spec reporter, which also leaves its counts in the file that ROLLBOOK_TALLY names. The
// suites run in several processes, one of them inside the editor, and `npm test` adds them up.
import Mocha from 'mocha';
import { writeFileSync } from 'node:fs';

export default class TallyReporter extends Mocha.reporters.Spec {
  constructor(runner, options) {
    super(runner, options);
    runner.once('end', () => {
      const { passes, failures } = runner.stats;
      writeFileSync(process.env.ROLLBOOK_TALLY, JSON.stringify({ passes, failures }));
    });
  }
}
