let coming: Promise<void> | undefined;

/**
 * Lets requests in. All long work waits on one timer, because Node runs two that keep each other
 * due for ever, and reads no message meanwhile.
 */
export function nextTick(): Promise<void> {
  return (coming ??= new Promise((resume) =>
    setTimeout(() => {
      coming = undefined;
      resume();
    }),
  ));
}
