import type { Forecast } from '../features';
import { oddsText } from '../views/odds-text';
import { Failure, openTarget, soleAnswer, viewsOf } from './target';

export async function odds(
  request: string,
  given: string,
  { json }: { json?: boolean },
): Promise<void> {
  const target = await openTarget(given);
  // Dice that name nobody need no notes, and the folder may be a very large one.
  const alone = (await target.workspace.view('no note')).forecast(request);
  const needsNotes = request.includes(':') || 'error' in alone;
  const views = needsNotes ? await viewsOf(target, request) : new Map<string, never>();
  const answers = new Map([...views].map(([path, view]) => [path, view.forecast(request)]));
  if (answers.size === 0) answers.set(given, alone);
  const forecast = soleAnswer<Forecast>(answers, '');
  if (forecast.party) {
    if (json)
      throw new Failure(`--json gives the odds of one roll. Ask for one name at a time.`, 2);
    console.log(oddsText(forecast));
    return;
  }
  const { blow } = forecast;
  const resistances = forecast.resistances?.length ? forecast.resistances : undefined;
  if (!forecast.odds && !blow && !resistances && (json || forecast.reasons.length === 0))
    throw new Failure(`"${request}" has no roll of its own, so it has no odds.`, 1);

  const {
    mean = 0,
    min = 0,
    max = 0,
    totals = [0],
    chances = [1],
  } = forecast.odds?.distribution ?? {};
  const { success = null, outcomes, estimate = blow?.estimate } = forecast.odds ?? {};
  const distribution = Array.from(totals, (total, at) => [total, chances[at]]);
  const victims = blow?.victims.map(({ name, damage, fells = null }) => ({ name, damage, fells }));
  const harm = {
    damage: victims?.reduce((sum, { damage }) => sum + damage, 0) ?? null,
    fells: victims?.length === 1 ? victims[0]?.fells : null,
    targets: victims && victims.length > 1 ? victims : undefined,
  };
  // JSON prints an unbounded end as null.
  const figures = {
    mean,
    min,
    max,
    success,
    ...(blow && harm),
    resistances,
    outcomes,
    estimate,
    distribution,
  };
  console.log(json ? JSON.stringify(figures) : oddsText(forecast));
}
