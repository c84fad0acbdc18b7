// Guards against playing twice by accident.

/** The first click of a double click may have been answered, and the view redrawn, before the second. */
export function ignoreRepeats(): void {
  const swallow = (event: Event): void => {
    event.preventDefault();
    event.stopPropagation();
  };
  document.addEventListener(
    'click',
    (event) => event.detail > 1 && (event.target as Element).closest('button') && swallow(event),
    true,
  );
  document.addEventListener(
    'keydown',
    (event) => event.repeat && event.key === 'Enter' && swallow(event),
    true,
  );
}
