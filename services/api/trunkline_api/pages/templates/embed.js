// Reads the page again now and then. While the server is away, what is shown stays.
const main = () => document.querySelector("main");
let shown = main().outerHTML;

async function refresh() {
  const reply = await fetch(location.href, { credentials: "omit", signal: AbortSignal.timeout(20000) });
  if (!reply.ok && reply.status !== 404) return;
  const fresh = new DOMParser().parseFromString(await reply.text(), "text/html").querySelector("main");
  if (fresh.outerHTML === shown) return;
  shown = fresh.outerHTML;
  main().replaceWith(fresh);
}

(async () => {
  for (;;) {
    await new Promise((wake) => setTimeout(wake, 1000 * main().dataset.seconds));
    if (!document.hidden) await refresh().catch(() => {});
  }
})();
