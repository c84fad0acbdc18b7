import type { PartyOdds } from '../play/party-odds';
import { percent, signed } from '../record/prose';
import { escapeMarkdown as text, paragraphs, table } from './markdown';

const WAYS = { anyone: 'Anyone', each: 'The average member', everyone: 'Everyone' } as const;

export function partyMarkdown({ members, anyone, everyone, dcs }: PartyOdds): string {
  const chance = (value: number): string => `**${text(percent(value))}**`;
  const ways = Object.entries(dcs ?? {}).filter(([, each]) => each.length > 0);
  return paragraphs([
    anyone !== undefined &&
      everyone !== undefined &&
      `${chance(anyone)} that anyone succeeds, ${chance(everyone)} that everyone does`,
    table(
      members.map(({ name, bonus, chance: own, forbidden }) => [
        own === undefined ? '' : chance(own),
        text(name),
        text(forbidden ?? signed(bonus)),
      ]),
    ),
    table(
      ways.map(([way, each]) => [WAYS[way as keyof typeof WAYS], ...each.map(String)]),
      ['DC for', 'Easy (75%)', 'Even', 'Hard (25%)'],
    ),
  ]);
}

export function partyText({ members, anyone, everyone }: PartyOdds): string[] {
  return [
    ...members.map(
      ({ name, bonus, chance }) =>
        `${(chance === undefined ? '' : percent(chance)).padStart(6)} ${name} (${signed(bonus)})`,
    ),
    ...(anyone === undefined || everyone === undefined
      ? []
      : [`${percent(anyone)} that anyone succeeds, ${percent(everyone)} that everyone does`]),
  ];
}
