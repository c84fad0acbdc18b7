const LOCAL = String.raw`\((?![a-z]+:|#)([^)\s]+)\)`;
const LOCAL_IMAGE = new RegExp(String.raw`!\[[^\]]*\]${LOCAL}`, 'g');
const LOCAL_LINK = new RegExp(String.raw`(?<!!)\[([^\]]+)\]${LOCAL}`, 'g');

/** The editor's extension page follows links only on the web, so a local one is written as a path. */
export function listingOf(markdown: string): string {
  return markdown.replace(LOCAL_LINK, (_link, title: string, file: string) =>
    title.includes(file) ? title : `${title} (\`${file}\`)`,
  );
}

export function imagesIn(markdown: string): string[] {
  return [...markdown.matchAll(LOCAL_IMAGE)].map(([, file]) => file);
}
