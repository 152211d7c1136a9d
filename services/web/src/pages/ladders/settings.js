// Changing a ladder's settings. Only what was edited is sent, so an old page undoes nothing.

import { api } from "../../api/requests.js";
import { checkbox, form } from "../../ui/forms.js";
import { t } from "../../ui/messages.js";
import { reload } from "../../ui/router.js";
import { toast } from "../../ui/toasts.js";
import { html } from "../../ui/view.js";
import { optionFields, optionsIn } from "../rule-fields.js";
import {
  aboutFields,
  aboutIn,
  conductFields,
  conductIn,
  formatFields,
  formatSettingsIn,
  seasonsIn,
} from "./settings-fields.js";

/** @typedef {import("../../ui/forms.js").Entries} Entries */

const FIXED_AT_A_GAMES_START = ["options", "clock", "allow_vacation", "allow_take_backs"];

/** @param {Ladder} ladder @param {Title} title */
export function settingsForm(ladder, title) {
  if (ladder.archived_at) {
    const rename = (/** @type {Entries} */ entries) =>
      save(ladder, edited(aboutIn(entries), ladder));
    return form(aboutFields(ladder), t("Save settings"), rename);
  }
  const fields = html`
    ${aboutFields(ladder)} ${optionFields(title, ladder.options)} ${conductFields(ladder)}
    ${formatFields(ladder)}
    ${checkbox(t("Paused"), "paused", { on: ladder.paused, hint: t("No new games. Running ones go on.") })}
  `;
  return form(fields, t("Save settings"), async (entries) => {
    const options = edited(optionsIn(title, entries), ladder.options);
    const plain = {
      ...aboutIn(entries),
      ...conductIn(entries),
      ...formatSettingsIn(entries, ladder),
      paused: entries.isOn("paused"),
    };
    await save(ladder, {
      ...edited(plain, ladder),
      // Even empty options would move the ladder to its map's latest edition.
      ...(!isEmpty(options) && { options }),
      ...(await editedSeasons(seasonsIn(entries), ladder)),
    });
  });
}

/** @template {object} Values @param {Values} typed @param {Record<string, unknown>} shown */
const edited = (typed, shown) =>
  /** @type {Partial<Values>} */ (
    Object.fromEntries(
      Object.entries(typed).filter(
        ([name, value]) => JSON.stringify(value) !== JSON.stringify(shown[name]),
      ),
    )
  );

/** @param {object} changes */
const isEmpty = (changes) => Object.keys(changes).length === 0;

/**
 * A season's rules are replaced whole, so the edits are laid over the latest.
 * @param {ReturnType<typeof seasonsIn>} typed @param {Ladder} ladder
 */
async function editedSeasons(typed, { id, seasons: shown }) {
  if (!typed) return shown ? { seasons: null } : {};
  const edits = edited(typed, shown ?? {});
  if (isEmpty(edits)) return {};
  const latest = await api("GET /v1/ladders/{ladder_id}", { ladder_id: id });
  const seasons = { ...typed, ...latest.seasons, ...edits };
  // Left out, the quiet period is made to fit the new length.
  return {
    seasons: "length_seconds" in edits ? { ...seasons, quiet_seconds: undefined } : seasons,
  };
}

/** @param {Ladder} ladder @param {Api["LadderChanges"]} changes */
async function save(ladder, changes) {
  if (isEmpty(changes)) toast(t("You changed nothing, so nothing was saved."));
  else {
    const saved = await api("PATCH /v1/ladders/{ladder_id}", { ladder_id: ladder.id }, changes);
    const sentences = [
      t("Saved."),
      FIXED_AT_A_GAMES_START.some((name) => name in changes) &&
        t("Running games keep their rules."),
      "seasons" in changes && whenSeasonsChange(ladder, saved),
    ];
    toast(sentences.filter(Boolean).join(" "));
  }
  await reload();
}

/** @param {Ladder} before @param {Ladder} after */
function whenSeasonsChange(before, { season, seasons }) {
  if (!season) return "";
  const { number } = season;
  if (!before.season) return t("Season {number} has begun.", { number });
  return seasons
    ? t("Season {number} keeps its rules. The new ones apply from the next season.", { number })
    : t("Season {number} runs to its close, and no other follows it.", { number });
}
