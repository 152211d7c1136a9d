import { whenAccountChanges } from "./api/credentials.js";
import { followNews } from "./api/news.js";
import { startOutbox } from "./api/outbox.js";
import { renewPush } from "./api/push.js";
import { knownServer, refreshServer, server } from "./api/server.js";
import { account, refreshAccount } from "./api/session.js";
import { followLanguage } from "./pages/language.js";
import { ROUTES } from "./routes.js";
import { announceNews, shell } from "./shell.js";
import { guardAgainstDoubleTaps } from "./ui/double-taps.js";
import { reload, startRouter, visiting } from "./ui/router.js";
import { applyTheme } from "./ui/theme.js";
import { drawClocks, redraw, showInBody } from "./ui/view.js";

const CLOCKS_REDRAWN_EVERY = 1000;
const SERVER_ASKED_EVERY = 600_000;

applyTheme();
followLanguage();
guardAgainstDoubleTaps();
showInBody(shell);
const firstPage = startRouter(ROUTES);
followNews(announceNews);
startOutbox();
whenAccountChanges(({ here }) => (here ? redraw() : reload()));
whenAccountChanges(() => knownServer()?.private && refreshServer().catch(() => {}));
whenAccountChanges(followLanguage);
addEventListener("resize", redraw);
setInterval(() => document.hidden || drawClocks(), CLOCKS_REDRAWN_EVERY);

// The pages work without these, and the next visit tries again.
firstPage.then(() => account() && refreshAccount().then(followLanguage)).then(redraw, () => {});
firstPage.then(keepUpWithTheHost);
firstPage
  .then(registerServiceWorker)
  .then(renewPush)
  .catch(() => {});

/** A game's page shows nothing of the host's, and so does not ask. */
function keepUpWithTheHost() {
  let askedAt = 0;
  function askIfDue() {
    const isSeen = !document.hidden && !visiting().page?.fullScreen;
    if (!isSeen || Date.now() < askedAt + SERVER_ASKED_EVERY) return;
    askedAt = Date.now();
    server().catch(() => {});
  }
  askIfDue();
  setInterval(askIfDue, CLOCKS_REDRAWN_EVERY);
}

async function registerServiceWorker() {
  const address = "/service-worker.js";
  const { trustedTypes } = /** @type {any} */ (window);
  const policy = trustedTypes?.createPolicy("service-worker", { createScriptURL: () => address });
  await navigator.serviceWorker.register(policy?.createScriptURL("") ?? address);
}
