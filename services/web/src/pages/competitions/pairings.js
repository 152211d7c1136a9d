// The pairings that wait to start. Each request names their `revision`, so it means just these.

import { api } from "../../api/requests.js";
import { button, changeButton, iconButton, thenReload } from "../../ui/buttons.js";
import { ask } from "../../ui/dialogs.js";
import { t, tn } from "../../ui/messages.js";
import { reload } from "../../ui/router.js";
import { html, keyed, nothing } from "../../ui/view.js";
import { dateAndTime, secondsUntil, timeLeft } from "../../ui/words.js";
import { isLadder, routesOf } from "./competition.js";

/** @typedef {import("./competition.js").Competition} Competition */
/** @typedef {{table: number, seat: number}} Place Those with a bye come after the last table. */

const LOOK_AGAIN_AFTER = 1000;

/** @type {Place & {revision: string} | null} The player who was tapped first. */
let tapped = null;

/** @param {Api["NextRound"]} next */
const isBeingDealt = ({ starts_at }) => starts_at !== null && secondsUntil(starts_at) <= 0;

/** A worker starts the games, and tells only their players. @param {Api["NextRound"] | null} next @param {AbortSignal} signal */
export function reloadWhileDealing(next, signal) {
  if (next?.starts_at) setTimeout(() => signal.aborted || reload(), LOOK_AGAIN_AFTER);
}

/** @param {Competition} competition @param {Api["NextRound"]} next @param {boolean} isScheduled A round robin's tables cannot change. @param {(table: Api["ProposedTable"]) => string} [groupOf] */
export function pairings(competition, next, isScheduled = false, groupOf) {
  const { at, where } = routesOf(competition);
  const { revision, byes } = next;
  const groups = [...next.tables.map(({ usernames }) => usernames), byes];
  const chosen = tapped?.revision === revision ? tapped : null;
  const isBye = (/** @type {Place} */ { table }) => table === next.tables.length;
  const hasFirstMoves = !isLadder(competition);

  const change = (/** @type {(tables: string[][]) => unknown} */ edit) => {
    const tables = structuredClone(groups);
    edit(tables);
    tapped = null;
    return api(`PUT ${at}/next-round`, where, { revision, tables: tables.slice(0, -1) });
  };
  const swap = thenReload((/** @type {Place} */ one, /** @type {Place} */ other) =>
    change((tables) => {
      tables[one.table][one.seat] = groups[other.table][other.seat];
      tables[other.table][other.seat] = groups[one.table][one.seat];
    }),
  );
  const moveFirst = (/** @type {Place} */ { table, seat }) =>
    change((tables) => tables[table].unshift(...tables[table].splice(seat, 1)));

  /** @param {Place} place */
  function player(place) {
    const isChosen = chosen?.table === place.table && chosen.seat === place.seat;
    const tap = () =>
      chosen && !isChosen
        ? swap(chosen, place)
        : (tapped = isChosen ? null : { ...place, revision });
    const isFirst = hasFirstMoves && place.seat === 0 && !isBye(place);
    const face = html`<bdi>${groups[place.table][place.seat]}</bdi>
      ${isFirst ? html`<small>${t("moves first")}</small>` : nothing}`;
    const disabled = isScheduled && (isBye(place) || (chosen ?? place).table !== place.table);
    return button(face, tap, { kind: "chip", pressed: isChosen, disabled });
  }

  /** @param {string[]} usernames @param {number} table */
  function group(usernames, table) {
    if (!usernames.length) return nothing;
    const name = isBye({ table, seat: 0 })
      ? t("No opponent")
      : t("Table {number}", { number: table + 1 });
    const within = next.tables[table] && groupOf?.(next.tables[table]);
    const isHere = chosen?.table === table;
    return html`
      <div class="proposed" role="group" aria-label=${name}>
        <h3>${name} ${within ? html`<small>${within}</small>` : nothing}</h3>
        <div class="chips">${usernames.map((_, seat) => player({ table, seat }))}</div>
        ${isHere ? choices(chosen) : nothing}
      </div>
    `;
  }

  /** @param {Place} place */
  function choices(place) {
    const username = groups[place.table][place.seat];
    const mayLead = hasFirstMoves && place.seat > 0 && !isBye(place);
    return html`<div class="note compact choosing">
      <span role="status">${t("Tap a player to swap with {username}.", { username })}</span>
      ${mayLead ? changeButton(t("Move first"), () => moveFirst(place), { kind: "small" }) : nothing}
      ${iconButton("x", t("Never mind"), () => (tapped = null))}
    </div>`;
  }

  if (isBeingDealt(next)) return html`<p role="status">${t("The games are being dealt…")}</p>`;
  return html`
    <p>${whenTheyStart(next)}</p>
    <div class="actions">${keyed(revision, startButton(competition, next))}</div>
    <p class="faint">
      ${isScheduled ? t("A round robin keeps to its schedule, so only the order at a table can change. Tap a player to move them.") : t("Only organisers see these. Tap two players to swap them.")}
    </p>
    ${groups.map(group)}
  `;
}

/** @param {Api["NextRound"]} next */
const whenTheyStart = ({ starts_at }) =>
  starts_at
    ? t("They start by themselves on {when} ({left}).", {
        when: dateAndTime(starts_at),
        left: timeLeft(starts_at),
      })
    : t("They wait for an organiser to start them.");

/** @param {Competition} competition @param {Api["NextRound"]} next */
function startButton(competition, { revision, tables }) {
  const { at, where } = routesOf(competition);
  const question = {
    title: t("Start these games?"),
    text: tn(
      "{count} table is dealt, its players are told, and its clocks start.",
      "{count} tables are dealt, their players are told, and their clocks start.",
      tables.length,
    ),
    yes: t("Start"),
    kind: "primary",
  };
  const start = thenReload(() => api(`POST ${at}/next-round/start`, where, { revision }));
  return button(t("Start now"), () => ask(question, start), { kind: "primary", icon: "play" });
}
