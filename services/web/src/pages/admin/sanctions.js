// Asking what a sanction is to be. A report and an account's page offer the same ones.

import { account } from "../../api/session.js";
import { button, thenReload } from "../../ui/buttons.js";
import { ask } from "../../ui/dialogs.js";
import { checkbox, input, select } from "../../ui/forms.js";
import { t } from "../../ui/messages.js";
import { toast } from "../../ui/toasts.js";
import { DAY, duration, HOUR } from "../../ui/words.js";

/** @typedef {import("../../ui/forms.js").Entries} Entries */
/** @typedef {Api["NewSanction"]["sanction"]} Kind */
/** @typedef {{verb: string, title: (name: string) => string, text: string, fields?: View}} Offer */

/** @param {[value: string | number, text: string][]} more */
function lengthField(...more) {
  /** @type {typeof more} */
  const lengths = [HOUR, DAY, 3 * DAY, 7 * DAY, 30 * DAY].map((one) => [one, duration(one)]);
  return select(t("For how long"), "seconds", [...lengths, ...more], { value: DAY });
}

/** @type {Record<Kind, Offer>} From the mildest. */
const OFFERS = {
  warning: {
    verb: t("Warn"),
    title: (name) => t("Warn {name}?", { name }),
    text: t("They get your message, and it goes in their history."),
  },
  mute: {
    verb: t("Mute"),
    title: (name) => t("Mute {name}?", { name }),
    text: t("They can play, but cannot chat or write anything else for others to read."),
    fields: lengthField(),
  },
  rename: {
    verb: t("Rename"),
    title: (name) => t("Take away the name {name}?", { name }),
    text: t("They get a neutral name, and nobody can take the old one."),
    fields: checkbox(t("Let them choose a new name"), "may_choose_name", { on: true }),
  },
  suspension: {
    verb: t("Suspend"),
    title: (name) => t("Suspend {name}?", { name }),
    text: t(
      "They can only download their data. They are withdrawn from their tournaments, and the clocks of their games run on.",
    ),
    fields: lengthField(["", t("Until it is lifted")]),
  },
  deletion: {
    verb: t("Delete account"),
    title: (name) => t("Delete the account of {name}?", { name }),
    text: t(
      "It is suspended now, and deleted in 14 days. Until then they can download their data, and you can undo this.",
    ),
  },
};

/** A moderator acts on no staff, and nobody on themselves. @param {string} id @param {boolean} isStaff */
export const mayActOn = (id, isStaff) => id !== account()?.id && (!isStaff || account()?.admin);

export const wordsFields = () => [
  input(t("What they are told"), "message", { hint: t("Do not say who reported them.") }),
  input(t("Note for staff (optional)"), "reason", { optional: true }),
];

/** @param {Entries} entries */
export const wordsIn = (entries) => ({
  message: entries.text("message"),
  reason: entries.text("reason") || undefined,
});

/**
 * @param {string} name
 * @param {(order: Api["NewSanction"], entries: Entries) => Promise<unknown>} impose
 * @param {{without?: string[], fields?: View}} more
 */
export function sanctionButtons(name, impose, { without = [], fields: further } = {}) {
  const kinds = /** @type {Kind[]} */ (Object.keys(OFFERS));
  return kinds
    .filter((sanction) => !without.includes(sanction))
    .map((sanction) => {
      const { verb, title, text, fields } = OFFERS[sanction];
      const all = [fields, wordsFields(), further];
      const work = thenReload(async (/** @type {Entries} */ entries) => {
        const seconds = entries.number("seconds") || undefined;
        const may_choose_name = sanction === "rename" ? entries.isOn("may_choose_name") : undefined;
        await impose({ sanction, seconds, may_choose_name, ...wordsIn(entries) }, entries);
        toast(t("Done, and {name} is told.", { name }));
      });
      return button(verb, () => ask({ title: title(name), text, yes: verb, fields: all }, work));
    });
}
