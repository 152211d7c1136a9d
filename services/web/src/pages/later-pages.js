// All that on-demand.js fetches.

export { openRecordedGame, openRecords } from "../records/record-pages.js";
export { openAbout } from "./about.js";
export { openSetup } from "./admin/setup.js";
export { openAdmin } from "./admin/index.js";
export { openAuthorization } from "./apps/authorization.js";
export { openDeviceApproval } from "./apps/device-approval.js";
export { appsSection } from "./settings/apps.js";
export { openGroup } from "./joining/group.js";
export { openGroups } from "./joining/groups.js";
export { openImport } from "./joining/import.js";
export { openInvitationLink } from "./joining/invitation.js";
export { askToReport } from "./reporting/report-dialog.js";
export { safetySection } from "./settings/safety.js";
export { openLadder } from "./ladders/ladder.js";
export { openLadders } from "./ladders/list.js";
export { openMember } from "./ladders/member.js";
export { openOrganising } from "./ladders/organising.js";
export { openNewLadder } from "./ladders/new-ladder.js";
export { openTournamentOrganising } from "./tournaments/organising.js";
export { openTournaments } from "./tournaments/list.js";
export { openNewTournament } from "./tournaments/new-tournament.js";
export { openTournamentSettings } from "./tournaments/settings.js";
export { openTournament } from "./tournaments/tournament.js";
export { openMistake } from "../puzzles/mistake-page.js";
export { openPuzzle } from "../puzzles/puzzle-page.js";
