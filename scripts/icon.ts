// npx tsx scripts/icon.ts: renders media/icon.svg as the PNG that an extension's icon must be.
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { launchChromium } from './editor/chromium';
import { root, runScript } from './project';

runScript(async () => {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ viewport: { width: 256, height: 256 } });
    await page.goto(pathToFileURL(path.join(root, 'media/icon.svg')).href);
    await page.screenshot({ path: path.join(root, 'media/icon.png'), omitBackground: true });
  } finally {
    await browser.close();
  }
});
