// A service worker for browsers without JSPI. It keeps the page's input until the program's
// worker asks for it, and makes that request wait. It caches nothing and touches no other request.

const mailboxes = new Map(); // one for each open game

function mailbox(name) {
  if (!mailboxes.has(name)) mailboxes.set(name, { inputs: [], wake: null });
  return mailboxes.get(name);
}

addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(clients.claim()));

addEventListener("message", (event) => {
  if (event.data === "claim") return event.waitUntil(clients.claim()); // after a forced reload
  const box = mailbox(event.data.name);
  box.inputs.push(event.data.input);
  box.wake?.();
});

addEventListener("fetch", (event) => {
  const { pathname, searchParams } = new URL(event.request.url);
  if (pathname !== location.pathname || !searchParams.has("name")) return;
  event.respondWith(collect(mailbox(searchParams.get("name")), Number(searchParams.get("wait"))));
});

async function collect(box, milliseconds) {
  if (!box.inputs.length && milliseconds) {
    await new Promise((resolve) => {
      box.wake = resolve;
      setTimeout(resolve, milliseconds);
    });
  }
  return new Response(JSON.stringify(box.inputs.splice(0)));
}
