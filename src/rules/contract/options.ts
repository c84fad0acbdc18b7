import type { Field } from './fields';
import type { House } from './system';

export type Option<T> = (field: Field) => T;
export type Chosen<Options> = {
  readonly [Name in keyof Options]: Options[Name] extends Option<infer T> ? T : never;
};

export function flag(usual: boolean): Option<boolean> {
  return (field) => field.flag() ?? usual;
}

export function whole<Usual extends number | undefined>(
  usual: Usual,
  least = 0,
): Option<number | Usual> {
  return (field) => field.number(least) ?? usual;
}

/** The first is the default. */
export function oneOf<const T extends string>(...choices: readonly [T, ...T[]]): Option<T> {
  return (field) => field.choice(choices) ?? choices[0];
}

export function readOptions<Options extends Record<string, Option<unknown>>>(
  house: House,
  options: Options,
): Chosen<Options> {
  const chosen = Object.entries(options).map(([name, read]) => [
    name,
    read(house.options.get(name)),
  ]);
  return Object.fromEntries(chosen) as Chosen<Options>;
}

/** The hover's words for a value that the rule's author did not give. */
export function ownValue(option: string): string {
  return `Rollbook's own; "${option}" overrides it`;
}
