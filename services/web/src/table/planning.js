// Making a plan, for any title. One that is put aside, by Back or a reload, waits to be taken up.

import { inWords } from "../api/refusals.js";
import { button } from "../ui/buttons.js";
import { forgetLayer, openLayer } from "../ui/layers.js";
import { t } from "../ui/messages.js";
import { html, nothing, redraw } from "../ui/view.js";
import { prompt, tool } from "./dock.js";

/** @typedef {Api["PlanStep"]} Step */

export class Planning {
  /**
   * @param {ShownGame} shown
   * @param {() => number | null} dealNow A plan lasts while this stays the same. Null if none can be made.
   */
  constructor(shown, dealNow) {
    this.shown = shown;
    this.dealNow = dealNow;
    shown.signal.addEventListener("abort", () => forgetLayer(this.#putAside));
    if (this.isOpen) openLayer(this.#putAside);
  }

  get isOpen() {
    return Boolean(this.#draft?.isOpen);
  }

  /** Of the plan being made, or else of the one that the server is following. @returns {Step[]} */
  get steps() {
    return this.#draft?.isOpen ? this.#draft.steps : this.shown.plannedSteps;
  }

  set steps(steps) {
    this.shown.drafts.set("plan", { deal: this.dealNow(), steps, isOpen: true });
  }

  button() {
    const { plan, isPlaying, guidance } = this.shown;
    if (!isPlaying || guidance !== null || this.dealNow() === null) return nothing;
    const text = this.#draft
      ? t("Resume plan")
      : plan.status === "active"
        ? t("Change plan")
        : t("Plan");
    return tool("route", text, this.#open);
  }

  /** The prompt and the buttons. @param {string} heading @param {string} advice @param {Step[]} steps Those that still fit. */
  controls(heading, advice, steps, { isSound = true, isRemark = false } = {}) {
    const isDeleting = isSound && !steps.length && this.shown.plan.status !== "none";
    const playsAtOnce = isSound && steps.length > 0 && this.shown.isMyTurn && !isRemark;
    const save = async () => {
      await this.shown.setPlan(steps);
      this.#discard();
    };
    return [
      prompt(
        this.shown,
        heading,
        playsAtOnce
          ? t("Saving it plays this turn at once, and the rest as your turns come.")
          : advice,
      ),
      [
        tool("arrow-left", t("Back"), this.#putAside),
        tool("undo-2", t("Undo"), () => (this.steps = steps.slice(0, -1)), {
          disabled: !steps.length,
          repeats: true,
        }),
        tool("x", t("Discard"), this.#discard),
        button(isDeleting ? t("Delete plan") : t("Save plan"), save, {
          kind: "primary push",
          disabled: !isSound || (!steps.length && !isDeleting),
        }),
      ],
    ];
  }

  /** Why the server has stopped following the plan. @param {(step: Step, rule: string) => string | undefined} explain */
  stoppedNote(explain) {
    const { plan, isMyTurn } = this.shown;
    if (plan.status !== "stopped" || plan.rule === "round_over" || !isMyTurn || this.isOpen)
      return nothing;
    const step = plan.steps[plan.index ?? -1];
    const why = (step && explain(step, plan.rule ?? "")) || inWords(plan);
    return html`<div class="note compact">
      <span>${t("Your plan has stopped. {why}", { why })}</span>
      ${button(t("Mend it"), this.#open, { kind: "small" })}
      ${button(t("Drop it"), () => this.shown.setPlan([]), { kind: "small" })}
    </div>`;
  }

  /** @returns {{steps: Step[], isOpen: boolean} | undefined} */
  get #draft() {
    const draft = this.shown.drafts.get("plan");
    return this.shown.isPlaying && draft && draft.deal === this.dealNow() ? draft : undefined;
  }

  #open = () => {
    this.steps = this.#draft?.steps ?? this.#savedSteps;
    openLayer(this.#putAside);
  };

  /** A stopped plan's too, unless its round is over. */
  get #savedSteps() {
    const { steps, rule } = this.shown.plan;
    return rule === "round_over" ? [] : steps;
  }

  #putAside = () => {
    const draft = this.#draft;
    const isChanged = draft && JSON.stringify(draft.steps) !== JSON.stringify(this.#savedSteps);
    this.#close(isChanged ? { ...draft, isOpen: false } : undefined);
  };

  #discard = () => this.#close(undefined);

  /** @param {object | undefined} draft */
  #close(draft) {
    this.shown.drafts.set("plan", draft);
    this.shown.settle();
    forgetLayer(this.#putAside);
    redraw();
  }
}
