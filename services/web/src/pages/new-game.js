import { titles } from "../api/catalogue.js";
import { api } from "../api/requests.js";
import { isChild } from "../api/session.js";
import { button, iconButton } from "../ui/buttons.js";
import { checkbox, form, input, select } from "../ui/forms.js";
import { t } from "../ui/messages.js";
import { navigate } from "../ui/router.js";
import { badge, botName } from "../ui/seats.js";
import { html, keyed, nothing, redraw, repeat } from "../ui/view.js";
import { ensurePlayer, learnWhoIsAdmitted, mustSignIn, waysIn } from "./admittance.js";
import { suggestedLevels } from "./bot-levels.js";
import { clockField, clockIn, optionsIn, pair, RuleChoice } from "./rule-fields.js";

/** @typedef {{choice: string}} Rival `open`, `invite`, or a bot's level. */

/** @param {Visit} visit @returns {Promise<Page>} */
export async function openNewGame({ query }) {
  const [all] = await Promise.all([titles(), learnWhoIsAdmitted()]);
  const suggested = await suggestedLevels(all);
  const rules = new RuleChoice(all, query.get("title"));
  const invitee = query.get("invite");
  /** @type {Rival[]} */
  let wanted = [{ choice: invitee ? "invite" : "open" }];
  const suggestion = () => suggested[rules.title.key];
  const rivals = () => wanted.slice(0, rules.title.max_players - 1);
  /** A level that was chosen for one title may be lacking in the next. @param {Rival} rival */
  const choiceOf = ({ choice }) =>
    ["open", "invite", ...rules.title.bot_levels].includes(choice) ? choice : suggestion().level;

  /** @param {Rival} rival @param {number} index */
  function seatFields(rival, index) {
    const seat = index + 1;
    const choices = [
      pair("open", isChild() ? t("Anyone in my groups") : t("Anyone with the link")),
      pair("invite", t("A player by name")),
      ...rules.title.bot_levels.map((level) => pair(level, botName(level))),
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
          ${keyed(rules.title.key, select(t("Player {number}", { number: seat + 1 }), `seats.${seat}.kind`, choices, { value: choiceOf(rival), onChange }))}
          ${
            rival.choice === "invite"
              ? input(t("Their username"), `seats.${seat}.username`, {
                  value: index ? null : invitee,
                })
              : nothing
          }
        </div>
        ${rivals().length >= rules.title.min_players ? iconButton("x", t("Remove player {number}", { number: seat + 1 }), remove) : nothing}
      </div>
    `;
  }

  /** @param {import("../ui/forms.js").Entries} entries */
  async function create(entries) {
    const seats = rivals()
      .map(choiceOf)
      .map((choice, index) => {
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
      chat: entries.isOn("chat"),
    };
    await ensurePlayer();
    const game = await api("POST /v1/games", {}, /** @type {Api["NewGame"]} */ (request));
    await navigate(`/games/${game.id}`);
  }

  const fields = () => html`
    ${rules.titleField()}
    <fieldset>
      <legend>${t("Your rivals")}</legend>
      ${repeat(rivals(), (rival) => rival, seatFields)}
      ${suggestion().why ? html`<small>${suggestion().why}</small>` : nothing}
      ${
        rivals().length < rules.title.max_players - 1
          ? button(
              t("Add a player"),
              () => (wanted = [...rivals(), { choice: suggestion().level }]),
              {
                kind: "quiet",
                icon: "plus",
              },
            )
          : nothing
      }
    </fieldset>
    ${rules.optionFields("presets")} ${clockField()} ${listingField(query.has("public"))}
    ${checkbox(t("Allow chat"), "chat", { on: true })}
  `;

  return {
    title: t("New game"),
    view: () => html`
      <div class="narrow stack">
        <h1>${t("New game")}</h1>
        ${mustSignIn() ? html`<div class="card">${waysIn()}</div>` : form(fields(), t("Create game"), create, { kind: "card long" })}
      </div>
    `,
  };
}

/** @param {boolean} on */
function listingField(on) {
  if (isChild()) {
    const hint = t("They will find it under Tables. Nobody else can see your games.");
    return checkbox(t("Show it to my groups"), "public", { on: true, hint });
  }
  const hint = t(
    "List it under Tables, where anyone can watch it or take a free seat. Left off, only those you invite or send the link to can join, and nobody can watch.",
  );
  return checkbox(t("Public"), "public", { on, hint });
}
