// A start for the host's terms and privacy notice, from what the server does by default.

import { t } from "../../ui/messages.js";

/** @param {string} document @param {Api["Server"]} site */
export function draftOf(document, { name, contact }) {
  const facts = { name, contact: contact || t("[whom to write to]") };
  const terms = [
    t("{name} is a place to play board games. Be kind to the people whom you meet here.", facts),
    t(
      "Do not insult, threaten or pester anyone. Do not use a name or write a message that is hateful or sexual, and never ask a child for personal details.",
    ),
    t("Play your own turns. A program may play only from an account that is marked as a bot."),
    t(
      "If someone breaks these rules, use Report on their message or their profile. Moderators may warn, mute, rename, suspend or delete an account, and will say why.",
    ),
    t("Questions and appeals go to {contact}.", facts),
  ];
  const privacy = [
    t("{name} is run by [your name or organisation]. Write to {contact} about your data.", facts),
    t(
      "The server keeps your username, a hash of your password, your email address if you give one, your games and messages, and the names of the devices on which you are signed in. It uses them only to run the games. There are no advertisements and no tracking.",
    ),
    t(
      "Your internet address is used to limit how often a request can be made. One cookie keeps you signed in.",
    ),
    t(
      "Other players see your username and your public games. Chat is read by those at the table. Moderators see what is reported. Admins can read any chat, and so can the organisers of a ladder or tournament in which it was written.",
    ),
    t("If you switch on mail or push messages, they pass through the companies that deliver them."),
    t(
      "In Settings you can download all of your data, or delete your account. Your opponents then keep their games, without your name. Backups hold deleted data for about a week more, and a report keeps a copy of what was reported for 90 days.",
    ),
  ];
  return (document === "terms" ? terms : privacy).join("\n\n");
}
