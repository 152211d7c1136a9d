// The admin's switch for an account's kid mode.

import { api } from "../../api/requests.js";
import { button, thenReload } from "../../ui/buttons.js";
import { ask } from "../../ui/dialogs.js";
import { t } from "../../ui/messages.js";

/** @param {{username: string, kid: boolean}} account */
export function kidModeButton({ username, kid }) {
  const question = kid
    ? {
        title: t("Lift kid mode for {username}?", { username }),
        text: t(
          "Anyone can then find them, invite them and write to them. Their past games stay private.",
        ),
        yes: t("Lift kid mode"),
      }
    : {
        title: t("Put {username} in kid mode?", { username }),
        text: t(
          "They will play only with bots and their groups, and chat only in set phrases. They leave public competitions, and resign their games with strangers.",
        ),
        yes: t("Set kid mode"),
      };
  const change = thenReload(() =>
    api(kid ? "DELETE /v1/admin/kids/{username}" : "PUT /v1/admin/kids/{username}", { username }),
  );
  return button(question.yes, () => ask(question, change));
}
