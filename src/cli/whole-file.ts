import { writeFileSync } from 'node:fs';
import writeFileAtomic from 'write-file-atomic';

/**
 * Replaces a file with all of a text, or leaves it as it was. `lastCheck` may throw to stop it.
 * Nothing is awaited, so that Ctrl+C cannot come between making the new file and renaming it.
 */
export function writeWhole(file: string, text: string, lastCheck?: () => void): void {
  // The library's own write takes a short one, as on a full disk, for a success.
  writeFileAtomic.sync(file, '', {
    tmpfileCreated(draft) {
      writeFileSync(draft, text, { flush: true });
      lastCheck?.();
    },
  });
}
