import { memberPage } from "../../api/addresses.js";
import { api } from "../../api/requests.js";
import { account } from "../../api/session.js";
import { button } from "../../ui/buttons.js";
import { ask } from "../../ui/dialogs.js";
import { navigate } from "../../ui/router.js";
import { t } from "../../ui/messages.js";
import { html, nothing, repeat } from "../../ui/view.js";
import { clockInWords, date, DAY } from "../../ui/words.js";
import { rating } from "./words.js";

/** @typedef {Api["Standing"] | Api["FinalStanding"]} Line */

/** @type {Record<string, string>} The other obstacles are plain from the table itself. */
const OBSTACLES = {
  already_playing: t("playing you"),
  rematch_too_soon: t("played you lately"),
  too_many_incoming: t("busy defending"),
  too_many_outgoing: t("finish a challenge first"),
};

/** @param {Ladder} ladder @param {Line[]} lines @param {(line: Line) => View} [control] */
export function standingsTable(ladder, lines, control = (line) => challengeButton(ladder, line)) {
  if (!lines.length) return html`<p class="empty">${t("Nobody has joined yet.")}</p>`;
  const row = (/** @type {Line} */ line) => html`
    <tr class=${line.account_id === account()?.id ? "mine" : nothing}>
      <td class="number">${line.position ?? "–"}</td>
      <th scope="row">
        <span class="member">
          <span>
            <a href=${memberPage(ladder.id, line.username)}><bdi>${line.username}</bdi></a>
            <small>${remarks(line)}</small>
          </span>
          ${control(line)}
        </span>
      </th>
      <td class="number"><b>${rating(line)}</b></td>
      <td class="number">${line.season_wins ?? line.wins}/${line.season_games ?? line.games}</td>
    </tr>
  `;
  return html`
    <table class="card standings" aria-label=${t("Standings")}>
      <thead>
        <tr>
          <th class="number"><span class="unseen">${t("Place")}</span></th>
          <th>${t("Player")}</th>
          <th class="number">${t("Rating")}</th>
          <th class="number">${lines[0].season_games === null ? t("Won") : t("Won in season")}</th>
        </tr>
      </thead>
      <tbody>
        ${repeat(lines, (line) => line.account_id, row)}
      </tbody>
    </table>
    ${lines.some((line) => line.provisional) ? html`<small>${t("A ? marks a rating that is still a guess, until ten games are played.")}</small>` : nothing}
  `;
}

/** @param {Line} line */
function remarks(line) {
  if (!("status" in line)) return line.position === null ? t("too few games") : "";
  const all = [
    line.account_id === account()?.id && t("you"),
    line.bot_account && t("a program"),
    line.status === "paused" && t("paused"),
    line.away_until && t("away until {date}", { date: date(line.away_until) }),
    OBSTACLES[line.why_not?.code ?? ""],
  ];
  return all.filter(Boolean).join(", ");
}

/** @param {Ladder} ladder @param {Line} line */
function challengeButton({ id, clock, allow_vacation }, line) {
  if (!("can_challenge" in line && line.can_challenge)) return nothing;
  const { username } = line;
  const challenge = async () => {
    const game = await api(
      "POST /v1/ladders/{ladder_id}/challenges",
      { ladder_id: id },
      { username },
    );
    await navigate(`/games/${game.id}`);
  };
  const isAway = line.away_until && allow_vacation && clock.bank_seconds >= DAY;
  const wait = isAway
    ? t("They are on vacation, so their clock stands still until they are back.")
    : "";
  const question = {
    title: t("Challenge {username}?", { username }),
    text: [
      t("The game starts at once, and counts for your place and rating. Each player has {clock}.", {
        clock: clockInWords(clock),
      }),
      wait,
    ].join(" "),
    yes: t("Challenge"),
    kind: "primary",
  };
  return button(t("Challenge"), () => ask(question, challenge), {
    kind: "small primary",
    label: t("Challenge {username}", { username }),
  });
}
