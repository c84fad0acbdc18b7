import type { CharacterRef, Requests, SheetReply } from '../protocol';
import { sheetText } from '../views/sheet-text';
import { notify, tell, type Context, type Handlers } from './context';
import { pathOf } from './paths';

export function serveSheets(context: Context): Pick<Handlers, 'rollbook.sheet'> {
  const sheetOf = async ({ uri, name }: CharacterRef): Promise<SheetReply> => {
    const now = (await context.notes.workspace.view(pathOf(uri))).character(name);
    return 'error' in now ? now : { sheet: now.sheet };
  };
  context.connection.onRequest('rollbook/sheet' satisfies keyof Requests, sheetOf);

  return {
    async 'rollbook.sheet'(ref): Promise<void> {
      if (context.client.isRollbook) return notify(context, 'rollbook/showSheet', ref);
      const reply = await sheetOf(ref);
      tell(context, 'info', 'error' in reply ? reply.error : sheetText(reply.sheet));
    },
  };
}
