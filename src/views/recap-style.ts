const DARK = `color-scheme: dark; --paper: #1b1916; --ink: #ece6da; --quiet: #a89f8e; --rule: #39342b;
  --face: #2b2822; --accent: #e6a070; --good: #7fd196; --bad: #f5958a;`;

/** The recap's whole style sheet. It follows the device, or the editor's theme, and paper is always light. */
export const RECAP_STYLE = `
:root { color-scheme: light; --paper: #faf7f0; --ink: #26211a; --quiet: #6b6253; --rule: #e0d8c6;
  --face: #fff; --accent: #8a2f1d; --good: #1d6b35; --bad: #a8261c; }
@media screen and (prefers-color-scheme: dark) { :root { ${DARK} } }
:root:has(.vscode-dark) { ${DARK} }
html { background: var(--paper); }
body { max-width: 52rem; margin: 0 auto; padding: 2.5rem 1.25rem; background: var(--paper);
  color: var(--ink); font: 1rem/1.6 system-ui, sans-serif; overflow-wrap: anywhere; }
header { margin-bottom: 1.5rem; border-bottom: 3px double var(--accent); text-align: center; }
header h1 { margin: 0; color: var(--accent); font-size: 2.4rem; }
header p, .rb-none { margin: 0 0 1rem; color: var(--quiet); font-style: italic; text-align: center; }
h1, h2, h3, header p, .rb-prose, .rb-text { font-family: Georgia, serif; }
section > h2 { margin: 2rem 0 0.5rem; border-bottom: 2px solid var(--accent); color: var(--accent);
  font-size: 1.4rem; break-after: avoid; }
.rb-prose { font-size: 1.08rem; }
.rb-prose h1, .rb-prose h2 { font-size: 1.2rem; }
.rb-prose blockquote { margin-left: 0; padding-left: 1em; border-left: 3px solid var(--rule); }
.rb-prose td, .rb-prose th { padding: 0.1em 0.6em; border-bottom: 1px solid var(--rule); }
.rb-line { display: flex; flex-wrap: wrap; align-items: baseline; gap: 0.1em 1.2em; margin: 0; padding: 0.3em 0;
  break-inside: avoid; }
.rb-line + .rb-level-0 { border-top: 1px solid var(--rule); }
.rb-line:not(.rb-level-0) { padding: 0.1em 0 0.3em 0.8em; border-left: 2px solid var(--rule); }
.rb-level-1 { margin-left: 0.6em; }
.rb-level-2 { margin-left: 1.8em; }
.rb-level-3 { margin-left: 3em; }
.rb-level-4 { margin-left: 4.2em; }
.rb-result { margin-left: auto; line-height: 1.9; text-align: right; }
.rb-who, .rb-total, .rb-die, .rb-verdict { font-weight: 700; }
.rb-who { margin-right: 0.2em; color: var(--accent); }
.rb-foe .rb-who, .rb-table .rb-who { color: inherit; }
.rb-beat { margin: 0.2em 0; }
.rb-beat::first-letter, .rb-level-0 .rb-request::first-letter { text-transform: uppercase; }
.rb-round { margin: 1.2em 0 0.3em; padding: 0.1em 0.6em; background: var(--rule); font-size: 1.05rem; }
.rb-turn { margin: 0.8em 0 0; color: var(--quiet); font-size: 0.78em; font-weight: 700; letter-spacing: 0.1em;
  text-transform: uppercase; }
.rb-round, .rb-turn { break-after: avoid; }
.rb-news, .rb-time, .rb-fall { font-family: Georgia, serif; font-style: italic; }
.rb-news, .rb-time { color: var(--quiet); }
.rb-fall { color: var(--bad); font-weight: 700; }
.rb-tally { margin: 0.3em 0; }
.rb-term, .rb-die, .rb-verdict, .rb-effect, .rb-secret { display: inline-block; }
.rb-die { box-sizing: border-box; min-width: 1.7em; padding: 0 0.3em; border: 1.5px solid;
  border-radius: 0.35em; background: var(--face); line-height: 1.5; text-align: center; }
.rb-die small { font-weight: 400; }
.rb-dropped { border-style: dashed; background: none; font-weight: 400; text-decoration: line-through; }
.rb-exploded { color: var(--accent); }
.rb-total { font-size: 1.2em; }
.rb-sign, .rb-label, .rb-dropped, .rb-passed-over, .rb-comment { color: var(--quiet); }
.rb-label, .rb-verdict, .rb-effect, .rb-secret { font-size: 0.82em; }
.rb-verdict, .rb-effect, .rb-secret { padding: 0 0.6em; border: 1px solid; border-radius: 0.8em;
  line-height: 1.6; }
.rb-effect { border-color: var(--rule); background: var(--face); }
.rb-secret { border-style: dashed; }
.rb-success, .rb-hit { color: var(--good); }
.rb-failure, .rb-miss { color: var(--bad); }
.rb-text, .rb-comment { font-style: italic; }
.rb-comment { flex-basis: 100%; }
@media print {
  :root { --paper: #fff; }
  body { max-width: none; padding: 0; font-size: 10.5pt; }
}
`;
