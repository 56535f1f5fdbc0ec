// The rest of the service worker, after mailbox.js. It serves the copy that loading.js keeps.
// Only the page itself is asked of the host first: every other address names its own content.

const FOLDER = new URL(".", location.href).pathname;
const PATIENCE = 4000; // milliseconds for the host to answer, if there is a copy to fall back on

const copyOf = (request) =>
  caches.match(request, { cacheName: `workbench ${FOLDER}`, ignoreVary: true }).catch(() => null);

addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (request.method !== "GET" || pathname === location.pathname) return;
  if (request.mode !== "navigate") {
    if (pathname !== FOLDER)
      event.respondWith(copyOf(request).then((copy) => copy ?? fetch(request)));
  } else if ([FOLDER, `${FOLDER}index.html`].includes(pathname)) {
    event.respondWith(latestPage(request));
  }
});

async function latestPage(request) {
  const copy = await copyOf(FOLDER);
  const fresh = fetch(request, { cache: "no-cache" });
  if (!copy) return fresh;
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  const response = await Promise.race([fresh.catch(() => null), late]);
  return response?.ok || response?.type === "opaqueredirect" ? response : copy;
}
