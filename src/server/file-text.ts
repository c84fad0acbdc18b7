// From a file's bytes, or its failure, to what the core is told.
import { LARGEST_NOTE, TOO_LARGE, type FileText } from '../features';

const NOT_UTF_8 = 'This note is not saved as UTF-8. Save it as UTF-8 to play it.';
const strict = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });

export function textOf(bytes: Uint8Array): FileText {
  if (bytes.length > LARGEST_NOTE) return TOO_LARGE;
  try {
    return { text: strict.decode(bytes) };
  } catch {
    // Read as UTF-8, a note in UTF-16 has a null beside each letter, and so holds no block.
    const text = bytes.includes(0)
      ? ''
      : new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);
    return { text, trouble: NOT_UTF_8 };
  }
}

export function unreadable(cause: string): FileText {
  return {
    text: '',
    trouble: `This cannot be read, so nothing in it counts: ${cause}`,
    mayPass: true,
  };
}
