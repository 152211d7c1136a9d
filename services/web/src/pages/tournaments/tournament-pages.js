// All that on-demand.js fetches.

export { openTournaments } from "./list.js";
export { openNewTournament } from "./new-tournament.js";
export { openTournamentSettings } from "./settings.js";
export { openTournament } from "./tournament.js";
