// Watching a game from a record file. The file never leaves the browser.

import { inThisLanguage, titles } from "../api/catalogue.js";
import { Refusal } from "../api/refusals.js";
import { loadScenery } from "../board/backdrop.js";
import { replayOf } from "../table/replay.js";
import { storyOf } from "../table/story.js";
import { CLIENTS } from "../titles/index.js";
import { form, input } from "../ui/forms.js";
import { t } from "../ui/messages.js";
import { navigate } from "../ui/router.js";
import { html } from "../ui/view.js";
import { canFollow, eventsIn, gameIn, positionsIn } from "./recorded-game.js";

const FORMAT = "trunkline-game-record";
const NEWEST_VERSION = 2;
const LARGEST_FILE = 64_000_000;
// The longest game that the options allow has a few thousand.
const MOST_TURNS = 50_000;

/** @type {Replayable | null} It lasts until the page is loaded again. */
let opened = null;

/** @returns {Promise<Page>} */
export async function openRecords() {
  async function watch(/** @type {import("../ui/forms.js").Entries} */ entries) {
    opened = await replayable(await recordIn(/** @type {File} */ (entries.data.get("file"))));
    await navigate("/records/replay");
  }
  const hint = t("The file stays on this device.");
  return {
    title: t("Watch a saved game"),
    view: () => html`
      <section class="card narrow">
        <h1>${t("Watch a saved game")}</h1>
        <p>${t("Choose a game's record, from the bots' arena or from any Trunkline server.")}</p>
        ${form(input(t("The record"), "file", { type: "file", hint }), t("Watch the game"), watch)}
      </section>
    `,
  };
}

/** @param {Visit} visit @returns {Promise<Page>} */
export const openRecordedGame = (visit) => (opened ? replayOf(opened, visit) : openRecords());

/** @param {File} file @returns {Promise<GameRecord>} */
async function recordIn(file) {
  if (file.size > LARGEST_FILE) throw refusal(t("That file is too large to be a game's record."));
  const bytes = new Uint8Array(await file.arrayBuffer());
  let record;
  try {
    record = JSON.parse(new TextDecoder(encodingOf(bytes)).decode(bytes));
  } catch {
    // It is refused below.
  }
  if (record?.format !== FORMAT) throw refusal(t("That file is not a whole record of a game."));
  if (record.format_version > NEWEST_VERSION || !canFollow(record))
    throw refusal(t("A newer Trunkline made that record, so it cannot be shown here."));
  if (record.turns?.length > MOST_TURNS)
    throw refusal(t("That file is too large to be a game's record."));
  return record;
}

/** PowerShell saves what it redirects as UTF-16. @param {Uint8Array} bytes */
function encodingOf([first, second]) {
  if (first === 0xff || second === 0) return "utf-16le";
  return first === 0xfe || first === 0 ? "utf-16be" : "utf-8";
}

/** @param {GameRecord} record @returns {Promise<Replayable>} */
async function replayable(record) {
  const [all] = await Promise.all([titles(), loadScenery({ ...record, key: record.map?.key })]);
  const title = /** @type {Title} */ (all.find(({ key }) => key === record.title));
  const client = CLIENTS[record.title];
  return unlessDamaged(() => {
    const [game, events, positions] = [gameIn(record), eventsIn(record), positionsIn(record)];
    const map = inThisLanguage(record.map, title);
    /** It is drawn once here, so that damage is told of and does not break the page. */
    function drawable(/** @type {number} */ version) {
      const position = positions[version - 1];
      const moment = { game, ...position, news: [] };
      client.scene(map, moment);
      client.details(map, moment);
      return position;
    }
    storyOf(game, events, client, map);
    for (const version of [1, game.version]) drawable(version);
    return {
      game,
      isOnTheServer: false,
      back: ["/records", t("Watch another game")],
      load: async () => ({ title, client, map, events }),
      positionAt: async (version) => unlessDamaged(() => drawable(version)),
    };
  });
}

/** @template T @param {() => T} read */
function unlessDamaged(read) {
  try {
    return read();
  } catch {
    throw refusal(t("That record is damaged, so it cannot be shown."));
  }
}

/** @param {string} detail */
const refusal = (detail) => new Refusal({ status: 400, detail });
