// The stages of a form, which can be added and removed, and what will come of them.

import { button } from "../../ui/buttons.js";
import { Entries, input } from "../../ui/forms.js";
import { t } from "../../ui/messages.js";
import { drawNow, html, nothing, redraw, repeat } from "../../ui/view.js";
import { MOST_PLAYERS, paceInWords, stageInWords } from "./describing.js";
import { forecast } from "./forecast.js";
import { paceIn } from "./settings-fields.js";
import {
  leagueFields,
  leagueIn,
  reshape,
  scoringFields,
  stageFields,
  stageIn,
} from "./stage-fields.js";
import { stageOf } from "./templates.js";

const MOST_STAGES = 8;

export class Plan {
  /** @param {import("./templates.js").Settings} settings @param {number} players */
  constructor(settings, players) {
    this.settings = settings;
    /** What the fields began with. Were they to follow the typing, they would interrupt it. */
    this.shown = structuredClone(settings.stages);
    this.firstGuess = players;
    /** What the fields now hold. */
    this.typed = { ...settings, players };
  }

  /** @param {Entries} entries */
  stagesIn = (entries) => ({
    stages: this.shown.map((stage, index) => stageIn(entries, index, stage)),
    league: this.settings.league && leagueIn(entries),
  });

  /** After any change to the form. */
  follow = () => {
    const form = /** @type {HTMLFormElement} */ (document.querySelector("form"));
    this.shown.forEach((stage, index) => reshape(stage, index, new Entries(form)));
    drawNow();
    const entries = new Entries(form);
    const players = Math.min(MOST_PLAYERS, Math.max(2, Math.floor(entries.number("players"))));
    this.typed = { ...this.settings, ...this.stagesIn(entries), ...paceIn(entries), players };
    redraw();
  };

  /** @param {Api["Stage"][]} stages */
  #become(stages) {
    this.shown = stages;
    drawNow();
    this.follow();
  }

  /** @param {number} mostSeats */
  fields(mostSeats) {
    const { shown, typed } = this;
    const { league } = this.settings;
    const card = (/** @type {Api["Stage"]} */ stage, /** @type {number} */ index) => {
      const number = index + 1;
      const cuts = typed.stages.slice(0, index).map(({ advance }) => advance ?? MOST_PLAYERS);
      const place = {
        index,
        isLast: number === shown.length,
        isLeague: Boolean(league),
        mostSeats,
        arriving: Math.min(MOST_PLAYERS, ...cuts),
      };
      const remove = () => this.#become(shown.filter((other) => other !== stage));
      const name = league ? t("Each season") : t("Stage {number}", { number });
      return html`
        <div class="stage" role="group" aria-label=${name}>
          <div class="heading">
            <h3>${name}</h3>
            ${shown.length > 1 ? button(t("Remove"), remove, { kind: "quiet small", label: t("Remove stage {number}", { number }) }) : nothing}
          </div>
          ${stageFields(stage, place)}
          ${league ? leagueFields(league, typed.stages[0].group_size ?? 0) : nothing}
          ${stage.format === "knockout" ? nothing : scoringFields(stage, index)}
        </div>
      `;
    };
    const add = () => this.#become([...shown, stageOf("knockout", shown[0].table_size)]);
    return html`
      ${repeat(shown, (stage) => stage, card)}
      ${league || shown.length === MOST_STAGES ? nothing : button(t("Add a stage"), add, { icon: "plus" })}
    `;
  }

  preview() {
    const { stages, league, players } = this.typed;

    const step = (/** @type {string} */ figures, /** @type {number} */ index) =>
      html`<li>${stageInWords(this.typed, index)} <b>${figures}</b></li>`;
    return html`
      <section class="preview" aria-label=${t("What will happen")}>
        <h2>${t("What will happen")}</h2>
        ${input(t("If this many play"), "players", { type: "number", value: this.firstGuess, min: 2, max: MOST_PLAYERS, optional: true })}
        <ol class="stage-list">
          ${forecast(stages, players, Boolean(league)).map(step)}
        </ol>
        <p>${paceInWords(this.typed)}</p>
      </section>
    `;
  }
}
