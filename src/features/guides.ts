import type { Errand, Guide, Question } from '../rules/contract/guide';
import { unlessRefused, Refusal } from '../rules/contract/plan';
import type { GameState } from '../state/game-state';

/** A guide, and whose it is. One that needs no character has no `name`. */
export interface GuideName {
  readonly name?: string;
  readonly title: string;
}

/** Takes the answer to the last turn, and gives the next one, or nothing at the end. */
export type Guiding = (
  answer: string,
) => Question | Errand | { readonly error: string } | undefined;

export function guidesOf(game: GameState, name: string): readonly Guide[] {
  return unlessRefused(() => game.actor(name).guides?.()) ?? [];
}

/** Those of the party, then those that need no character. */
export function openGuides(game: GameState): GuideName[] {
  const party = new Set(game.party().flatMap((member) => game.find(member) ?? []));
  return [
    ...[...party].flatMap((name) => guidesOf(game, name).map(({ title }) => ({ name, title }))),
    ...game.guides().map(({ title }) => ({ title })),
  ];
}

export function follow(game: GameState, { name, title }: GuideName): Guiding {
  function* turns(): ReturnType<Guide['ask']> {
    const guides = name === undefined ? game.guides() : game.actor(name).guides?.();
    const guide = guides?.find((each) => each.title === title);
    if (!guide) throw new Refusal(`"${title}" is not open to ${name ?? 'this campaign'} now.`);
    yield* guide.ask();
  }
  const asking = turns();
  return (answer) => {
    try {
      return asking.next(answer).value ?? undefined;
    } catch (error) {
      if (error instanceof Refusal) return { error: error.message };
      throw error;
    }
  };
}
