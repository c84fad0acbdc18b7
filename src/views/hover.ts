import type { Forecast, Hover, HoverContent, Recollection } from '../features';
import type { BlowOdds } from '../play/blows/blow-odds';
import type { SecondChance } from '../play/odds';
import { sameName } from '../record/names';
import { printEffect, printOperand } from '../record/print';
import { percent } from '../record/prose';
import { standingTotal, type Sum } from '../record/record';
import type { Part } from '../rules/contract/sheet';
import { blowAnswers, blowDetails } from './blow-text';
import { chanceText } from './chance-text';
import { chartImage } from './chart';
import { explanationMarkdown } from './explanation';
import { commandLink, escapeMarkdown as text, lines, paragraphs, table } from './markdown';
import { luckText, spread } from './odds-text';
import { partyMarkdown } from './party-odds';

/** With the note's `uri`, a hover that offers a roll gets a link that plays it. */
export function hoverMarkdown(
  { content, request, row }: Omit<Hover, 'span'>,
  uri?: string,
): string {
  const link =
    uri !== undefined &&
    request !== undefined &&
    commandLink(content.kind === 'row' ? 'Roll on the table' : 'Roll', 'rollbook.request', {
      uri,
      request,
    });
  const markdown = contentMarkdown(content);
  const linked = link ? markdown.replace(/ *$/m, (end) => `\u2003**${link}**${end}`) : markdown;
  const [first, ...rest] = linked.split('\n\n');
  return paragraphs([first, row && contentMarkdown(row), ...rest]);
}

function contentMarkdown(content: HoverContent): string {
  if (content.kind === 'remark') return text(content.text);
  if (content.kind === 'row')
    return `**${text(percent(content.chance))}** for this row, on ${text(content.die)} (${text(content.table)})`;
  if (content.kind === 'explanation') return explanationMarkdown(content);
  if (content.kind === 'request') return requestHover(content);
  if (content.kind === 'record') return recordHover(content);
  const { label, value, note, parts = [] } = content.row;
  const heading = `**${text(`${content.name}: ${label} ${value}`)}**${note ? ` (${text(note)})` : ''}`;
  return paragraphs([heading, partsTable(parts)]);
}

function partsTable(parts: readonly Part[]): string {
  return table(
    parts.map(({ amount, label, reason }) => [`**${text(amount)}**`, text(label), text(reason)]),
  );
}

const strong = (figure: string): string => `**${text(figure)}**`;
const apart = (parts: readonly (string | false | undefined)[]): string =>
  parts.filter(Boolean).join('\u2003');

/** A sum as running text, as a table of it would not leave room for the chart. */
function partsInLine(parts: readonly Part[]): string {
  return parts
    .map(({ amount, label, reason }) => {
      const tells = !sameName(reason, label) && !/^The (?:check )?die$/.test(reason);
      const term = [strong(amount), text(label)].filter(Boolean).join('\u00a0');
      return reason && tells ? `${term} _(${text(reason)})_` : term;
    })
    .join('\u2002');
}

/** The answer has named a lone victim already. */
function aboutVictim(sentence: string, { victims }: BlowOdds): string {
  const lead = `${victims[0]?.name ?? ''}: `;
  return victims.length === 1 && sentence.startsWith(lead) ? sentence.slice(lead.length) : sentence;
}

/** VS Code scrolls a hover past about 250 pixels, which is the chart and eight lines. */
function requestHover(forecast: Forecast): string {
  const { title, parts, against, notes, reasons, table: figures, target, odds, blow } = forecast;
  const chance =
    odds?.success !== undefined && `${strong(chanceText(odds.success, odds))} to ${forecast.aim}`;
  const retry = odds?.success !== 1 && forecast.secondChance && offerText(forecast.secondChance);
  const harm = blow ? blowAnswers(blow, { strong, plain: text }) : [];
  const varies = odds !== undefined && odds.distribution.min < odds.distribution.max;
  const range = varies && spread(odds.distribution);
  const isAnswered = chance !== false || harm.length > 0;
  const answers =
    harm.length === 1 ? [apart([chance, ...harm])] : [apart([chance, retry]), ...harm];
  const remarks = notes.filter((note) => !blow || !reasons.includes(note));
  const lead = blow
    ? [blowDetails(blow), ...reasons.map((each) => aboutVictim(each, blow))]
    : remarks.splice(0, 1);
  const gist = [
    ...(isAnswered ? answers : [range]),
    apart([strong(title), !isAnswered && retry]),
    text(lead.join(' ')).trim(),
  ];
  const working = [
    parts.some(({ label, reason }) => label || reason) && partsInLine(parts),
    against.length > 0 && `Against: ${partsInLine(against)}`,
    apart([
      varies && chartImage(odds.distribution, { target }),
      isAnswered && (harm.length === 1 && retry ? retry : range),
    ]),
    text(remarks.join(' ')),
  ];
  const own = [
    odds?.outcomes &&
      table(
        odds.outcomes.map((each) => [
          `**${text(chanceText(each.chance, odds))}**`,
          text(each.text),
        ]),
      ),
    figures &&
      table(
        figures.rows.map((row) => row.map(text)),
        figures.headings.map(text),
      ),
  ];
  const party = forecast.party && partyMarkdown(forecast.party);
  if (party && !blow) return paragraphs([party, lines([...gist, ...working])]);
  // A rule's own figures come before the sum and the chart.
  return party || own.some(Boolean)
    ? paragraphs([lines(gist), party, ...own, lines(working)])
    : lines([...gist, ...working]);
}

function offerText({ title, success, forbidden }: SecondChance): string {
  if (forbidden !== undefined) return text(forbidden);
  return success === undefined
    ? `${text(title)} is on offer`
    : `**${text(percent(success))}** with a ${text(title)}`;
}

function recordHover({
  title,
  record,
  actor,
  glossary,
  reasons,
  luck,
  offers,
}: Recollection): string {
  const { sum, against, kept, verdict, effects, stamp } = record;
  const working = ({ terms, total }: Sum, totalIs: string): Part[] => [
    ...terms.map(({ sign, operand, label = '' }, index): Part => {
      const amount = (sign < 0 ? '-' : index > 0 ? '+' : '') + printOperand(operand);
      const meaning = Object.hasOwn(glossary, label) ? glossary[label] : undefined;
      return { amount, label, reason: meaning ?? '' };
    }),
    { amount: `${terms.length > 0 ? '= ' : ''}${total}`, label: totalIs, reason: '' },
  ];
  const result = [standingTotal(record), verdict, record.text]
    .filter((part) => part !== undefined)
    .join(' ');
  const changes = effects.map(
    (effect) => `${effect.owner ?? actor ?? 'Nobody'}: ${printEffect(effect)}`,
  );
  const stands = (kept ? working(kept, 'stands') : []).map((part, at) =>
    at === 0 && !part.label ? { ...part, label: 'kept', reason: 'The better result' } : part,
  );
  return lines([
    apart([result && strong(result), strong(title)]),
    text(reasons.join(' ')),
    sum && partsInLine(working(sum, 'total')),
    against && partsInLine(working(against, 'opponent')),
    partsInLine(stands),
    text(changes.join('; ')),
    ...offers.map(offerText),
    luck && text(luckText(luck)),
    apart([
      luck && chartImage(luck.distribution, { target: luck.target, rolled: luck.total }),
      `Session ${stamp.session}, entry ${stamp.entry}`,
    ]),
  ]);
}
