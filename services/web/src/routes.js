// Every page. The server's web_client.py lists the first part of each path.

import { openLesson } from "./lessons/lesson-page.js";
import { openHome } from "./pages/home.js";
import { openInbox } from "./pages/inbox.js";
import { openLadder } from "./pages/ladders/ladder.js";
import { openLadders } from "./pages/ladders/list.js";
import { openMember } from "./pages/ladders/member.js";
import { openOrganising } from "./pages/ladders/organising.js";
import { openNewLadder } from "./pages/ladders/new-ladder.js";
import { openNewGame } from "./pages/new-game.js";
import { openPlayer } from "./pages/player.js";
import { openRules } from "./pages/rules.js";
import { openSettings } from "./pages/settings/index.js";
import { openForgotPassword, openSignIn, openSignUp } from "./pages/signing-in.js";
import { openTables } from "./pages/tables.js";
import { openTournamentOrganising } from "./pages/tournaments/organising.js";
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
  "/ladders": openLadders,
  "/ladders/new": openNewLadder,
  "/ladders/:id": openLadder,
  "/ladders/:id/organise": openOrganising,
  "/ladders/:id/members/:username": openMember,
  "/tournaments/:id/organise": openTournamentOrganising,
  "/players/:username": openPlayer,
  "/inbox": openInbox,
  "/settings": openSettings,
  "/settings/:section": openSettings,
  "/rules/:title": openRules,
  "/learn/:title": openLesson,
  "/sign-in": openSignIn,
  "/sign-up": openSignUp,
  "/forgot-password": openForgotPassword,
};
