import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Locator, Page } from 'playwright-core';
import { Profile, type Settings } from '../../scripts/editor/profile';
import { eventually, PATIENCE_MS } from '../eventually';
import { serversOf } from '../servers';
import { packedExtension } from './packed-extension';
import { type EditorWindow, openWindow } from './window';

/** Each stock theme, and the class it gives the workbench. */
const THEMES = {
  light: ['Light Modern', 'vs'],
  dark: ['Dark Modern', 'vs-dark'],
  'high contrast': ['Dark High Contrast', 'hc-black'],
} as const;

const SETTINGS: Settings = {
  'workbench.colorTheme': THEMES.light[0],
  'window.autoDetectColorScheme': false,
  'files.autoSave': 'off',
  // A desktop's own dialog is out of the page's reach.
  'files.simpleDialog.enable': true,
  'files.readonlyInclude': { '**/*.locked.md': true },
  'workbench.reduceMotion': 'on',
  'editor.cursorBlinking': 'solid',
  'editor.minimap.enabled': false,
  'editor.stickyScroll.enabled': false,
};

/** Webviews float above the workbench, and only a panel's says where it belongs. */
const PANEL = '[data-parent-flow-to-element-id] > iframe.webview:visible';
const SIDE_BAR = ':not([data-parent-flow-to-element-id]) > iframe.webview:visible';

/** The editor draws spaces as no-break spaces. */
const plain = (text: string) => text.replaceAll('\u00a0', ' ');

/** A real editor with the packaged extension in a clean profile, driven by mouse and keys. */
export class Workbench {
  readonly page: Page;
  /** The editor of the open note. */
  readonly editor: Locator;
  /** Where notes are written and opened. */
  folder: string;
  /** The window's workspace, unless a suite has it to itself. */
  private shared: string | undefined;
  private note = '';

  private constructor(
    private readonly profile: Profile,
    private readonly window: EditorWindow,
  ) {
    this.page = window.page;
    this.folder = this.shared = profile.notes;
    this.editor = this.page
      .locator('.editor-group-container .editor-instance .monaco-editor')
      .first();
  }

  /** Packs dist/ as it stands, so build first. Starting is slow: share one across tests. */
  static async start({ trusted = true, settings = {} as Settings } = {}) {
    const profile = new Profile({ ...SETTINGS, ...settings });
    const vsix = await packedExtension();
    const workbench = new Workbench(profile, await openWindow(profile, vsix, trusted));
    const { page } = workbench;
    page.setDefaultTimeout(PATIENCE_MS);
    await page.setViewportSize({ width: 1400, height: 900 });
    await page.locator('.explorer-folders-view').waitFor();
    return workbench;
  }

  async stop() {
    await this.window.close();
    this.profile.remove();
  }

  /**
   * Moves to a new folder: one inside the shared workspace, or a workspace in a fresh window.
   * No workspace is opened twice, for it would bring back the tabs and views that it last stored.
   */
  async moveTo(name: string, isWorkspace: boolean) {
    const fresh = path.join(this.profile.home, name);
    const workspace = isWorkspace ? fresh : (this.shared ?? fresh);
    this.folder = isWorkspace ? workspace : path.join(workspace, name);
    mkdirSync(this.folder, { recursive: true });
    if (workspace === fresh) await this.openWorkspace(fresh);
    if (!isWorkspace) this.shared = workspace;
  }

  async openWorkspace(workspace: string) {
    this.shared = undefined;
    await this.window.turnTo(workspace);
    await this.page.locator('.explorer-folders-view').waitFor();
  }

  /** The process ids of this editor's language servers. */
  servers() {
    return serversOf(this.profile.home);
  }

  write(name: string, text: string) {
    const file = path.join(this.folder, name);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, text);
  }

  /** Opens a note, writing it first if a text is given. */
  async open(name: string, text?: string) {
    if (text !== undefined) this.write(name, text);
    this.note = path.join(this.folder, name);
    await this.pick(this.note, path.basename(name));
    await this.editor.and(this.page.locator(`[data-uri$="/${encodeURI(name)}"]`)).waitFor();
  }

  /** Runs a command by its title in the command palette. */
  async command(title: string) {
    await this.pick(`>${title}`, title);
  }

  private async pick(typed: string, label: string) {
    const widget = this.page.locator('.quick-input-widget');
    // A key is lost if a webview takes the focus as it loads, and a palette that opens before the
    // extensions are listed never learns of their commands.
    await eventually(async () => {
      if (await widget.isVisible()) await this.page.keyboard.press('Escape');
      await this.page.keyboard.press('F1');
      await widget.locator('input[type=text]').fill(typed, { timeout: 2000 });
      const match = widget.locator('.monaco-list-row').getByText(label, { exact: true });
      await match.first().click({ timeout: 5000 });
    });
  }

  /** Waits for a guide's question, types, and takes the top choice with Enter. */
  async answer(prompt: RegExp, typed: string) {
    const widget = this.page.locator('.quick-input-widget');
    await widget.getByPlaceholder(prompt).fill(typed);
    await widget.locator('.monaco-list-row.focused').getByText(typed).first().waitFor();
    await this.page.keyboard.press('Enter');
  }

  async closeEverything() {
    if (await this.page.locator('.notification-toast').first().isVisible())
      await this.command('Notifications: Clear All Notifications');
    if (await this.page.locator(SIDE_BAR).count()) await this.command('View: Show Explorer');
    const unsaved = this.page.locator('.tabs-container .tab.dirty').first();
    await this.command('File: Save All');
    await unsaved.waitFor({ state: 'detached' });
    await this.command('View: Close All Editor Groups');
    await this.page.locator('.tabs-container .tab').first().waitFor({ state: 'detached' });
  }

  /** Saves the open note until its text matches, and returns that text. */
  textMatching(pattern: RegExp) {
    return eventually(async () => {
      await this.page.keyboard.press('ControlOrMeta+S');
      const text = readFileSync(this.note, 'utf8');
      assert.match(text, pattern);
      return text;
    });
  }

  /** The lens with this title that is nearest above the line that holds `over`, or the top one. */
  lens(title: string, over?: string) {
    const lenses = this.editor.locator('.codelens-decoration a');
    return eventually(async () => {
      const limit = over === undefined ? undefined : (await this.pointAt(over)).y;
      // The page's order is not the note's, so go by where each is drawn.
      const drawn = await lenses.evaluateAll((all) =>
        all.map((lens, index) => ({
          index,
          text: lens.textContent,
          y: lens.getBoundingClientRect().y,
        })),
      );
      const named = drawn.filter(({ text, y }) => y > 0 && plain(text).trim() === title);
      named.sort((a, b) => a.y - b.y);
      const found = limit === undefined ? named[0] : named.findLast(({ y }) => y < limit);
      // The editor gives up on lenses if it loses the focus before they come, until it has it again.
      if (!found) await this.editor.getByRole('textbox').first().focus();
      assert.ok(found, `no lens "${title}" among: ${drawn.map(({ text }) => text)}`);
      // The element itself, since lenses that arrive later change what an index means.
      const lens = await lenses.nth(found.index).elementHandle({ timeout: 1000 });
      assert.equal(plain(await lens.innerText()).trim(), title);
      // Many lenses may share a title, so nothing may have moved between these readings.
      assert.equal(await lens.evaluate((each) => each.getBoundingClientRect().y), found.y);
      if (over !== undefined) assert.equal((await this.pointAt(over)).y, limit);
      return lens;
    });
  }

  /** A lens that is redrawn before the click fails without being clicked, and is found again. */
  async clickLens(title: string, over?: string, clickCount = 1) {
    await eventually(async () => (await this.lens(title, over)).click({ clickCount }));
  }

  /** The middle of the topmost place where the editor draws this text. Inlay hints count. */
  pointAt(text: string) {
    return eventually(async () => {
      const points = await this.editor.locator('.view-line').evaluateAll(
        (lines, wanted) =>
          lines.flatMap((line) => {
            const start = line.textContent.replaceAll('\u00a0', ' ').indexOf(wanted);
            if (start < 0) return [];
            let offset = start + Math.floor(wanted.length / 2);
            const nodes = document.createTreeWalker(line, NodeFilter.SHOW_TEXT);
            for (let node; (node = nodes.nextNode() as Text | null); offset -= node.length) {
              if (offset >= node.length) continue;
              const range = new Range();
              range.setStart(node, offset);
              range.setEnd(node, offset + 1);
              const { x, y, width, height } = range.getBoundingClientRect();
              return [{ x: x + width / 2, y: y + height / 2 }];
            }
            return [];
          }),
        text,
      );
      const [top] = points.sort((a, b) => a.y - b.y);
      assert.ok(top, `the editor does not show "${text}"`);
      return top;
    });
  }

  /** Puts the cursor in this text. */
  async click(text: string) {
    await eventually(async () => {
      const { x, y } = await this.pointAt(text);
      await this.page.mouse.click(x, y);
      // Lenses push the lines down when they arrive.
      const cursor = await this.editor.locator('.cursor').first().boundingBox();
      const now = await this.pointAt(text);
      assert.ok(cursor && cursor.y < now.y && now.y < cursor.y + cursor.height, `missed "${text}"`);
    });
  }

  /** The hover over a note's text. A tab or a button has one too, of the same class inside. */
  get hoverOnShow() {
    return this.page.locator('.monaco-resizable-hover .monaco-hover:visible');
  }

  /** Rests the mouse on this text until its hover says all of these. */
  async hover(text: string, ...patterns: RegExp[]) {
    const hover = this.hoverOnShow.locator('.markdown-hover').first();
    await eventually(async () => {
      const { x, y } = await this.pointAt(text);
      await this.page.mouse.move(0, 0);
      await this.page.mouse.move(x, y, { steps: 3 });
      const said = plain(await hover.innerText({ timeout: 3000 }));
      assert.doesNotMatch(said, /^(Loading\.\.\.)?$/);
      assert.deepEqual(await this.pointAt(text), { x, y }, 'lenses have pushed the text down');
      for (const pattern of patterns) assert.match(said, pattern);
    });
  }

  /** The page inside the webview on show, such as a sheet. */
  get webview() {
    return this.page.frameLocator(PANEL).frameLocator('#active-frame');
  }

  get sideBar() {
    return this.page.frameLocator(SIDE_BAR).frameLocator('#active-frame');
  }

  sheetRow(section: string, label: string) {
    return this.webview
      .getByRole('region', { name: section, exact: true })
      .getByRole('listitem', { name: label, exact: true });
  }

  /** Drags the divider between the note and the panel beside it. */
  async widenNote(pixels: number) {
    const box = await this.editor.boundingBox();
    assert.ok(box, 'no note is on show');
    const [x, y] = [box.x + box.width, box.y + box.height / 2];
    await this.page.mouse.move(x, y);
    await this.page.mouse.down();
    await this.page.mouse.move(x + pixels, y, { steps: 5 });
    await this.page.mouse.up();
  }

  async setTheme(theme: keyof typeof THEMES) {
    const [name, className] = THEMES[theme];
    const themed = this.page.locator(`.monaco-workbench.${className}`);
    if (await themed.count()) return;
    await this.command('Preferences: Color Theme');
    const widget = this.page.locator('.quick-input-widget');
    await widget.getByPlaceholder(/Color Theme/).fill(name);
    await widget.locator('.monaco-list-row').getByText(name, { exact: true }).first().click();
    await themed.waitFor();
  }

  /** Pictures the editors and panels, without the window around them. */
  async screenshot(file: string) {
    await this.page.locator('.part.editor').screenshot({ path: file, animations: 'disabled' });
  }
}
