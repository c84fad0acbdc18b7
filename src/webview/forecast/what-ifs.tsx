// The controls that change what is forecast. Each change runs it again.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ForecastAsk, ForecastChoices } from '../../protocol';
import { grouped, signed } from '../../views/forecast-text';

interface Props {
  readonly ask: ForecastAsk;
  readonly choices: ForecastChoices;
  readonly change: (changes: Partial<ForecastAsk>) => void;
}

const FIGHTS = [500, 2_000, 10_000, 100_000];

function Removable({ text, remove }: { text: string; remove: () => void }): JSX.Element {
  return (
    <li class="chip">
      {text}{' '}
      <button class="link" aria-label={`Remove ${text}`} onClick={remove}>
        ✕
      </button>
    </li>
  );
}

export function Setting({ ask, choices, change }: Props): JSX.Element {
  const { encounters, rested = false, fights = 2_000 } = ask;
  return (
    <div class="controls">
      <select
        aria-label="The party starts"
        value={String(rested)}
        onChange={({ currentTarget }) => change({ rested: currentTarget.value === 'true' })}
      >
        <option value="false">The party as it is now</option>
        <option value="true">The party rested</option>
      </select>
      <select
        aria-label="Fights"
        value={fights}
        onChange={({ currentTarget }) => change({ fights: Number(currentTarget.value) })}
      >
        {FIGHTS.map((count) => (
          <option key={count} value={count}>
            {grouped(count)} fights
          </option>
        ))}
      </select>
      <select
        aria-label="Add an encounter to the day"
        value=""
        onChange={({ currentTarget }) =>
          change({ encounters: [...encounters, currentTarget.value] })
        }
      >
        <option value="" disabled>
          Then fight…
        </option>
        {choices.encounters.map((name) => (
          <option key={name}>{name}</option>
        ))}
      </select>
      <ul class="chips">
        {encounters.slice(1).map((name, at) => (
          <Removable
            key={at}
            text={`then ${name}`}
            remove={() => change({ encounters: encounters.toSpliced(at + 1, 1) })}
          />
        ))}
      </ul>
    </div>
  );
}

export function WhatIfs({ ask, choices, change }: Props): JSX.Element {
  const { whatIfs = [], risk } = ask;
  const [rules, setRules] = useState('');
  const [sought, setSought] = useState({ percent: '10', of: 'death', creature: '' });
  const creature = choices.foes.includes(sought.creature) ? sought.creature : choices.foes[0];
  /** A second click goes one further. */
  const step = (foe: string, by: number): void => {
    const steps = whatIfs.flatMap((each) =>
      'by' in each && each.creature === foe ? each.by * by : [],
    );
    change({ whatIfs: [...whatIfs, { creature: foe, by: by * (Math.max(0, ...steps) + 1) }] });
  };
  const submit =
    (work: () => void) =>
    (event: Event): void => {
      event.preventDefault();
      work();
    };
  const compare = (): void => {
    if (rules.trim() !== '') change({ whatIfs: [...whatIfs, { rules: rules.trim() }] });
    setRules('');
  };
  const find = (): void =>
    change({
      risk: {
        creature,
        chance: Number(sought.percent) / 100,
        of: sought.of === 'death' ? 'death' : 'defeat',
      },
    });
  return (
    <>
      {choices.foes.map((foe) => (
        <div key={foe} class="controls">
          <button class="button" onClick={() => step(foe, -1)}>
            One {foe} fewer
          </button>
          <button class="button" onClick={() => step(foe, 1)}>
            One {foe} more
          </button>
        </div>
      ))}
      <form class="controls" onSubmit={submit(compare)}>
        <input
          class="wide"
          list="options"
          aria-label="An option or a house rule"
          placeholder="option: value, or conditions: { shaken: { attack: -1 } }"
          value={rules}
          onInput={({ currentTarget }) => setRules(currentTarget.value)}
        />
        <datalist id="options">
          {choices.options.map((name) => (
            <option key={name} value={`${name}: `} />
          ))}
        </datalist>
        <button class="button">Compare</button>
      </form>
      {creature !== undefined && (
        <form class="controls" onSubmit={submit(find)}>
          How many
          <select
            aria-label="The foe to vary"
            value={creature}
            onChange={({ currentTarget }) =>
              setSought({ ...sought, creature: currentTarget.value })
            }
          >
            {choices.foes.map((foe) => (
              <option key={foe}>{foe}</option>
            ))}
          </select>
          for a
          <input
            type="number"
            min="0.1"
            max="99.9"
            step="any"
            required
            aria-label="Risk in per cent"
            value={sought.percent}
            onInput={({ currentTarget }) => setSought({ ...sought, percent: currentTarget.value })}
          />
          % chance of a
          <select
            aria-label="Risk of"
            value={sought.of}
            onChange={({ currentTarget }) => setSought({ ...sought, of: currentTarget.value })}
          >
            <option>death</option>
            <option>defeat</option>
          </select>
          <button class="button">Find</button>
        </form>
      )}
      <ul class="chips">
        {whatIfs.map((each, at) => (
          <Removable
            key={at}
            text={'rules' in each ? each.rules : `${signed(each.by)} ${each.creature ?? ''}`}
            remove={() => change({ whatIfs: whatIfs.toSpliced(at, 1) })}
          />
        ))}
        {risk && (
          <Removable
            text={`how many ${risk.creature ?? ''}`}
            remove={() => change({ risk: undefined })}
          />
        )}
      </ul>
    </>
  );
}
