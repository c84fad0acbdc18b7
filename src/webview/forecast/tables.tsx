// A forecast's figures: for each hero, for each what-if, and for each number of foes.
import type { ComponentChildren, JSX } from 'preact';
import type { Column, StudyResult } from '../../protocol';
import { riskText, roundsText, share, spentText } from '../../views/forecast-text';
import { ChanceBar } from './charts';

type Row = readonly [label: string, ...cells: ComponentChildren[]];

function Grid({
  name,
  headings,
  rows,
}: {
  name: string;
  headings: readonly string[];
  rows: readonly Row[];
}): JSX.Element {
  return (
    <div class="grid">
      <table aria-label={name}>
        <thead>
          <tr>
            <td />
            {headings.map((heading, at) => (
              <th key={at} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([label, ...cells], at) => (
            <tr key={at}>
              <th scope="row">{label}</th>
              {cells.map((cell, column) => (
                <td key={column}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function Members({ column: { members } }: { column: Column }): JSX.Element {
  const spenders = members.filter((each) => spentText(each) !== '');
  return (
    <>
      <Grid
        name="The party"
        headings={['Falls', 'Dies', 'Health lost']}
        rows={members.map(({ name, down, dead, healthLost, margins }) => [
          name,
          <ChanceBar chance={down} margin={margins.down} />,
          <ChanceBar chance={dead} margin={margins.dead} />,
          <ChanceBar chance={healthLost} margin={margins.healthLost} />,
        ])}
      />
      <ul>
        {spenders.map((each) => (
          <li key={each.name}>
            {each.name} <span class="quiet">spends {spentText(each)}</span>
          </li>
        ))}
      </ul>
    </>
  );
}

export function Day({ column: { encounters, winsThrough } }: { column: Column }): JSX.Element {
  return (
    <Grid
      name="The day"
      headings={['Wins this far']}
      rows={encounters.map((name, at) => [name, share(winsThrough[at] ?? 0)])}
    />
  );
}

export function Comparison({ columns }: { columns: readonly Column[] }): JSX.Element {
  const falls = (name: string, { members }: Column): ComponentChildren => {
    const member = members.find((each) => each.name === name);
    return member && <ChanceBar chance={member.down} margin={member.margins.down} />;
  };
  return (
    <Grid
      name="Side by side"
      headings={columns.map(({ label }) => label)}
      rows={[
        [
          'Win',
          ...columns.map(({ win, margins }) => (
            <ChanceBar chance={win} margin={margins.win} tone="good" />
          )),
        ],
        [
          'A death',
          ...columns.map(({ anyDeath, margins }) => (
            <ChanceBar chance={anyDeath} margin={margins.anyDeath} />
          )),
        ],
        ['Rounds', ...columns.map(roundsText)],
        ...(columns[0]?.members ?? []).map(({ name }): Row => [
          `${name} falls`,
          ...columns.map((column) => falls(name, column)),
        ]),
      ]}
    />
  );
}

export function Risk({ risk }: { risk: NonNullable<StudyResult['risk']> }): JSX.Element {
  return (
    <>
      <p>
        <strong>{riskText(risk)}</strong>
      </p>
      <Grid
        name="The risk of each number"
        headings={[`A ${risk.of}`]}
        rows={risk.tried.map(({ count, chance, margin }) => [
          `${count} × ${risk.creature}`,
          <ChanceBar chance={chance} margin={margin} />,
        ])}
      />
    </>
  );
}
