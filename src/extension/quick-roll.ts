import * as vscode from 'vscode';
import type { Requests } from '../protocol';
import type { CurrentNote } from './current-note';
import { withoutIcons } from './guides';
import type { Server } from './server';

interface Choice extends vscode.QuickPickItem {
  readonly request: string;
  /** What Enter does with it. */
  readonly then: 'play' | 'continue' | 'stay';
}

type Suggested = Requests['rollbook/suggest']['result'];

const MOST_RECENT = 8;

/** One box that plays any request, from anywhere, and says first what it would do. */
export function registerQuickRoll(server: Server, note: CurrentNote): vscode.Disposable {
  let recent: string[] = [];

  async function play(uri: string, request: string): Promise<void> {
    const reply = await server.execute('rollbook.request', { uri, request });
    if ('error' in reply) return;
    recent = [request, ...recent.filter((each) => each !== request)].slice(0, MOST_RECENT);
  }

  async function choicesFor(uri: string, text: string): Promise<Choice[]> {
    const suggest = (each: string): Promise<Suggested> =>
      server.request('rollbook/suggest', { uri, text: each });
    const { own, next } = await suggest(text);
    const onward = next.map(({ request, detail, isComplete }) =>
      choice(request, isComplete ? 'play' : 'continue', detail),
    );
    const typed = text.trim();
    if (typed === '') {
      // The odds may have changed since, and a request of another campaign may mean nothing here.
      const again = await Promise.all(
        recent.map(async (request) => {
          const { own: now } = await suggest(request);
          return 'summary' in now ? choice(request, 'play', now.summary, 'history') : [];
        }),
      );
      return [...again.flat(), ...onward];
    }
    if ('summary' in own) return [choice(typed, 'play', own.summary), ...onward];
    // Half a word is no mistake yet.
    const isMidWord =
      /\S$/.test(text) && next.some(({ request }) => !request.startsWith(`${typed} `));
    const reason = { ...choice(typed, 'stay', undefined, 'info'), detail: withoutIcons(own.error) };
    return isMidWord ? onward : [reason, ...onward];
  }

  function open(): void {
    const uri = note.needed();
    if (uri === undefined) return;
    const pick = vscode.window.createQuickPick<Choice>();
    pick.title = 'Quick Roll';
    pick.placeholder = 'Dice or a request, such as 2d6+3 or Name: Spot vs 15';
    // The editor would sort by how well each label matches, and the likeliest must stay first.
    Object.assign(pick, { sortByLabel: false });
    let shown: string | undefined;
    let isOpen = true;

    const refresh = async (): Promise<Choice | undefined> => {
      const text = pick.value;
      const choices = await choicesFor(uri, text);
      if (!isOpen || pick.value !== text) return undefined;
      [pick.items, shown] = [choices, text];
      const first = choices.find(({ then }) => then !== 'stay');
      if (first) pick.activeItems = [first];
      return first;
    };

    const accept = async (): Promise<void> => {
      // Enter may overtake the server, and must not play what an earlier key suggested.
      const [active] = pick.activeItems;
      const chosen = active && shown === pick.value ? active : await refresh();
      if (!isOpen || !chosen || chosen.then === 'stay') return;
      if (chosen.then === 'continue') {
        pick.value = `${chosen.request} `;
        return void (await refresh());
      }
      isOpen = false;
      pick.hide();
      await play(uri, chosen.request);
    };

    pick.onDidChangeValue(() => void refresh());
    pick.onDidAccept(() => void accept());
    pick.onDidHide(() => {
      isOpen = false;
      pick.dispose();
    });
    pick.show();
    void refresh();
  }

  return vscode.commands.registerCommand('rollbook.quickRoll', open);
}

function choice(request: string, then: Choice['then'], figures?: string, icon?: string): Choice {
  return {
    request,
    then,
    label: withoutIcons(request),
    description: figures && withoutIcons(figures),
    iconPath: new vscode.ThemeIcon(icon ?? (then === 'play' ? 'play' : 'ellipsis')),
    alwaysShow: true,
  };
}
