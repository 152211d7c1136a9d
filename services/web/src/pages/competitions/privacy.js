// Private competitions: their fields, leaving one, and what a child is told of competitions.

import { noticePage } from "../../ui/failure-page.js";
import { checkbox } from "../../ui/forms.js";
import { t } from "../../ui/messages.js";
import { navigate } from "../../ui/router.js";
import { isLadder, isOrganiser } from "./competition.js";
import { groupInMind } from "./for-a-group.js";

/** @param {{private: boolean, chat: boolean}} [settings] */
export const privacyFields = (settings) => [
  checkbox(t("Private"), "private", {
    on: settings?.private ?? Boolean(groupInMind()),
    hint: t(
      "Only those who are invited can see it or join it. Children can play only in a private one. Once it has members or games, it cannot be made public again.",
    ),
  }),
  checkbox(t("Allow chat"), "chat", { on: settings?.chat ?? true }),
];

/** @param {import("../../ui/forms.js").Entries} entries */
export const privacyIn = (entries) => ({
  private: entries.isOn("private"),
  chat: entries.isOn("chat"),
});

/** Its page is closed to one who has gone. @param {import("./competition.js").Competition} competition */
export async function afterLeaving(competition) {
  if (competition.private && !isOrganiser(competition))
    await navigate(isLadder(competition) ? "/ladders" : "/tournaments", { replace: true });
}

export const NONE_FOR_A_CHILD = t("When a leader of your group invites you to one, it shows here.");

export const notForAChild = () =>
  noticePage(
    t("Not in kid mode"),
    t("Ask a leader of your group to start one, and to invite you."),
  );
