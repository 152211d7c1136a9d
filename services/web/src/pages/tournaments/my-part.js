// What a tournament's own view does not say of me: my place in the queue, a bye, and being out.

import { readRound, readUntil } from "./reading.js";
import { isMe } from "./words.js";

/** @typedef {{queuePlace?: number, line?: Api["TournamentStanding"], hasBye?: boolean, isSeated?: boolean}} MyPart */

/** @type {{basis: string, part: MyPart}} Finding it can take many requests, and a result seldom changes it. */
let known = { basis: "", part: {} };

/** @param {Tournament} tournament */
export async function myPartIn(tournament) {
  const { you, progress, waiting_count, last_feed_seq, your_game_id } = tournament;
  const basis = JSON.stringify([
    you,
    progress,
    waiting_count,
    your_game_id,
    progress?.round_running || last_feed_seq,
  ]);
  if (basis !== known.basis) known = { basis, part: await read(tournament) };
  return known.part;
}

/** @param {Tournament} tournament @returns {Promise<MyPart>} */
async function read(tournament) {
  const { id, you, progress, your_game_id } = tournament;
  const where = { tournament_id: id };
  const hasMe = (/** @type {{account_id: string}[]} */ players) => players.some(isMe);
  if (you?.status === "waiting") {
    const entries = await readUntil("GET /v1/tournaments/{tournament_id}/members", where, hasMe);
    return { queuePlace: entries.filter(({ status }) => status === "waiting").findIndex(isMe) + 1 };
  }
  if (!progress || !you?.has_a_place || your_game_id) return {};
  const [lines, latest] = await Promise.all([
    readUntil("GET /v1/tournaments/{tournament_id}/standings", where, hasMe),
    progress.round_running ? readRound(tournament, progress.stage, progress.round) : null,
  ]);
  return {
    line: lines.find(isMe),
    hasBye: latest?.round?.byes.some(isMe),
    isSeated: latest?.round?.tables.some(({ players }) => hasMe(players)),
  };
}
