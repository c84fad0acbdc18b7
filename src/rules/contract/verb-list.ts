import type { Verb } from './plan';

/** Verbs in groups, each made only when a request has read past those before it. */
export class VerbList implements Iterable<Verb> {
  private readonly made: Iterable<Verb>[] = [];

  constructor(private readonly groups: readonly (() => Iterable<Verb>)[]) {}

  *[Symbol.iterator](): Iterator<Verb> {
    for (const [at, group] of this.groups.entries()) yield* (this.made[at] ??= group());
  }
}
