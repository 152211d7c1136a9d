/** Runs one at a time. However many calls come meanwhile, one more run answers them all. */
export function coalescing(work: () => Promise<unknown>) {
  let running: Promise<unknown> = Promise.resolve();
  let waiting: Promise<unknown> | null = null;
  const start = () => {
    waiting = null;
    return (running = work());
  };
  return () => (waiting ??= running.then(start, start));
}
