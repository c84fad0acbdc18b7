// A recap as one page that needs nothing else. It is handed only what the players may see.
import markdownIt from 'markdown-it';
import type { Deed, HeroTally, Recap, Scene } from '../features';
import { listed, plural } from '../record/prose';
import { escapeHtml, spaced, span } from './html';
import { RECAP_STYLE } from './recap-style';
import { levelClass, lineHtml } from './record-html';

// A picture would reach for the network, and a link to a note would lead nowhere.
const prose = markdownIt({ html: false }).disable(['image', 'link', 'autolink']);

const FAIR_D20 = 10.5;
/** Fewer are no run of luck. */
const FEWEST_ROLLS = 3;

export function recapHtml({ session, scenes, heroes, unplayed }: Recap): string {
  const body = [
    ...scenes.map(sceneHtml),
    scenes.length === 0 && '<p class="rb-none">There are no rolls to show.</p>',
    listHtml('Loot', heroes, ({ loot }) => loot.join(', ')),
    listHtml('Levels', heroes, ({ levels }) => levels.join(', ')),
    luckHtml(heroes),
    unplayed.length > 0 && sectionHtml('Not played', unplayed.map(deedHtml).join('')),
  ];
  const party = heroes.map(({ name }) => name);
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Session ${session}</title>
<style>${RECAP_STYLE}</style>
</head>
<body>
<header><h1>Session ${session}</h1><p>${escapeHtml(listed(party, 'and'))}</p></header>
<main>
${body.filter(Boolean).join('\n')}
</main>
</body>
</html>
`;
}

function sectionHtml(title: string, inside: string): string {
  return `<section>\n<h2>${escapeHtml(title)}</h2>\n${inside}</section>`;
}

function sceneHtml({ title, isBattle, beats }: Scene, at: number): string {
  const inside = beats.map((beat) => {
    if (beat.kind === 'deed') return deedHtml(beat);
    if (beat.kind === 'passage') return `<div class="rb-prose">${prose.render(beat.text)}</div>\n`;
    const tag = beat.kind === 'round' ? 'h3' : 'p';
    return `<${tag} class="rb-beat rb-${beat.kind}" dir="auto">${escapeHtml(beat.text)}</${tag}>\n`;
  });
  return sectionHtml(title || `Scene ${at + 1}${isBattle ? ': a battle' : ''}`, inside.join(''));
}

function deedHtml({ level, side, roll, outcomes, ...line }: Deed): string {
  const classes = spaced(['rb-line', levelClass(level), `rb-${side}`]);
  const more = spaced(outcomes.map((outcome) => span('effect', outcome)));
  return `<p class="${classes}">${lineHtml({ ...line, step: { ...roll, effects: [] } }, more)}</p>\n`;
}

function listHtml(
  title: string,
  heroes: readonly HeroTally[],
  textOf: (hero: HeroTally) => string,
): string {
  const rows = heroes
    .filter(textOf)
    .map(
      (hero) => `<p class="rb-tally">${span('who', hero.name)} ${escapeHtml(textOf(hero))}</p>\n`,
    );
  return rows.length > 0 ? sectionHtml(title, rows.join('')) : '';
}

function luckHtml(heroes: readonly HeroTally[]): string {
  return listHtml('Luck', heroes, ({ d20s }) => {
    if (d20s.length === 0) return '';
    const mean = d20s.reduce((sum, face) => sum + face) / d20s.length;
    // Chance alone strays this far from a fair average about one evening in three.
    const usual = Math.sqrt(399 / 12 / d20s.length);
    const word =
      Math.abs(mean - FAIR_D20) <= usual ? 'an even' : mean > FAIR_D20 ? 'a lucky' : 'an unlucky';
    const naturals = [20, 1].flatMap((face) => {
      const times = d20s.filter((each) => each === face).length;
      return times > 0 ? plural(times, `natural ${face}`) : [];
    });
    const figures = [plural(d20s.length, 'd20 roll'), `average ${mean.toFixed(1)}`, ...naturals];
    return `${d20s.length < FEWEST_ROLLS ? 'had' : `had ${word} evening:`} ${figures.join(', ')}`;
  });
}
