/** The button that takes the GM to a saved page, if any can. `isLocal` is for a desktop editor on their own machine. */
export function wayToOpen(
  { scheme, authority, path }: Readonly<Record<'scheme' | 'authority' | 'path', string>>,
  isLocal: boolean,
): 'Open in Browser' | 'Show in Folder' | undefined {
  if (!isLocal || scheme !== 'file') return undefined;
  // On Windows, the editor hands the browser such a path in an encoding that it cannot find.
  const isWindows = authority !== '' || /^\/[a-z]:/i.test(path);
  return isWindows && /[^ -~]/.test(path) ? 'Show in Folder' : 'Open in Browser';
}
