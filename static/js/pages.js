// What the pages around the games do, besides site.js.
import { redrawIfOutdated, tell } from "./site.js";

const LONG_AWAY_MS = 10_000;

// Back or a reload then fetches a page that a form led to, and does not ask to send the form again.
history.replaceState(null, "");

// A page left in view sees midnight too.
setInterval(redrawIfOutdated, 20_000);

// Another tab may have played meanwhile. Choosing a file or sharing a link hides a page too, so those stay.
const showsProgress = !document.querySelector("form, #link");
let hiddenAt = Infinity;
document.addEventListener("visibilitychange", () => {
  if (document.hidden) hiddenAt = Date.now();
  else if (Date.now() - hiddenAt > LONG_AWAY_MS && showsProgress && navigator.onLine) location.reload();
});

// The second tap of a pair begun on the last page was not meant for whatever is now under the finger.
addEventListener("click", (event) => event.detail > 1 && event.target.closest("button") && event.preventDefault(), { once: true });

document.querySelector("[data-print]")?.addEventListener("click", () => print());

// A photo would be a long upload, only to be refused.
const upload = document.querySelector("[data-largest]");
upload?.form.addEventListener("submit", (event) => {
  if (upload.files[0]?.size > upload.dataset.largest) {
    event.preventDefault();
    tell(upload.dataset.tooLarge);
  }
});

async function fetchFile(url) {
  const reply = await fetch(url);
  const name = reply.headers.get("Content-Disposition").match(/"(.+)"/)[1];
  return new File([await reply.blob()], name, { type: reply.headers.get("Content-Type").split(";")[0] });
}

// In an app on an iPhone's home screen, a download covers the page and offers no way back.
function shareInsteadOfDownloading(link) {
  const fetchOrNull = () => fetchFile(link.href).catch(() => null);
  // Fetched ahead, since the sheet opens only in the moment after a tap.
  let ready = fetchOrNull();
  document.addEventListener("visibilitychange", () => document.hidden || (ready = fetchOrNull()));
  link.addEventListener("click", async (event) => {
    event.preventDefault();
    const file = (await ready) ?? (await (ready = fetchOrNull()));
    if (!file) return tell(document.body.dataset.unsent);
    try {
      await navigator.share({ files: [file] });
    } catch (error) {
      // Cancelled, or already open.
      if (!["AbortError", "InvalidStateError"].includes(error.name)) location.assign(link.href);
    }
  });
}

const isInstalled = navigator.standalone || matchMedia("(display-mode: standalone)").matches;
if (isInstalled && navigator.share) document.querySelectorAll("a[download]").forEach(shareInsteadOfDownloading);
