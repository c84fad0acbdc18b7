import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { SheetSection, ShownSheet } from '../../protocol';
import { AmountField } from './buttons-view';
import { BuildView } from './build-view';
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
  const [target, setTarget] = useState(remembered().target ?? '');
  const retarget = (text: string): void => {
    remember({ target: text });
    setTarget(text);
  };
  return (
    <DeskContext.Provider value={{ ...shown, plays, target }}>
      <main tabIndex={-1} aria-label={shown.sheet.name}>
        <Heading />
        <TargetField onChange={retarget} />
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
      <OutcomeView outcome={plays.outcome} />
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
          onSend={(thing) => plays.play(name, { phrase: `gain ${thing.trim()}` })}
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

function TargetField({ onChange }: { onChange: (text: string) => void }): VNode {
  const { target, targets } = useDesk();
  return (
    <div class={target.trim() === '' ? 'target' : 'target set'}>
      <label for="target">Target</label>
      <input
        id="target"
        list="targets"
        placeholder="a DC or a name (T)"
        aria-keyshortcuts="T"
        autocomplete="off"
        spellcheck={false}
        value={target}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
        onKeyDown={({ key }) => key === 'Enter' && setTimeout(leaveField)}
      />
      <datalist id="targets">
        {targets.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      {target !== '' && (
        <button
          class="icon"
          aria-label="Clear the target"
          title="Clear the target"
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
