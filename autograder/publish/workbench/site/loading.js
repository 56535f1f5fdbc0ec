// Fetches Python, and then keeps a copy of the whole site for offline.js to serve.

import { FOLDER, announce, download, find, settings } from "./page.js";

const PYTHON_BYTES = 13e6; // roughly; only the progress bar uses it
const SERVICE_WORKER = new URL("offline.js", location.href).href;

const absolute = (url) => new URL(url, location.href).href;

// Returns the setup of a Python (see python.js).
export async function loadPython() {
  const { loader, module, ...data } = settings.python;
  data["kit.zip"] = settings.files["app/kit.zip"];
  let bytes = 0;
  const counted = () =>
    new TransformStream({
      transform(chunk, stream) {
        find("#idle progress").value = (bytes += chunk.length) / PYTHON_BYTES;
        stream.enqueue(chunk);
      },
    });
  const fetchOne = async ([name, url]) => {
    const { body } = await download(url);
    return [name, await new Response(body.pipeThrough(counted())).blob()];
  };
  const files = await Promise.all(Object.entries(data).map(fetchOne)).catch((error) => {
    throw new Error(`Go online and reload the page. (${error.message})`);
  });
  find("#idle progress").removeAttribute("value");
  return {
    workerUrl: settings.files["app/worker.js"],
    runtime: { loader: absolute(loader), module: absolute(module) },
    files: Object.fromEntries(files),
    mailboxUrl: WebAssembly.Suspending ? null : await startServiceWorker(),
  };
}

async function startServiceWorker() {
  const { serviceWorker } = navigator;
  const registration = await serviceWorker?.register(SERVICE_WORKER).catch(() => null);
  if (!registration) {
    throw new Error("Open this page at an https address, in a window that is not private.");
  }
  // A site in the folder above may have a service worker too.
  while (serviceWorker.controller?.scriptURL !== SERVICE_WORKER) {
    registration.active?.postMessage("claim"); // after a forced reload
    await new Promise((resolve) => serviceWorker.addEventListener("controllerchange", resolve));
  }
  return SERVICE_WORKER;
}

// The page itself is stored last, so that the copy is always one whole export.
export async function keepForOffline() {
  try {
    await startServiceWorker();
    const cache = await caches.open(`workbench ${FOLDER}`);
    const page = await fetch(location.pathname, { cache: "no-cache" }).catch(() => null);
    const html = page?.ok && (await page.text());
    const latest = html && new DOMParser().parseFromString(html, "text/html").body.dataset.settings;
    if (latest !== document.body.dataset.settings) return; // offline, or just reissued
    const urls = [...Object.values(settings.files), ...settings.remote].map(absolute);
    const stored = (await cache.keys()).map(({ url }) => url);
    await cache.addAll(urls.filter((url) => !stored.includes(url)));
    await cache.put(FOLDER, new Response(html, { headers: { "Content-Type": "text/html" } }));
    const outdated = stored.filter((url) => !urls.includes(url) && url !== absolute(FOLDER));
    await Promise.all(outdated.map((url) => cache.delete(url)));
    document.body.dataset.offline = "ready";
  } catch {
    announce(
      "offline",
      "This browser could not keep a copy of the page, so it needs the internet.",
    );
  }
}
