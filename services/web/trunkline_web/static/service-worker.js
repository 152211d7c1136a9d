// Keeps the files that every page needs, so that the client opens with no connection, and shows Web
// Push messages. It never keeps a reply of the API.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

worker.addEventListener("install", (event) => {
  const kept = caches.open(EDITION.name).then((cache) => cache.addAll(["/", ...EDITION.needed]));
  event.waitUntil(kept.then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => event.waitUntil(dropOldEditions()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (pathname.startsWith("/assets/")) {
    const kept = caches.match(pathname, { ignoreVary: true });
    event.respondWith(kept.then((file) => file ?? fetch(request)));
  } else if (request.mode === "navigate" && !/^\/(v1|docs|embed|mail|openapi)\b/.test(pathname)) {
    event.respondWith(freshOrKeptPage(request));
  }
});

// One at a time, so that each finds the one before it on the screen.
let showing = Promise.resolve();
worker.addEventListener("push", (event) => {
  showing = showing.catch(() => {}).then(() => show(messageIn(event)));
  event.waitUntil(showing);
});

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openPage(event.notification.data.page));
});

async function dropOldEditions() {
  const old = (await caches.keys()).filter((name) => name !== EDITION.name);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function freshOrKeptPage(request) {
  const fresh = await fetch(request).catch(() => Response.error());
  if (fresh.type !== "error" && fresh.status < 500) return fresh;
  return (await caches.match("/", { ignoreVary: true })) ?? fresh;
}

/** @typedef {{title: string, body: string, page: string}} Message */

/** @param {PushEvent} event @returns {Message} */
function messageIn({ data }) {
  const plain = { title: "Trunkline", body: WORDS.news, page: "/" };
  try {
    return { ...plain, ...data?.json() };
  } catch {
    return plain;
  }
}

/**
 * Safari ends a subscription whose messages show nothing. So even a needless one is shown, and
 * nothing that fails beforehand may prevent it.
 * @param {Message} message
 */
async function show({ title, body, page }) {
  const isWatching = Boolean((await windowAt(page).catch(() => {}))?.focused);
  // Safari ignores `tag`, and would pile them up.
  await closeThoseAbout(page).catch(() => {});
  await worker.registration.showNotification(title, {
    body,
    data: { page },
    icon: `${EDITION.assets}/icons/icon-192.png`,
    tag: page,
    ...(isWatching ? { silent: true } : { renotify: true }),
  });
  if (isWatching && page !== "/") await closeThoseAbout(page);
}

/** @param {string} page */
async function closeThoseAbout(page) {
  for (const shown of await worker.registration.getNotifications()) {
    if (shown.data?.page === page) shown.close();
  }
}

/** @param {string} page */
async function openPage(page) {
  const open = await windowAt(page);
  await (open ? open.focus() : worker.clients.openWindow(page));
}

/** @param {string} page */
async function windowAt(page) {
  const windows = await worker.clients.matchAll({ type: "window" });
  return windows.find(({ url }) => new URL(url).pathname === page);
}
