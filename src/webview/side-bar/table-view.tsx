import type { VNode } from 'preact';
import type { ShownOverview } from '../../protocol';
import { logLine } from '../../views/log-line';
import { fightSummary, FightView } from './fight-view';
import { LogView } from './log-view';
import { Part } from './part';
import { PartyView } from './party-view';
import { RestView } from './rest-view';

export function TableView({ overview }: { overview: ShownOverview }): VNode {
  const { title, party, session, log } = overview;
  const newest = log.at(-1);
  const { total, verdict, outcome } = newest ? logLine(newest) : {};
  const result = [total, verdict?.word, outcome].filter(Boolean).join(', ');
  return (
    <main>
      <h1 class="unseen">At the table</h1>
      <Part title="Party" summary={title}>
        <PartyView party={party} />
        {party.length > 0 && <RestView question={overview.questionBeforeRest} />}
      </Part>
      <Part title="Fight" summary={fightSummary(overview)}>
        <FightView overview={overview} />
      </Part>
      <Part title="Log" summary={`Session ${session}`}>
        <LogView log={log} earlier={overview.earlier} />
      </Part>
      {/* Always read aloud, and drawn while the log is folded. */}
      <p class="latest" role="status">
        {newest && `${newest.request}${result && ` → ${result}`}`}
      </p>
    </main>
  );
}

export function Welcome(): VNode {
  return (
    <main class="welcome">
      <h1 class="unseen">At the table</h1>
      <p>The party, the fight and the session's rolls appear here.</p>
      <p>
        Open a note of your campaign, or any note with a <code>character</code> block. If you have
        none yet, begin with one of these.
      </p>
      <a class="button primary" href="command:rollbook.newCampaign">
        New campaign
      </a>
      <a class="button" href="command:rollbook.newCharacter">
        New character
      </a>
    </main>
  );
}
