import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { SheetSection, ShownSheet } from '../../protocol';
import { gaining } from '../shorthand';
import { AmountField } from './buttons-view';
import { BuildView, FaultsView } from './build-view';
import { DeskContext, useDesk } from './desk';
import { remember, remembered, send } from './host';
import { leaveField } from './keys';
import { OutcomeView } from './outcome-view';
import type { Plays } from './plays';
import { RecentView } from './recent-view';
import { SectionView } from './section-view';

type Place = 'vitals' | 'scores' | 'lists';

/** What changes from round to round goes first. */
function placeOf({ layout, rows }: SheetSection): Place {
  if (rows.some(({ glance }) => glance === 'health' || glance === 'pool')) return 'vitals';
  return layout === 'tiles' ? 'scores' : 'lists';
}

export function SheetView({ shown, plays }: { shown: ShownSheet; plays: Plays }): VNode {
  const { target = '', ally = '' } = remembered();
  const [sights, setSights] = useState({ target, ally });
  const retarget = (change: Partial<typeof sights>): void => {
    remember(change);
    setSights({ ...sights, ...change });
  };
  const helps = shown.sheet.sections.some(({ rows }) =>
    rows.some(({ control, buttons = [] }) =>
      [control, ...buttons].some((each) => each?.purpose === 'help'),
    ),
  );
  return (
    <DeskContext.Provider value={{ ...shown, plays, ...sights }}>
      <main tabIndex={-1} aria-label={shown.sheet.name}>
        <Heading />
        <div class="sights">
          <NameField
            label="Target"
            hint="DC or name"
            names={shown.targets}
            text={sights.target}
            onChange={(text) => retarget({ target: text })}
          />
          {helps && (
            <NameField
              label="Ally"
              hint="for cures"
              names={shown.allies}
              text={sights.ally}
              onChange={(text) => retarget({ ally: text })}
            />
          )}
        </div>
        <FaultsView />
        {(['vitals', 'scores', 'lists'] as const).map((place) => (
          <div class={place} key={place}>
            {shown.sheet.sections
              .filter((section) => placeOf(section) === place)
              .map((section) => (
                <SectionView key={section.title} section={section} />
              ))}
          </div>
        ))}
        <RecentView />
        <BuildView />
      </main>
      <OutcomeView plays={plays} recent={shown.recent} home={shown.home} />
    </DeskContext.Provider>
  );
}

function Heading(): VNode {
  const { sheet, home, guides, plays } = useDesk();
  const { name, conditions } = sheet;
  return (
    <header>
      <h1>{name}</h1>
      <span class="chip quiet">{sheet.system}</span>
      <p class="summary quiet">{sheet.summary}</p>
      <div class="buttons">
        {guides.map((title) => (
          <button
            key={title}
            class="button primary"
            onClick={() => send({ kind: 'guide', name, title })}
          >
            {title}
          </button>
        ))}
        <button class="button" onClick={() => send({ kind: 'reveal', ...home })}>
          Go to block
        </button>
        <AmountField
          label="Gain"
          name="Gain a condition or an item"
          hint="condition or item"
          shortcut="G"
          onSend={(thing) => plays.play(name, { phrase: gaining(thing) })}
        />
        <AmountField
          label="Play"
          name="Play any request"
          hint="any request"
          shortcut="P"
          onSend={(phrase) => plays.play(name, { phrase: phrase.trim() })}
        />
      </div>
      {conditions.length > 0 && (
        <ul class="chips" aria-label="Conditions">
          {conditions.map((condition) => (
            <li class="chip condition">{condition}</li>
          ))}
        </ul>
      )}
    </header>
  );
}

interface NameProps {
  readonly label: 'Target' | 'Ally';
  readonly hint: string;
  readonly names: readonly string[];
  readonly text: string;
  readonly onChange: (text: string) => void;
}

function NameField({ label, hint, names, text, onChange }: NameProps): VNode {
  const id = label.toLowerCase();
  return (
    <div class={text.trim() === '' ? 'target' : 'target set'}>
      <label for={id}>{label}</label>
      <input
        id={id}
        list={`${id}-names`}
        placeholder={hint}
        aria-keyshortcuts={label === 'Target' ? 'T' : 'F'}
        autocomplete="off"
        spellcheck={false}
        value={text}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
        onKeyDown={({ key }) => key === 'Enter' && setTimeout(leaveField)}
      />
      <datalist id={`${id}-names`}>
        {names.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      {text !== '' && (
        <button
          class="icon"
          aria-label={`Clear the ${id}`}
          title={`Clear the ${id}`}
          onClick={() => {
            onChange('');
            document.querySelector('main')?.focus({ preventScroll: true });
          }}
        >
          ×
        </button>
      )}
    </div>
  );
}
