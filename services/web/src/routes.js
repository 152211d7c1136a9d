// Every page. The server's web_client.py lists the first part of each path.

import { openLesson } from "./lessons/lesson-page.js";
import { openLater } from "./pages/on-demand.js";
import { openHome } from "./pages/home.js";
import { openInbox } from "./pages/inbox.js";
import { openNewGame } from "./pages/new-game.js";
import { openPlayer } from "./pages/player.js";
import { openRules } from "./pages/rules.js";
import { openSettings } from "./pages/settings/index.js";
import { openForgotPassword, openSignIn, openSignUp } from "./pages/signing-in.js";
import { openTables } from "./pages/tables.js";
import { openGame } from "./table/game-page.js";
import { openReplay } from "./table/replay.js";
import { openInvitation } from "./table/waiting-room.js";

export const ROUTES = {
  "/": openHome,
  "/new": openNewGame,
  "/tables": openTables,
  "/join/:code": openInvitation,
  "/games/:id": openGame,
  "/games/:id/replay": openReplay,
  "/games/:id/mistakes/:version": openLater("openMistake"),
  "/puzzles/:title": openLater("openPuzzle"),
  "/puzzles/:title/:id": openLater("openPuzzle"),
  "/records": openLater("openRecords"),
  "/records/replay": openLater("openRecordedGame"),
  "/ladders": openLater("openLadders"),
  "/ladders/new": openLater("openNewLadder"),
  "/ladders/:id": openLater("openLadder"),
  "/ladders/:id/organise": openLater("openOrganising"),
  "/ladders/:id/members/:username": openLater("openMember"),
  "/tournaments": openLater("openTournaments"),
  "/tournaments/new": openLater("openNewTournament"),
  "/tournaments/:id": openLater("openTournament"),
  "/tournaments/:id/settings": openLater("openTournamentSettings"),
  "/tournaments/:id/organise": openLater("openTournamentOrganising"),
  "/invitation/:code": openLater("openInvitationLink"),
  "/groups": openLater("openGroups"),
  "/groups/:id": openLater("openGroup"),
  "/imports/:id": openLater("openImport"),
  "/players/:username": openPlayer,
  "/inbox": openInbox,
  "/settings": openSettings,
  "/settings/:section": openSettings,
  "/admin": openLater("openAdmin"),
  "/admin/:section": openLater("openAdmin"),
  "/admin/:section/:item": openLater("openAdmin"),
  "/rules/:title": openRules,
  "/learn/:title": openLesson,
  "/oauth/authorize": openLater("openAuthorization"),
  "/device": openLater("openDeviceApproval"),
  "/sign-in": openSignIn,
  "/sign-up": openSignUp,
  "/about": openLater("openAbout"),
  "/about/:document": openLater("openAbout"),
  "/setup": openLater("openSetup"),
  "/setup/:step": openLater("openSetup"),
  "/forgot-password": openForgotPassword,
};
