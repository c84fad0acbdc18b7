import type { VNode } from 'preact';
import type { Gauge } from '../protocol';

/** At or below this share, a bar takes the theme's red. */
const LOW = 0.25;

export function GaugeView({ gauge, label }: { gauge: Gauge; label: string }): VNode | null {
  const { max, style } = gauge;
  if (max <= 0) return null;
  // Hit points go below zero, and a pool spent `anyway` does too.
  const left = Math.min(Math.max(gauge.left, 0), max);
  const meter = {
    role: 'meter',
    'aria-label': label,
    'aria-valuemin': 0,
    'aria-valuemax': max,
    'aria-valuenow': left,
  } as const;

  if (style === 'pips') {
    return (
      <span class="pips" {...meter}>
        {Array.from({ length: max }, (_, index) => (
          <span class={index < left ? 'pip full' : 'pip'} />
        ))}
      </span>
    );
  }
  // A style object is set through the CSSOM, which the content security policy allows.
  return (
    <span class={left / max <= LOW ? 'bar low' : 'bar'} {...meter}>
      <span style={{ width: `${(100 * left) / max}%` }} />
    </span>
  );
}
