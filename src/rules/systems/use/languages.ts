// Speak Language is never rolled. It gives slots, and literacy fills one as a language does.
import { change, count } from '../../../record/effect';
import { plural } from '../../../record/prose';
import { findName, type Field } from '../../contract/fields';
import type { Plan, Verb } from '../../contract/plan';
import { choiceButton, type SheetSection } from '../../contract/sheet';
import { modifier } from '../../d20/character/abilities';
import { gathered } from '../../d20/character/gathered';
import type { Build } from './build';
import { EXPERT } from './ranks';

export const SPEAK_LANGUAGE = 'Speak Language';
/** The one language a session that a Skilled speaker may pick up by hearing it. */
export const EXPOSURE = 'language exposure';
const LITERACY = 'Literacy';

function trainedSlots(steps: number, level: number): number {
  return (steps > 0 ? level : 0) + (steps >= EXPERT ? 3 : 0);
}

export class Languages {
  /** Those that fill a slot, which a native tongue does not. */
  readonly learnt: readonly string[];
  readonly slots: number;
  readonly steps: number;

  constructor(private readonly build: Build) {
    const { written, tally, body, level, training } = build;
    const listed = written.languages.map((name) => ({ name }));
    this.learnt = gathered(listed, tally, 'language')
      .map(({ name }) => name)
      .filter((name) => !findName(name, body.race.languages));
    this.steps = training.boosted(SPEAK_LANGUAGE);
    this.slots = Math.max(0, modifier(body.permanent.int)) + trainedSlots(this.steps, level);
  }

  check(field: Field): void {
    const { build } = this;
    const forInt = this.slots - trainedSlots(this.steps, build.level);
    if (this.learnt.length > this.slots) {
      field.warn(
        `${plural(this.learnt.length, 'language slot')} filled, ${this.slots} earned (${forInt} for Intelligence + ${this.slots - forInt} for ${SPEAK_LANGUAGE}).`,
      );
    }
    if (
      field.present &&
      !this.knows(LITERACY) &&
      [...build.levels.keys()].some(({ name }) => name === 'wizard')
    ) {
      field.warn(
        `${build.name} is a wizard who cannot read. Even a wizard must spend a slot on "${LITERACY}".`,
      );
    }
  }

  knows(language: string): boolean {
    return findName(language, [...this.learnt, ...this.build.body.race.languages]) !== undefined;
  }

  /** Why it cannot be learnt, with `more` slots than there are now. */
  obstacle(language: string, more = 0): string | undefined {
    const { name } = this.build;
    if (this.knows(language)) return `${name} knows ${language} already.`;
    return this.learnt.length < this.slots + more
      ? undefined
      : `${name} has filled ${this.learnt.length} of ${plural(this.slots + more, 'language slot')}.`;
  }

  /** The slots that the next level adds, with these upgrades. None means that it brings no language. */
  slotsAtLevelUp(upgrades: readonly string[]): number {
    const { level } = this.build;
    const steps = this.steps + upgrades.filter((skill) => skill === SPEAK_LANGUAGE).length;
    return trainedSlots(steps, level + 1) - trainedSlots(this.steps, level);
  }

  obstacleAtLevelUp(language: string, upgrades: readonly string[]): string | undefined {
    const more = this.slotsAtLevelUp(upgrades);
    return more > 0
      ? this.obstacle(language, more)
      : `${this.build.name} is untrained in ${SPEAK_LANGUAGE}, so a level brings no language.`;
  }

  verb(): Verb {
    const { name, tally } = this.build;
    const isRationed =
      this.steps === 1 && this.learnt.length >= modifier(this.build.body.permanent.int);
    const spent =
      isRationed && tally.missing(EXPOSURE) > 0
        ? `${name} has picked up a language this session already. Only an Expert fills slots at will.`
        : undefined;
    return {
      pattern: 'learn <language:text>',
      plan: (args): Plan => {
        const language =
          findName(args.text('language') ?? '', [LITERACY]) ?? args.text('language') ?? '';
        return {
          title: `Learn ${language}`,
          sum: [],
          forbidden: this.obstacle(language) ?? spent,
          settle: () => ({
            effects: [
              change(`${language} language`, 0, 1),
              ...(isRationed ? [count(EXPOSURE, -1)] : []),
            ],
          }),
        };
      },
    };
  }

  values(): Record<string, number | string> {
    return {
      'language slots': Math.max(0, this.slots - this.learnt.length),
      literate: this.knows(LITERACY) ? 'yes' : 'no',
      [EXPOSURE]: Math.max(0, Number(this.steps === 1) - this.build.tally.missing(EXPOSURE)),
    };
  }

  section(): SheetSection {
    const spoken = [...this.build.body.race.languages, ...this.learnt].filter(
      (name) => !findName(name, [LITERACY]),
    );
    const rows = [
      {
        label: 'Speaks',
        value: spoken.join(', '),
        note: this.knows(LITERACY) ? 'literate' : 'illiterate',
      },
      {
        label: 'Slots filled',
        value: `${this.learnt.length} of ${this.slots}`,
        buttons:
          this.learnt.length < this.slots ? [choiceButton('Learn', 'learn ', [], 'Orc')] : [],
      },
    ];
    return { title: 'Languages', layout: 'list', rows };
  }
}
