import type { Forecast, Hover, HoverContent, Recollection } from '../features';
import type { SecondChance } from '../play/odds';
import { printEffect, printOperand } from '../record/print';
import { percent } from '../record/prose';
import { standingTotal, type Sum } from '../record/record';
import type { Part } from '../rules/contract/sheet';
import { chartImage } from './chart';
import { commandLink, escapeMarkdown as text, lines, paragraphs, table } from './markdown';
import { chanceText, luckText, spread } from './odds-text';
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
  const [title, ...rest] = contentMarkdown(content).split('\n\n');
  return paragraphs([
    [title, link && `**${link}**`].filter(Boolean).join('\u2003'),
    row && contentMarkdown(row),
    ...rest,
  ]);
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

function requestHover(forecast: Forecast): string {
  const { title, parts, against, notes, table: figures, target, odds, secondChance } = forecast;
  const chance =
    odds?.success !== undefined && `**${text(chanceText(odds.success, odds))}** to succeed`;
  const varies = odds !== undefined && odds.distribution.min < odds.distribution.max;
  const shape = varies
    ? [spread(odds.distribution), chartImage(odds.distribution, { target })]
    : [];
  const [lead, ...remarks] = notes.map(text);
  const gist = [
    [chance, odds?.success !== 1 && secondChance && offerText(secondChance)]
      .filter(Boolean)
      .join('\u2003'),
    lead,
  ];
  const sums = [
    parts.some(({ label, reason }) => label || reason) && partsTable(parts),
    against.length > 0 && `Against:\n\n${partsTable(against)}`,
  ];
  const own = [
    forecast.party && partyMarkdown(forecast.party),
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
  // An editor cuts a hover short, so a rule's own figures come before the sum and the chart.
  const body = own.some(Boolean)
    ? [lines(gist), ...own, ...sums, lines(shape)]
    : [...sums, lines([...gist, ...shape])];
  return paragraphs([`**${text(title)}**`, ...body, ...remarks]);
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
      return { amount, label, reason: meaning ?? (operand.kind === 'faces' ? 'As rolled' : '') };
    }),
    { amount: `${terms.length > 0 ? '= ' : ''}${total}`, label: totalIs, reason: '' },
  ];
  const result = [standingTotal(record), verdict, record.text]
    .filter((part) => part !== undefined)
    .join(' ');
  const changes = effects.map(
    (effect) => `${effect.owner ?? actor ?? 'Nobody'}: ${printEffect(effect)}`,
  );
  return paragraphs([
    `**${text(title)}**${result && ` → **${text(result)}**`}`,
    lines(reasons.map(text)),
    partsTable([
      ...(sum ? working(sum, 'total') : []),
      ...(against ? working(against, 'opponent') : []),
      ...(kept
        ? working(kept, 'stands').map((part, at) =>
            at === 0 && !part.label
              ? { ...part, label: 'kept', reason: 'The better result' }
              : part,
          )
        : []),
    ]),
    changes.map((change) => `- ${text(change)}`).join('\n'),
    ...offers.map(offerText),
    luck &&
      lines([
        text(luckText(luck)),
        chartImage(luck.distribution, { target: luck.target, rolled: luck.total }),
      ]),
    `Session ${stamp.session}, entry ${stamp.entry}`,
  ]);
}
