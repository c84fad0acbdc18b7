import type { Forecast, Hover, HoverContent, Recollection } from '../features';
import type { SecondChance } from '../play/odds';
import { sameName } from '../record/names';
import { printEffect, printOperand } from '../record/print';
import { percent } from '../record/prose';
import { standingTotal, type Sum } from '../record/record';
import type { Part } from '../rules/contract/sheet';
import { blowAnswers, blowDetails } from './blow-text';
import { chanceText } from './chance-text';
import { chartImage } from './chart';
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
      const tells = !sameName(reason, label) && reason !== 'The die';
      return [strong(amount), text(label), reason && tells && `_(${text(reason)})_`]
        .filter(Boolean)
        .join(' ');
    })
    .join('\u2002');
}

/** Sentences about one creature need its name only once. */
function unrepeated(sentences: readonly string[]): string[] {
  return sentences.map((sentence, at) => {
    const [name] = /^[^:]+: /.exec(sentence) ?? [];
    return name && sentences[at - 1]?.startsWith(name) ? sentence.slice(name.length) : sentence;
  });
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
  const lead = blow ? [blowDetails(blow), ...unrepeated(reasons)] : remarks.splice(0, 1);
  const gist = [
    ...(isAnswered ? answers : [range]),
    apart([strong(title), (harm.length === 1 || !isAnswered) && retry]),
    text(lead.join(' ')).trim(),
  ];
  const working = [
    parts.some(({ label, reason }) => label || reason) && partsInLine(parts),
    against.length > 0 && `Against: ${partsInLine(against)}`,
    varies && apart([chartImage(odds.distribution, { target }), isAnswered && range]),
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
