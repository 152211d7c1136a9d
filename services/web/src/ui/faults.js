// What is wrong with a form's fields: finding it, and saying it beside each in a player's words.

import { limitInWords } from "./durations.js";
import { t, tn } from "./messages.js";

/** @typedef {Api["FieldFault"]} Fault The server's, or one of the same form that was found here. */
/** @typedef {Record<string, Fault>} Faults By the field's name. */
/** @typedef {HTMLInputElement} Control */

const FILL_IN = t("Fill this in.");

/** @type {Record<string, string>} */
const WORDS = {
  among_strangers: t("This is a child, and someone else at the table is not in their groups."),
  bot_account: t("That account is a program, and the settings keep programs out."),
  cannot_substitute: t("That player cannot take this place. Choose a person with no part in it."),
  control_character: t("This holds a hidden character. Type it afresh instead of pasting it."),
  fixed_at_the_start: t("The tournament has started, so this can no longer change."),
  guest_account: t("That player is a guest, and must sign up first."),
  guest_name: t("Names that begin like a guest's are kept for guests. Choose another."),
  house_bot: t("That is a house bot, which takes no invitations."),
  in_the_past: t("Choose a time that is still to come."),
  kid_mode: t(
    "This is a child. They can enter only if it is private, and a leader of their group organises it.",
  ),
  listed_word: t("This holds a word that is not allowed here."),
  member_busy: t("That member has as many games running as anyone can."),
  member_paused: t("That member is paused."),
  missing: FILL_IN,
  mixed_directions: t("Begin a right-to-left word with a letter, and keep it to one direction."),
  named_twice: t("That player already has a seat in this game."),
  needs_a_start: t("Check-in needs a start time."),
  no_such_account: t("Nobody has that username. Check its spelling."),
  no_such_ladder: t("That ladder has been deleted."),
  no_such_member: t("No member has that username."),
  nobody_chosen: t("Choose a player."),
  not_a_name: t("Use letters or digits. Spaces and . _ - ' may go with them."),
  not_a_number: t("Enter a number."),
  not_a_redirect_uri: t(
    "Each line must be an https:// address, an http:// one on 127.0.0.1, or one such as com.example.app:/done.",
  ),
  not_a_time: t("Enter both a date and a time."),
  not_a_url: t("Enter a whole address, such as https://example.org/hook."),
  not_a_word: t("Each line needs a letter or a digit, and a * may stand only at its ends."),
  not_an_email: t("Enter an email address, such as ada@example.org."),
  not_at_the_table: t("A player whom you chose has withdrawn, or is no longer at this table."),
  not_playing: t("A bot plays that seat now."),
  not_public: t("That address is on a private network. Use a public one, or ask the host."),
  not_whole: t("Enter a whole number."),
  only_bots: t("At least one of the players must be a person."),
  outside_your_groups: t("Nobody in your groups has that username. Check its spelling."),
  password_needed: t("Your password is needed. Load the page again to enter it."),
  points_must_fall: t(
    "A place cannot earn more than the one above, and last must earn less than first.",
  ),
  private_ladder: t("That ladder is private, so it can seed only a private tournament."),
  reserved_name: t("That name could be taken for someone who runs this server. Choose another."),
  takes_no_invitations: t("That player does not take invitations from you."),
  username_taken: t("That name is taken, or looks too like one that is. Choose another."),
  unknown_setup_code: t(
    "This link is incomplete or has expired. Each start of the server prints a new one.",
  ),
  wrong_code: t("That code is wrong, or has been used. Wait for the next one."),
  wrong_password: t("That is not your password."),
};

let described = 0;

/** Those that can be told without the server. @param {HTMLFormElement} form @returns {Faults} */
export function faultsIn(form) {
  const controls = [...form.querySelectorAll("input")];
  const found = controls.map((control) => [control.name, faultOf(control)]);
  return Object.fromEntries(found.filter(([, fault]) => fault));
}

/** @param {Control} control @returns {Fault | null} */
function faultOf(control) {
  const { validity, type, value, dataset } = control;
  if (validity.badInput && type === "number") return { code: "not_a_number" };
  if (validity.badInput && type === "datetime-local") return { code: "not_a_time" };
  const group = control.closest("fieldset[data-required]");
  if (group && !group.querySelector(":checked")) return { code: "wrong_length", minimum: 1 };
  if (validity.valueMissing) return { code: "missing" };
  if (validity.tooShort) return { code: "wrong_length", minimum: control.minLength };
  if (validity.typeMismatch) return { code: type === "url" ? "not_a_url" : "not_an_email" };
  if (type !== "number" || !value) return null;
  const [minimum, maximum] = [dataset.least ?? control.min, dataset.most ?? control.max].map(
    (bound) => (bound ? Number(bound) : null),
  );
  const amount = Number(value) * (unitBeside(control) ?? 1);
  if (amount < (minimum ?? -Infinity) || amount > (maximum ?? Infinity))
    return { code: "out_of_range", minimum, maximum };
  return validity.stepMismatch ? { code: "not_whole" } : null;
}

/** Of a length of time, in seconds. @param {Control | null} control */
function unitBeside(control) {
  const unit = control?.closest(".duration")?.querySelector("select");
  return unit ? Number(unit.value) : null;
}

/** @param {Fault} fault @param {Control | null} control */
function inWords({ code, minimum, maximum }, control) {
  if (code === "out_of_range") return rangeInWords(minimum, maximum, unitBeside(control));
  if (code === "wrong_length") return lengthInWords(minimum ?? 0, maximum, control);
  if (code === "wrong_table_size")
    return tn(
      "This map seats at most {count} player.",
      "This map seats at most {count} players.",
      maximum ?? 0,
    );
  return WORDS[code] ?? t("This cannot be accepted. Check it, or load the page again.");
}

/** @param {Fault["minimum"]} minimum @param {Fault["maximum"]} maximum @param {number | null} unit */
function rangeInWords(minimum, maximum, unit) {
  const least = unit ? limitInWords(minimum ?? 0, unit, Math.ceil) : (minimum ?? 0);
  const most = unit ? limitInWords(maximum ?? 0, unit, Math.floor) : (maximum ?? 0);
  if (maximum == null) return t("Enter at least {least}.", { least });
  if (minimum == null) return t("Enter at most {most}.", { most });
  return t("Enter from {least} to {most}.", { least, most });
}

/** @param {number} least @param {Fault["maximum"]} most @param {Control | null} control */
function lengthInWords(least, most, control) {
  if (control?.type === "radio") return t("Choose one.");
  if (control?.type === "checkbox") return t("Tick at least one.");
  // A password's spaces count, and any other text's are trimmed.
  const typed = control?.type === "password" ? control.value : (control?.value.trim() ?? "");
  if (most && typed && [...typed].length >= least)
    return tn("Use at most {count} character.", "Use at most {count} characters.", most);
  return least > 1
    ? tn("Use at least {count} character.", "Use at least {count} characters.", least)
    : FILL_IN;
}

/**
 * Each goes beside its field, and the form's alert reads them all out. One that has no field shows
 * in the alert, as does a refusal of the whole form.
 * @param {HTMLFormElement} form @param {Faults} faults
 */
export function showFaults(form, faults, refusal = "") {
  form.querySelectorAll("[aria-invalid]").forEach(clearFault);
  const [spoken, shown] = [document.createElement("span"), refusal ? [refusal] : []];
  spoken.className = "unseen";
  for (const [name, fault] of Object.entries(faults)) {
    const control = /** @type {Control | null} */ (
      form.querySelector(`[name="${CSS.escape(name)}"]`)
    );
    const why = inWords(fault, control);
    const field = control && fieldOf(control);
    if (!control || !field) {
      shown.push(why);
      continue;
    }
    const label = field.querySelector("legend, .label")?.textContent ?? "";
    spoken.append(t("{label}: {why}", { label, why }), " ");
    mark(control, field, why);
  }
  const alert = /** @type {Element} */ (form.querySelector(".problem"));
  alert.replaceChildren(...(shown.length ? [shown.join(" ")] : []));
  if (spoken.hasChildNodes()) alert.append(spoken);
  alert.classList.toggle("unseen", !shown.length);
  /** @type {Control | null} */ (form.querySelector("[aria-invalid]"))?.focus();
}

/** @param {Control} control @param {Element} field @param {string} why */
function mark(control, field, why) {
  const place = /** @type {Element} */ (field.querySelector(".fault"));
  place.id ||= `fault-${++described}`;
  place.textContent = why;
  control.setAttribute("aria-invalid", "true");
  control.setAttribute("aria-describedby", place.id);
  control.closest("details")?.setAttribute("open", "");
}

/** Of the field that holds this control. @param {Element} control */
export function clearFault(control) {
  const field = fieldOf(control);
  field?.querySelector(".fault")?.replaceChildren();
  for (const marked of field?.querySelectorAll("[aria-invalid]") ?? []) {
    marked.removeAttribute("aria-invalid");
    marked.removeAttribute("aria-describedby");
  }
}

/** @param {Element} control */
const fieldOf = (control) => control.closest(".field");
