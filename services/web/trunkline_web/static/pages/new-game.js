import { titles } from "../api/catalogue.js";
import { api } from "../api/requests.js";
import { ensureAccount } from "../api/session.js";
import { button, iconButton } from "../ui/buttons.js";
import { checkbox, form, input, select } from "../ui/forms.js";
import { navigate } from "../ui/router.js";
import { badge } from "../ui/seats.js";
import { html, nothing, redraw, repeat } from "../ui/view.js";
import { capitalised } from "../ui/words.js";
import { clockField, clockIn, optionsIn, pair, RuleChoice } from "./rule-fields.js";

/** @typedef {{choice: string}} Rival `open`, `invite`, or a bot's level. */

/** @param {Visit} visit @returns {Promise<Page>} */
export async function openNewGame({ query }) {
  const rules = new RuleChoice(await titles(), query.get("title"));
  const invitee = query.get("invite");
  /** @type {Rival[]} */
  let wanted = [{ choice: invitee ? "invite" : "open" }];
  const rivals = () => wanted.slice(0, rules.title.max_players - 1);

  /** @param {Rival} rival @param {number} index */
  function seatFields(rival, index) {
    const seat = index + 1;
    const choices = [
      pair("open", "Whoever you send the link to"),
      pair("invite", "A player by name"),
      ...rules.title.bot_levels.map((level) => pair(level, `${capitalised(level)} bot`)),
    ];
    const onChange = (/** @type {string} */ choice) => {
      rival.choice = choice;
      redraw();
    };
    const remove = () => (wanted = rivals().filter((other) => other !== rival));
    return html`
      <div class="seat-fields">
        ${badge(seat)}
        <div class="stack">
          ${select(`Player ${seat + 1}`, `seats.${seat}.kind`, choices, { value: rival.choice, onChange })}
          ${
            rival.choice === "invite"
              ? input("Their username", `seats.${seat}.username`, { value: index ? null : invitee })
              : nothing
          }
        </div>
        ${rivals().length >= rules.title.min_players ? iconButton("x", `Remove player ${seat + 1}`, remove) : nothing}
      </div>
    `;
  }

  /** @param {import("../ui/forms.js").Entries} entries */
  async function create(entries) {
    const seats = rivals().map(({ choice }, index) => {
      if (choice === "invite")
        return { kind: choice, username: entries.text(`seats.${index + 1}.username`) };
      return choice === "open" ? { kind: choice } : { kind: "bot", level: choice };
    });
    const request = {
      title: rules.title.key,
      seats: [{ kind: "me" }, ...seats],
      options: optionsIn(rules.title, entries),
      clock: clockIn(entries),
      visibility: entries.isOn("public") ? "public" : "private",
    };
    await ensureAccount();
    const game = await api("POST /v1/games", {}, /** @type {Api["NewGame"]} */ (request));
    await navigate(`/games/${game.id}`);
  }

  const fields = () => html`
    ${rules.titleField()}
    <fieldset>
      <legend>Your rivals</legend>
      ${repeat(rivals(), (rival) => rival, seatFields)}
      ${
        rivals().length < rules.title.max_players - 1
          ? button("Add a player", () => (wanted = [...rivals(), { choice: "normal" }]), {
              kind: "quiet",
              icon: "plus",
            })
          : nothing
      }
    </fieldset>
    ${rules.optionFields("presets")} ${clockField()}
    ${checkbox("Public", "public", {
      on: query.has("public"),
      hint: "List it under Tables, where anyone can watch it or take a free seat. Left off, only those you invite or send the link to can join, and nobody can watch.",
    })}
  `;

  return {
    title: "New game",
    view: () => html`
      <div class="narrow stack">
        <h1>New game</h1>
        ${form(fields(), "Create game", create, { kind: "card" })}
      </div>
    `,
  };
}
