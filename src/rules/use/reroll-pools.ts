import { modifier } from '../d20/abilities';
import { SKILLS } from '../d20/skills';
import type { Topic } from '../plan';
import type { Build } from './build';

export interface RerollPool {
  /** The value is named `${name} rerolls`. */
  readonly name: string;
  readonly size: number;
  pays(topic: Topic | undefined): boolean;
}

const MENTAL = ['int', 'wis', 'cha'] as const;

/** Narrowest first, which is the order in which they pay. */
export function rerollPools(build: Build): RerollPool[] {
  const trained = (topic: Topic | undefined): boolean =>
    topic?.kind === 'skill' && build.rank(topic.name ?? '') !== 'untrained';
  const mental = MENTAL.map((ability): RerollPool => ({
    name: ability,
    size: Math.max(0, Math.ceil(modifier(build.scores[ability]) / 2)),
    pays: (topic) =>
      trained(topic) && SKILLS.find(({ name }) => name === topic?.name)?.ability === ability,
  }));
  return [
    ...mental,
    { name: 'skill', size: 1, pays: trained },
    { name: 'general', size: 1, pays: () => true },
  ];
}
