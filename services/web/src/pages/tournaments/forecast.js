// How so many players would pass through the stages. It follows the server's tournaments/model/.

import { t, tn } from "../../ui/messages.js";
import { sentences } from "./words.js";

const LARGEST_GROUP = 32;
const FEWEST_SWISS_ROUNDS = 3;

/** A few sentences for each stage. @param {Api["Stage"][]} stages @param {number} players @param {boolean} isLeague */
export const forecast = (stages, players, isLeague) =>
  stages.map((stage, index) => {
    if (isLeague) return divisions(stage, players);
    const arriving = players;
    if (stage.format === "knockout") {
      const isLast = index === stages.length - 1;
      const fields = knockoutFields(stage, arriving, isLast);
      players = fields.pop() ?? arriving;
      const rounds = fields.map((field) => seated(field, stage));
      return sentences(...rounds, !isLast && extraRounds(fields)) || skipped(arriving);
    }
    players = Math.min(arriving, stage.advance ?? arriving);
    if (arriving < 2) return skipped(arriving);
    return stage.format === "swiss" ? swiss(stage, arriving) : groups(stage, arriving);
  });

/** @param {number} players */
const skipped = (players) =>
  tn(
    "With only {count} player, this stage is skipped.",
    "With only {count} players, this stage is skipped.",
    players,
  );

/** Heats with more winners than places play on, which an organiser may not expect. @param {number[]} fields */
const extraRounds = (fields) =>
  fields.length > 1 &&
  tn(
    "That is {count} round. For only one, let {places} go on.",
    "That is {count} rounds. For only one, let {places} go on.",
    fields.length,
    { places: fields[1] },
  );

/** They differ by at most one. @param {number} players @param {number} most */
function tableSizes(players, most) {
  const count = Math.min(Math.ceil(players / most), Math.floor(players / 2));
  const sitting = Math.min(players, count * most);
  return Array.from({ length: count }, (_, table) => Math.ceil((sitting - table) / count));
}

/** @param {number} players @param {Api["Stage"]} stage */
const seated = (players, { table_size }) =>
  sentences(
    tn(
      "{players} play at {count} table.",
      "{players} play at {count} tables.",
      tableSizes(players, table_size).length,
      { players },
    ),
    table_size === 2 && players % 2 && t("One of them has a bye."),
  );

/** Who is in before each round, and then after the last. @param {Api["Stage"]} stage @param {number} players @param {boolean} isLast */
function knockoutFields({ table_size, advance, advance_per_table }, players, isLast) {
  const fields = [players];
  while (players > (advance ?? 1)) {
    const tables = tableSizes(players, table_size);
    const isFinal = isLast && players <= table_size;
    for (const size of tables) players -= size - Math.min(advance_per_table, size - 1);
    fields.push((players = Math.max(players, advance ?? 1)));
    if (isFinal || (!isLast && !advance)) break;
  }
  return fields;
}

/** @param {Api["Stage"]} stage @param {number} players */
function swiss(stage, players) {
  const enough = Math.ceil(Math.log(players) / Math.log(stage.table_size) - 1e-9) + 1;
  if (stage.rounds) return seated(players, stage);
  const rounds = Math.max(FEWEST_SWISS_ROUNDS, enough);
  return sentences(
    seated(players, stage),
    tn("There is {count} round.", "There are {count} rounds.", rounds),
  );
}

/** @param {Api["Stage"]} stage @param {number} players */
function groups({ group_size }, players) {
  const count = Math.min(
    Math.ceil(players / (group_size ?? LARGEST_GROUP)),
    Math.floor(players / 2),
  );
  return tn("{players} play in {count} group.", "{players} play in {count} groups.", count, {
    players,
  });
}

/** A small remainder joins the last. @param {Api["Stage"]} stage @param {number} players */
function divisions({ group_size }, players) {
  const size = group_size ?? players;
  const count = Math.floor(players / size) + Number(players % size >= Math.max(2, size / 2));
  return tn(
    "{players} play in {count} division.",
    "{players} play in {count} divisions.",
    count || 1,
    { players },
  );
}
