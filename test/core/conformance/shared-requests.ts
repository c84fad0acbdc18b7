import type { Sample } from './sample';

/** The requests that every system takes, for a party of Hero and Ally, and a monster named Dummy. */
export function sharedRequests(sample: Sample) {
  return [
    ...[
      sample.check,
      `${sample.check} +2 luck`,
      `${sample.save} half 2d6`,
      `${sample.attack} vs Dummy`,
      `${sample.attack} vs Ally`,
      '2d6+1',
      'take 1d4 damage',
      'regain 1d8+3',
      'gain lantern',
      'gain humming for 5 rounds',
      'adjust gold +5',
      'award 1',
      'initiative',
      'rest 8 hours',
      'rest 8 hours with care',
    ].map((phrase) => `Hero: ${phrase}`),
    `party: ${sample.check}`,
    `Hero, Ally: ${sample.save} half 1d4`,
    'Dummy: attack club vs Hero',
    'initiative',
    'award 1',
    'rest 8 hours',
    'battle',
    'round',
    'end battle',
    'wait 10 minutes',
    'new session 2',
  ];
}
