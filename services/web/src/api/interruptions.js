// Which of the page's feeds cannot reach the server.

import { redraw } from "../ui/view.js";

/** @type {Set<object>} */
const interrupted = new Set();

export const isConnectionLost = () => interrupted.size > 0;

/** @param {object} follower @param {boolean} isLost */
export function markInterrupted(follower, isLost) {
  interrupted[isLost ? "add" : "delete"](follower);
  redraw();
}
