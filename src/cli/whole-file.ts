import { accessSync, constants, statSync, writeFileSync } from 'node:fs';
import writeFileAtomic from 'write-file-atomic';
import { WAITS_MS } from '../server/node/disk';

/**
 * Replaces a file with all of a text, or leaves it as it was. `lastCheck` may throw to stop it.
 * Nothing is awaited, so that Ctrl+C cannot come between making the new file and renaming it.
 */
export function writeWhole(file: string, text: string, lastCheck?: () => void): void {
  // The new file takes the old one's place by a rename, which would do away with a pipe or a
  // device, and which a read-only file would not stop.
  const old = statSync(file, { throwIfNoEntry: false });
  if (old && !old.isFile()) return writeFileSync(file, text);
  if (old) accessSync(file, constants.W_OK);
  for (const wait of [...WAITS_MS, undefined]) {
    try {
      return replace(file, text, lastCheck);
    } catch (error) {
      if (wait === undefined || !isHeld(error)) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, wait);
    }
  }
}

/** On Windows, a file cannot be replaced while a sync tool or a virus scanner has it open. */
function isHeld(error: unknown): boolean {
  const { code, syscall } = error as NodeJS.ErrnoException;
  return code === 'EBUSY' || (code === 'EPERM' && !['access', 'open'].includes(syscall ?? ''));
}

function replace(file: string, text: string, lastCheck?: () => void): void {
  // The library's own write takes a short one, as on a full disk, for a success.
  writeFileAtomic.sync(file, '', {
    tmpfileCreated(draft) {
      writeFileSync(draft, text, { flush: true });
      lastCheck?.();
    },
  });
}

const CAUSES: Readonly<Record<string, string>> = {
  EACCES: 'It or its folder is read-only.',
  EPERM: 'It or its folder is read-only.',
  EROFS: 'The disk is read-only.',
  ENOSPC: 'The disk is full.',
  ENOENT: 'Its folder does not exist.',
  EISDIR: 'It is a folder. Name a file in it.',
};

/** The system's own message names the draft, which the GM has never heard of. */
export function whyUnwritten(error: unknown): string {
  const { code = '', message } = error as NodeJS.ErrnoException;
  if (isHeld(error)) return 'Another program, such as a sync tool, is holding it. Try again.';
  return CAUSES[code] ?? message;
}
