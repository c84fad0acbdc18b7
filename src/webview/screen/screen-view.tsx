import type { VNode } from 'preact';
import type { Deed, Screen, ScreenFighter, ScreenHero } from '../../protocol';
import { glanceAt } from '../../views/roll-glance';
import { GaugeView } from '../gauge-view';

/** With more fighters than this, the order is set smaller so that all of it stays in view. */
const FEW = 8;

export function ScreenView({ screen }: { screen: Screen }): VNode {
  const { title, fighters, party, newest } = screen;
  return (
    <main>
      <section class="order" aria-label="Order of turns">
        <h1>{title}</h1>
        <ol class={fighters.length > FEW ? 'crowded' : undefined}>
          {fighters.map((fighter) => (
            <FighterView fighter={fighter} />
          ))}
        </ol>
      </section>
      <section class="newest" aria-label="Newest roll" aria-live="polite">
        {newest.map((deed) => (
          <DeedView deed={deed} />
        ))}
      </section>
      <ul class="party" aria-label="The party">
        {party.map((hero) => (
          <HeroView hero={hero} />
        ))}
      </ul>
    </main>
  );
}

function FighterView({ fighter }: { fighter: ScreenFighter }): VNode {
  const { name, isHero, look, hasTurn } = fighter;
  return (
    <li class={isHero ? 'hero' : 'foe'} data-look={look} aria-current={hasTurn || undefined}>
      <span class="name">{name}</span> {look !== 'unhurt' && <span class="look">{look}</span>}
    </li>
  );
}

function DeedView({ deed }: { deed: Deed }): VNode {
  const { who, phrase, roll, outcomes } = deed;
  const { faces, total } = glanceAt(roll);
  return (
    <div class="deed">
      <h2>
        <b>{who}</b> {phrase}
      </h2>
      <p class="result">
        {faces.map(({ face, dropped }) => (
          <span class={dropped ? 'die dropped' : 'die'}>{face}</span>
        ))}
        {total !== undefined && <span class="total">{total}</span>}
        {roll.verdict && <span class={`verdict ${roll.verdict}`}>{roll.verdict}</span>}
      </p>
      {[roll.text ?? [], outcomes].flat().map((text) => (
        <p class="outcome">{text}</p>
      ))}
    </div>
  );
}

function HeroView({ hero }: { hero: ScreenHero }): VNode {
  const { name, health, conditions, isDown, hasTurn } = hero;
  return (
    <li class={isDown ? 'down' : undefined} aria-label={name} aria-current={hasTurn || undefined}>
      <h2>{name}</h2>
      {health.map(({ label, value, note, gauge }) => (
        <div class="health">
          <p>
            <span class="quiet">{label}</span> <b>{value}</b> <small class="quiet">{note}</small>
          </p>
          {gauge && <GaugeView gauge={gauge} label={label} />}
        </div>
      ))}
      <ul class="chips">
        {conditions.map((condition) => (
          <li class="chip condition">{condition}</li>
        ))}
      </ul>
    </li>
  );
}
