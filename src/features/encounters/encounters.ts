// A campaign's encounter blocks: their names, their faults, their lenses and the line that starts one.
import { readEncounter, type Encounter } from '../../forecast/encounter';
import { startPlan } from '../../forecast/start';
import { titleOf } from '../../notes/paths';
import type { YamlBlock } from '../../notes/yaml-block';
import type { LocalVerb } from '../../play/script';
import { nearest } from '../../record/names';
import { listed } from '../../record/prose';
import { didYouMean, Field, findName, squash, type Fault } from '../../rules/contract/fields';
import { Refusal, type Args, type Plan, type Verb } from '../../rules/contract/plan';
import type { GameState } from '../../state/game-state';
import type { Campaign } from '../../workspace/campaign';
import type { Page } from '../../workspace/page';
import type { Lens } from '../lens';

interface Named {
  readonly name: string;
  readonly path: string;
  readonly source: YamlBlock;
}

const MOST_LISTED = 8;

/** Where several have one name, each takes its note's title too, and then a number. */
function named({ encounters }: Campaign): Named[] {
  const all = [...encounters]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .flatMap(([path, sources]) =>
      sources.map(({ source, title }) => {
        const name = new Field(source.data).get('name').text() ?? title;
        return { path, source, name: squash(name) === '' ? 'Encounter' : name };
      }),
    );
  const notes = new Map<string, Set<string>>();
  for (const { name, path } of all)
    notes.set(squash(name), (notes.get(squash(name)) ?? new Set<string>()).add(path));
  const taken = new Set<string>();
  return all.map((each) => {
    const base =
      notes.get(squash(each.name))?.size === 1 ? each.name : `${each.name} (${titleOf(each.path)})`;
    let name = base;
    for (let number = 2; taken.has(squash(name)); number++) name = `${base} ${number}`;
    taken.add(squash(name));
    return { ...each, name };
  });
}

export function encounterNames(campaign: Campaign): string[] {
  return named(campaign).map(({ name }) => name);
}

/** Throws a `Refusal`. */
export function encounterNamed(campaign: Campaign, typed: string, game: GameState): Encounter {
  const all = named(campaign);
  const found = all.find(({ name }) => findName(typed, [name]));
  if (!found) {
    const names = all.map(({ name }) => name);
    const alike = names.filter((name) => squash(name).startsWith(squash(typed)));
    const offered = (alike.length > 0 ? alike : names)
      .slice(0, MOST_LISTED)
      .map((name) => `"${name}"`);
    const hint =
      (alike.length === 0 && didYouMean(nearest(typed, names))) ||
      (names.length > 0 ? ` Try ${listed(offered, 'or')}.` : ' An encounter block gives a name.');
    throw new Refusal(`No encounter is named "${typed}".${hint}`);
  }
  const { name, source } = found;
  const encounter = readEncounter(new Field(source.data), game, name);
  return { ...encounter, name, obstacle: source.errors[0]?.message ?? encounter.obstacle };
}

export function encounterFaults({ campaign }: Page, source: YamlBlock): Fault[] {
  const block = new Field(source.data);
  readEncounter(block, campaign.game, '');
  return block.faults;
}

export function encounterLenses({ campaign, path, note }: Page): Lens[] {
  if (note.encounters.length === 0) return [];
  return named(campaign).flatMap(({ name, source: { block }, path: home }): Lens[] => {
    if (home !== path || block.missingFence !== undefined) return [];
    // A colon or the like has a meaning of its own in a request, and none in a name.
    const request = `start encounter ${name.replace(/[^\p{L}\p{M}\p{N}'-]+/gu, ' ').trim()}`;
    return [
      { span: block.fence, title: 'Start', action: { kind: 'request', request } },
      { span: block.fence, title: 'Forecast', action: { kind: 'forecast', name } },
    ];
  });
}

export function startVerbs(campaign: Campaign): LocalVerb {
  let words: Verb['words'];
  return (game) => {
    if (campaign.encounters.size === 0) return [];
    const plan = (args: Args): Plan =>
      startPlan(encounterNamed(campaign, args.text('name') ?? '', game), game);
    words ??= { fight: encounterNames(campaign) };
    return [
      { pattern: 'start [encounter] <name:fight>', words, plan },
      { pattern: 'start [encounter] <name:text>', when: () => true, plan },
    ];
  };
}
