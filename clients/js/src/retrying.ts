// Waiting, and trying again.

import { throwIfAborted, within } from "./aborting.js";
import { isPassing, type TrunklineError } from "./errors.js";
import { whenPageChanges } from "./platform.js";

const LONGEST_BACK_OFF = 10_000;

/** Tries until there is an answer, or until the next try would begin after `giveUpAt`. */
export async function persistently<T>(
  attempt: () => Promise<T>,
  signal?: AbortSignal,
  isToBeRepeated: (error: unknown) => error is TrunklineError = isPassing,
  giveUpAt = Infinity,
): Promise<T> {
  for (let failures = 0; ; failures++) {
    try {
      return await attempt();
    } catch (error) {
      if (!isToBeRepeated(error)) throw error;
      const [asked, wait] = [error.retryAfterSeconds * 1000, backOff(failures)];
      if (Date.now() + asked + wait > giveUpAt) throw error;
      if (asked) await sleep(asked, signal);
      await pause(wait, signal);
      throwIfAborted(signal);
    }
  }
}

/** With jitter, so that a restarted server's players do not all return at once. */
export const backOff = (failures: number) =>
  Math.min(LONGEST_BACK_OFF, 500 * 2 ** failures) * (0.5 + Math.random() / 2);

/** A `sleep` that a browser cuts short when the network or the player comes back. */
export const pause = (milliseconds: number, signal?: AbortSignal) =>
  sleep(milliseconds, signal, true);

/** It returns early, with no error, when the signal is aborted. */
export async function sleep(milliseconds: number, signal?: AbortSignal, isLight = false) {
  const asleep = within(signal);
  if (asleep.signal.aborted) return;
  const wake = () => asleep.abort();
  const timer = setTimeout(wake, milliseconds);
  const stopListening = isLight ? whenPageChanges("online", wake) : null;
  await new Promise((resolve) => asleep.signal.addEventListener("abort", resolve));
  clearTimeout(timer);
  stopListening?.();
}
