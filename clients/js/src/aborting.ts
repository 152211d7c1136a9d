// React Native's signals have no `timeout`, `any`, `reason` or `throwIfAborted`.

export function throwIfAborted(signal?: AbortSignal) {
  if (signal?.aborted)
    throw signal.reason ?? Object.assign(new Error("Aborted."), { name: "AbortError" });
}

/** What each signal must abort. It has one listener for all, since Node.js warns of more than ten. */
const dependants = new WeakMap<AbortSignal, Set<AbortController>>();

/** A controller that is also aborted with any of the signals. Abort it when it has served. */
export function within(...signals: (AbortSignal | undefined)[]) {
  const controller = new AbortController();
  for (const signal of signals) {
    if (signal?.aborted) controller.abort(signal.reason);
    if (!signal || controller.signal.aborted) continue;
    const all = dependants.get(signal) ?? new Set();
    if (!dependants.has(signal))
      signal.addEventListener("abort", () => all.forEach((one) => one.abort(signal.reason)));
    dependants.set(signal, all.add(controller));
    controller.signal.addEventListener("abort", () => all.delete(controller));
  }
  return controller;
}
