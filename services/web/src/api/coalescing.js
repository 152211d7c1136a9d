/**
 * Runs one at a time. However many calls come meanwhile, one more run answers them all.
 * @param {() => Promise<unknown>} work
 */
export function coalescing(work) {
  /** @type {Promise<unknown>} */
  let running = Promise.resolve();
  /** @type {Promise<unknown> | null} */
  let waiting = null;
  const start = () => {
    waiting = null;
    return (running = work());
  };
  return () => (waiting ??= running.then(start, start));
}
