// What surrounds every page: the navigation, the state of the connection, and passing messages.

import { andBack, pageOf } from "./api/addresses.js";
import { wasSignedOut, whenAccountChanges } from "./api/credentials.js";
import { news } from "./api/news.js";
import { account } from "./api/session.js";
import { isConnectionLost } from "./api/interruptions.js";
import { announcementOf } from "./pages/news-words.js";
import { announcements, siteName, smallPrint, staffLink } from "./pages/site-notices.js";
import { addressOfAsset } from "./ui/assets.js";
import { icon } from "./ui/icons.js";
import { t, tc } from "./ui/messages.js";
import { visiting } from "./ui/router.js";
import { toast, toasts } from "./ui/toasts.js";
import { html, keyed, nothing, redraw } from "./ui/view.js";

const LOGO = addressOfAsset("icons/icon.svg");
/** @type {Record<string, string>} They share an entry, as a phone's navigation has room for five. */
const COMPETITIONS = { "/ladders": t("Ladders"), "/tournaments": t("Tournaments") };
let isSignOutDismissed = false;
whenAccountChanges(() => (isSignOutDismissed = false));

export function shell() {
  const { page, key, isLoading } = visiting();
  const turns = news.gamesAwaitingMe().length;
  const site = siteName();
  const title = page ? t("{page} · {site}", { page: page.title, site }) : site;
  document.title = turns ? `(${turns}) ${title}` : title;
  // Until the first page is ready there is no text, so no font holds up what that page needs.
  return html`
    ${page && !page.fullScreen ? masthead(turns) : nothing}
    <div class="loading" ?hidden=${!isLoading}></div>
    <main class=${page?.fullScreen ? "full-screen" : "page"} tabindex="-1">
      ${page && !page.fullScreen ? announcements() : nothing}
      ${page && location.pathname in COMPETITIONS ? competitionTabs() : nothing}
      ${keyed(key, page?.view())} ${page && !page.fullScreen ? smallPrint() : nothing}
    </main>
    <div class="notices" role="status">
      ${isConnectionLost() ? html`<p class="toast">${icon("wifi-off")} ${t("Reconnecting…")}</p>` : nothing}
      ${wasSignedOut() && !isSignOutDismissed && !page?.tellsOfSigningOut ? signedOut() : nothing}
      ${toasts()}
    </div>
  `;
}

/** @param {Api["Notification"]} entry */
export async function announceNews(entry) {
  const page = pageOf(entry);
  const words = page !== location.pathname && (await announcementOf(entry));
  if (!words) return;
  if (await visiting().page?.tellsOf?.(entry)) return;
  toast(words, page);
}

/** It stays, since a public game goes on looking much the same to a watcher. */
function signedOut() {
  const dismiss = () => {
    isSignOutDismissed = true;
    redraw();
  };
  return html`<p class="toast">
    <span>${t("You have been signed out.")}</span>
    <a href=${andBack("/sign-in")}>${t("Sign in")}</a>
    <button aria-label=${t("Dismiss the message")} @click=${dismiss}>${icon("x")}</button>
  </p>`;
}

/** @param {number} turns */
function masthead(turns) {
  return html`
    <header class="masthead">
      <a class="brand" href="/"
        ><img src=${LOGO} alt="" width="32" height="32" /><bdi>${siteName()}</bdi></a
      >
      ${staffLink()}
      <nav aria-label=${t("Main")}>
        ${tab("/", "house", tc("the home page, in a short tab", "Play"), turns)}
        ${tab("/tables", "users", t("Tables"))}
        ${tab("/ladders", "trophy", tc("a short tab", "Compete"))}
        ${
          account()
            ? [
                tab("/inbox", "bell", t("Inbox"), news.unread),
                tab("/settings", "settings", t("Settings")),
              ]
            : tab("/sign-in", "user", t("Sign in"))
        }
      </nav>
    </header>
  `;
}

const competitionTabs = () => html`
  <nav class="tabs" aria-label=${t("Ways to compete")}>
    ${Object.entries(COMPETITIONS).map(([path, label]) => html`<a href=${path} aria-current=${path === location.pathname ? "page" : nothing}>${label}</a>`)}
  </nav>
`;

/** @param {string} path @param {string} symbol @param {string} label */
function tab(path, symbol, label, count = 0) {
  const section = `/${location.pathname.split("/")[1]}`;
  const isCurrent = section === path || (section in COMPETITIONS && path in COMPETITIONS);
  return html`
    <a href=${path} aria-current=${isCurrent ? "page" : nothing}>
      ${icon(symbol)}<span>${label}</span>
      ${count ? html`<span class="count">${count > 99 ? "99+" : count}</span>` : nothing}
    </a>
  `;
}
