const LOCAL = String.raw`\((?![a-z]+:|#)([^)\s]+)\)`;
const LOCAL_IMAGE = new RegExp(String.raw`!\[[^\]]*\]${LOCAL}(?:\r?\n){0,2}`, 'g');
const LOCAL_LINK = new RegExp(String.raw`\[([^\]]+)\]${LOCAL}`, 'g');

/**
 * A page of the repository, as the editor's extension page can show it. That page loads images and
 * follows links only on the web, so a local image would be broken, and a local link dead.
 */
export function listingOf(markdown: string): string {
  return markdown
    .replace(LOCAL_IMAGE, '')
    .replace(LOCAL_LINK, (_link, title: string, file: string) =>
      title.includes(file) ? title : `${title} (\`${file}\`)`,
    );
}
