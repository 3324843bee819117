{% load static %}// Keeps one page, for when the server cannot be reached. No board is ever cached, so none can be stale.
const ICON = "{% static 'icons/icon.svg' %}";
const PAGE = "/offline/";
const CACHE = location.search + ICON;

async function install() {
  await (await caches.open(CACHE)).addAll([PAGE, ICON]);
  await skipWaiting();
}

async function activate() {
  for (const name of await caches.keys()) if (name !== CACHE) await caches.delete(name);
  // The page's request starts while this worker is still waking.
  await registration.navigationPreload?.enable();
  await clients.claim();
}

async function navigate(event) {
  const reply = await Promise.resolve(event.preloadResponse).then((early) => early ?? fetch(event.request)).catch(() => null);
  // The site's own error pages name their language, and a proxy's do not.
  const isFromSite = reply && (reply.status < 502 || reply.headers.has("Content-Language"));
  return isFromSite ? reply : caches.match(PAGE, { ignoreVary: true });
}

async function file(request) {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  if (mode === "navigate" && method === "GET") event.respondWith(navigate(event));
  else if (new URL(url).pathname === ICON) event.respondWith(file(event.request));
});
