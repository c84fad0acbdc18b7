import type { VNode } from 'preact';
import type { Sheet, SheetSection } from '../../protocol';
import { RowView } from './row-view';

export function SheetView({ sheet }: { sheet: Sheet }): VNode {
  return (
    <main>
      <header>
        <h1>{sheet.name}</h1>
        <span class="system">{sheet.system}</span>
        <p class="summary">{sheet.summary}</p>
        {sheet.conditions.length > 0 && (
          <ul class="conditions" aria-label="Conditions">
            {sheet.conditions.map((condition) => (
              <li key={condition}>{condition}</li>
            ))}
          </ul>
        )}
      </header>
      <div class="sections">
        {sheet.sections
          .filter(({ rows }) => rows.length > 0)
          .map((section) => (
            <SectionView key={section.title} section={section} />
          ))}
      </div>
    </main>
  );
}

function SectionView({ section }: { section: SheetSection }): VNode {
  return (
    <section class={section.layout} aria-label={section.title}>
      <h2>{section.title}</h2>
      <ul>
        {section.rows.map((row) => (
          <RowView key={row.label} row={row} />
        ))}
      </ul>
    </section>
  );
}
