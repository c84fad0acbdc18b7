// What is wrong with a note's fences, character blocks and campaign block.
import type { Block } from '../../notes/block';
import { baseName } from '../../notes/paths';
import { placeOf, type YamlBlock } from '../../notes/yaml-block';
import { unknownName } from '../../play/mismatch';
import { nearest } from '../../record/names';
import { Field, type Fault } from '../../rules/contract/fields';
import { whereIs } from '../../state/entrants';
import { blocksIn, namesNote } from '../../state/party';
import { misreading, nameOf } from '../../state/roster';
import type { Page } from '../../workspace/page';
import { replacement, type Problem } from './problem';

export function blockProblems(page: Page): Problem[] {
  const { blocks, characters, campaigns } = page.note;
  const closed = ({ block }: YamlBlock): boolean => block.missingFence === undefined;
  const unreadable = ({ errors }: YamlBlock): Problem[] =>
    errors.map((error) => ({ ...error, severity: 'error', code: 'bad-yaml' }));
  const readable = (source: YamlBlock): boolean => source.errors.length === 0;
  return [
    ...blocks.flatMap((block) => unclosed(page, block)),
    // What an open fence has swallowed is not YAML, and saying so would hide the cause.
    ...[...characters, ...campaigns].filter(closed).flatMap(unreadable),
    ...characters.filter(readable).flatMap((source) => characterProblems(page, source)),
    ...campaigns.filter(readable).flatMap((source) => campaignProblems(page, source)),
  ];
}

/** The last line that an unclosed block was probably meant to hold. */
export function meantEnd({ fence, lines, missingFence }: Block): number {
  const stop = lines.findIndex(({ text }) => /^\s*(?:$|```|~~~)/.test(text));
  return fence.line + (missingFence === undefined || stop < 0 ? lines.length : stop);
}

function unclosed({ note }: Page, block: Block): Problem[] {
  const { fence, missingFence, kind } = block;
  if (missingFence === undefined) return [];
  const line = meantEnd(block);
  const end = note.lines[line]?.length ?? 0;
  const prefix = (note.lines[fence.line] ?? '').slice(0, fence.start).replace(/[^>\s]/g, ' ');
  return [
    {
      span: fence,
      severity: 'error',
      code: 'unclosed-fence',
      message: `This ${kind} block is never closed, so it swallows what follows. End it with a line of ${missingFence}.`,
      fix: {
        title: 'Close the block',
        edit: { line, start: end, end, text: `\n${prefix}${missingFence}` },
      },
    },
  ];
}

function placed(source: YamlBlock, { path, on, severity, code, message, fix }: Fault): Problem {
  const place = placeOf(source, path);
  const exact = place?.path.length === path.length;
  const fallback = placeOf(source, ['name'])?.value ?? source.block.fence;
  const span =
    (exact && on === 'value' && place.scalar ? place.value : place?.key) ??
    (exact && path.length > 0 ? place.value : fallback);
  return { span, severity, code, message, fix: exact ? replacement(span, fix) : undefined };
}

function characterProblems({ path, campaign }: Page, source: YamlBlock): Problem[] {
  const name = nameOf(source);
  const span =
    placeOf(source, new Field(source.data).get('name').path)?.value ?? source.block.fence;
  const error = { span, severity: 'error' } as const;
  if (name === undefined) {
    const message = 'A character block needs a name, as in "name: DimWit".';
    return [{ ...error, span: source.block.fence, code: 'bad-name', message }];
  }
  const reason = misreading(name);
  if (reason)
    return [
      { ...error, code: 'bad-name', message: `"${name}" cannot be a name, because ${reason}.` },
    ];

  const character = { name, path, source };
  const problems = campaign.game
    .load(character)
    .review()
    .faults.map((fault) => placed(source, fault));
  const rivals = campaign.roster.rivals(character);
  if (rivals.length === 0) return problems;
  const message = `A different block is also named ${name}, at ${rivals.map(whereIs).join(' and ')}. Neither plays until one is renamed or removed.`;
  const related = rivals.map((rival) => ({
    path: rival.path,
    line: rival.source.block.fence.line,
    message: `The other ${name}`,
  }));
  return [{ ...error, code: 'duplicate-name', message, related }, ...problems];
}

function campaignProblems({ path, note, campaign }: Page, source: YamlBlock): Problem[] {
  const { settings, game, home } = campaign;
  if (path !== home || source !== note.campaigns[0]) {
    const message = `This campaign block is not read: only the first one in ${baseName(home)} is.`;
    return [{ span: source.block.fence, severity: 'warning', code: 'unused-block', message }];
  }
  const strangers = (settings.party ?? []).flatMap((member): Problem[] => {
    const name = member.text();
    if (name === undefined || game.find(name) !== undefined) return [];
    const span = placeOf(source, member.path)?.value ?? source.block.fence;
    if (namesNote(name)) {
      const message = `No note named ${name} has a character block, so this adds nobody to the party.`;
      const isEmpty = blocksIn(name, campaign.roster, settings).length === 0;
      return isEmpty ? [{ span, severity: 'warning', code: 'unknown-name', message }] : [];
    }
    const { code, message, fix } = unknownName(name, nearest(name, game.names()));
    const alone = typeof member.path.at(-1) === 'number';
    return [
      { span, severity: 'error', code, message, fix: alone ? replacement(span, fix) : undefined },
    ];
  });
  return [...settings.faults.map((fault) => placed(source, fault)), ...strangers];
}
