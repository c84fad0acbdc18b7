// A hover for an editor that shows no pictures, or no Markdown at all.

const IMAGE = /\n*(?<!\\)!\[[^\]]*\]\(data:[^)]*\)/g;

export function withoutPictures(markdown: string): string {
  return markdown.replace(IMAGE, '').replace(/(?<!\\)&emsp;/g, '');
}

export function asPlainText(markdown: string): string {
  return withoutPictures(markdown)
    .replace(/^\|(?: *(?::?--:?)? *\|)+\n/gm, '')
    .replace(
      /\\(.)|^\| | \|$|\*\*|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|( \| )/gmu,
      (_, escaped?: string, gap?: string) => escaped ?? (gap ? '  ' : ''),
    )
    .replace(/ +$/gm, '');
}
