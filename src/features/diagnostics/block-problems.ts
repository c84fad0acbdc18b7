// What is wrong with a note's fences, and with its character, campaign and rules blocks.
import type { Block } from '../../notes/block';
import { baseName } from '../../notes/paths';
import { placeOf, type YamlBlock } from '../../notes/yaml-block';
import { unknownName } from '../../play/mismatch';
import { nearest } from '../../record/names';
import { Field } from '../../rules/contract/fields';
import { misreading, nameOf } from '../../state/character';
import { whereIs } from '../../state/entrants';
import { blocksIn, namesNote } from '../../state/party';
import type { Page } from '../../workspace/page';
import { encounterFaults } from '../encounters/encounters';
import { faultProblems } from './fault-problems';
import { replacement, type Problem } from './problem';

export function blockProblems(page: Page): Problem[] {
  const { blocks, characters, campaigns, rules, encounters } = page.note;
  const closed = ({ block }: YamlBlock): boolean => block.missingFence === undefined;
  const unreadable = ({ errors }: YamlBlock): Problem[] =>
    errors.map(({ span, message, mend }) => ({
      span,
      message,
      severity: 'error',
      code: 'bad-yaml',
      fix: mend && { title: 'Close the bracket', edit: mend },
    }));
  const readable = ({ errors }: YamlBlock): boolean => errors.every(({ path }) => path);
  return [
    ...blocks.flatMap((block) => unclosed(page, block)),
    // What an open fence has swallowed is not YAML, and saying so would hide the cause.
    ...[...characters, ...campaigns, ...rules, ...encounters].filter(closed).flatMap(unreadable),
    ...characters.filter(readable).flatMap((source) => characterProblems(page, source)),
    ...encounters
      .filter(readable)
      .flatMap((source) => faultProblems(page, source, encounterFaults(page, source))),
    ...campaigns.filter(readable).flatMap((source) => campaignProblems(page, source)),
    ...rules.flatMap((source, index) =>
      closed(source)
        ? faultProblems(page, source, page.campaign.settings.faultsOf(page.path, index))
        : [],
    ),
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

function characterProblems(page: Page, source: YamlBlock): Problem[] {
  const { path, campaign } = page;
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
  const problems = faultProblems(page, source, campaign.game.load(character).review().faults);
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

function campaignProblems(page: Page, source: YamlBlock): Problem[] {
  const { path, note, campaign } = page;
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
  return [...faultProblems(page, source, settings.faults), ...strangers];
}
