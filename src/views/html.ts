/** Text from a note, made safe to stand in an element or in a quoted attribute. */
export function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** A span of text with one of Rollbook's classes, or nothing when there is no text. */
export function span(kind: string, text: string | undefined): string {
  return text ? `<span class="rb-${kind}">${escapeHtml(text)}</span>` : '';
}

/** The parts that there are, with a space between, so that copied or spoken text has its words apart. */
export function spaced(parts: readonly (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(' ');
}
