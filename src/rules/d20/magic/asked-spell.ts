// The spell that a line names, and its level for whoever casts it.
import { nearest } from '../../../record/names';
import { listed } from '../../../record/prose';
import { didYouMean, squash } from '../../contract/fields';
import { Refusal, type Args } from '../../contract/plan';
import type { Holding } from '../../language/holding';
import type { Definition } from '../../language/rule';
import type { Body } from '../character/body';
import { levelFor, type Caster } from './casters';
import { hasTag, metamagicNamed, type Metamagic } from './metamagic';
import { factsOf, spellNamed, usualLevel, type SpellFacts } from './spell-facts';
import { HIGHEST_LEVEL, LEVELS_RUN, spellIndex, spellTitle, type ListedSpell } from './spells';

export interface AskedSpell {
  readonly name: string;
  /** Of a spell that no rule defines, a definition with nothing in it. */
  readonly holding: Holding;
  readonly isDefined: boolean;
  readonly facts: SpellFacts;
  readonly listed?: ListedSpell;
  readonly metamagic: readonly Metamagic[];
  readonly args: Args;
}

export function askedSpell(body: Body, args: Args, typed = args.text('spell') ?? ''): AskedSpell {
  const { book } = body.catalogue;
  const found = spellNamed(book, typed);
  const { spells } = body.build.magic;
  const own =
    spells.find(({ name }) => squash(name) === squash(typed)) ??
    spells.find(({ holding }) => found && holding?.definition === found.definition);
  const definition: Definition = found?.definition ?? {
    name: own?.name ?? typed,
    section: 'spells',
    rules: [],
  };
  const facts = factsOf(definition);
  // `Fireball (empowered)`
  const aside = args.text('aside');
  const isFeat = aside !== undefined && metamagicNamed([aside], book).length > 0;
  const choice =
    (isFeat ? undefined : aside) ?? args.text('choice') ?? found?.choice ?? own?.holding?.choice;
  return {
    name: spellTitle(definition),
    holding: { ...found, definition, choice },
    isDefined: found !== undefined,
    facts: { ...facts, school: args.text('school-named') ?? own?.school ?? facts.school },
    listed: own,
    metamagic: metamagicNamed([...args.list('metamagic'), ...(isFeat ? [aside] : [])], book),
    args,
  };
}

interface SpellLevel {
  /** Before any metamagic but Heighten. */
  readonly level: number;
  readonly forbidden?: string;
}

/** Throws a `Refusal` if nothing gives it. Without a caster, any list will do. */
export function levelOf(body: Body, asked: AskedSpell, caster?: Caster): SpellLevel {
  const { name, holding, facts, args } = asked;
  const [{ magic }, { book }] = [body.build, body.catalogue];
  const stated = args.number('spellLevel');
  if (stated !== undefined && stated > HIGHEST_LEVEL) throw new Refusal(LEVELS_RUN);
  const onList =
    asked.listed?.level ?? (caster && levelFor(holding.definition, caster, magic, book));
  const usual = onList ?? usualLevel(holding.definition);
  const level = stated ?? usual;
  if (level === undefined) {
    const names = [...magic.spells.map((each) => each.name), ...spellIndex(book).words];
    throw new Refusal(
      `What level is ${name}? Add "level 2" to the line, or list it under "spells".${asked.isDefined ? '' : didYouMean(nearest(name, names))}`,
    );
  }
  const isHeightened = asked.metamagic.some((each) => hasTag(each, 'heightening'));
  const levels = onList === undefined ? Object.values(facts.levels) : [onList];
  const isRight =
    levels.length === 0 || levels.includes(level) || (isHeightened && level > (usual ?? 0));
  const isOffList = caster && onList === undefined && stated === undefined && !asked.listed;
  return {
    level,
    forbidden: !isRight
      ? `${name} is a level ${usual} spell, and not level ${level}.`
      : isOffList
        ? `${name} is not on the ${caster.name}'s list${caster.table === 'cleric' ? `, nor in the "domains" of ${body.name}` : ''}.`
        : undefined,
  };
}

/** The class that the line or the block names, or else the only one that has the spell. Throws a `Refusal`. */
export function casterFor(
  body: Body,
  asked: AskedSpell,
  casters: readonly Caster[],
): Caster | undefined {
  const named = asked.args.text('class') ?? asked.listed?.class;
  if (named !== undefined) return casters.find(({ name }) => squash(name) === squash(named));
  const levelIn = (caster: Caster): number | undefined =>
    levelFor(asked.holding.definition, caster, body.build.magic, body.catalogue.book);
  const choices = [
    casters.filter((each) => (levelIn(each) ?? Infinity) <= each.highest),
    casters.filter((each) => levelIn(each) !== undefined),
    // A low-level paladin has nothing to cast with yet.
    casters.filter(({ highest }) => highest >= 0),
    casters,
  ].find(({ length }) => length > 0);
  if (!choices || choices.length === 1) return choices?.[0];
  const answers = choices.map(({ name }) => `as ${name}`);
  const quoted = answers.map((each) => `"${each}"`);
  throw new Refusal(`As what does ${body.name} cast? Add ${listed(quoted, 'or')}.`, answers);
}

const NO_ARGS: Args = {
  has: () => false,
  text: () => undefined,
  typed: () => undefined,
  list: () => [],
  number: () => undefined,
  dice: () => undefined,
  duration: () => undefined,
  rewritten: () => '',
};

/** A spell by its name, with nothing else said. */
export function spellAlone(body: Body, name: string): AskedSpell {
  return askedSpell(body, NO_ARGS, name);
}
