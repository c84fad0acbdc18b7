import assert from 'node:assert/strict';
import { withWorkbench } from './with-workbench';
import type { Workbench } from './workbench';

const NOTE = `# Weather

| 2d6 | Sky |
| --- | --- |
| 2-6 | Drizzle |
| 7-12 | Clear |

The pit deals 3d6+2 fire.
`;

describe('a note with no block of ours', function () {
  let vscode: Workbench;
  withWorkbench(this, (workbench) => (vscode = workbench));

  it('rolls a table from its lens, and dice in prose from their hover', async () => {
    await vscode.open('prose.md', NOTE);
    await vscode.hover('Drizzle', /41\.7%/);
    await vscode.page.keyboard.press('Escape');
    await vscode.clickLens('Roll 2d6');
    await vscode.textMatching(/draw Weather => .* "(Drizzle|Clear)" @1\.1-/);

    await vscode.hover('3d6+2', /12\.5/);
    await vscode.hoverOnShow.locator('a').getByText('Roll', { exact: true }).click();
    assert.ok((await vscode.textMatching(/3d6\+2 fire => .* @1\.2-/)).startsWith(NOTE));
  });
});
