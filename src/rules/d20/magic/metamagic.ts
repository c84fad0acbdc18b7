import type { Args } from '../../contract/plan';

export interface Metamagic {
  readonly word: string;
  readonly feat: string;
  /** What it adds to a spell's level in the SRD. */
  readonly levels: number;
  readonly spellings: readonly string[];
}

function metamagic(word: string, levels: number, ...others: string[]): Metamagic {
  const feat = `${word} Spell`;
  return { word, feat, levels, spellings: [word, feat, ...others] };
}

const METAMAGIC: readonly Metamagic[] = [
  metamagic('Enlarge', 1, 'enlarged'),
  metamagic('Extend', 1, 'extended'),
  metamagic('Silent', 1),
  metamagic('Still', 1, 'stilled'),
  metamagic('Empower', 2, 'empowered'),
  metamagic('Maximize', 3, 'maximized', 'maximise', 'maximised'),
  metamagic('Widen', 3, 'widened'),
  metamagic('Quicken', 4, 'quickened'),
  metamagic('Heighten', 0, 'heightened'),
];

export const METAMAGIC_WORDS = METAMAGIC.flatMap(({ spellings }) => spellings);

/** Each one that a request's `metamagic` slot names, once. */
export function metamagicOf(args: Args): Metamagic[] {
  const asked = args.list('metamagic');
  return METAMAGIC.filter(({ spellings }) => spellings.some((each) => asked.includes(each)));
}
