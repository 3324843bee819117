// What every page does: tells the server the time zone, installs the offline page, and shares text.

function tellZone() {
  const cookie = `zone=${Intl.DateTimeFormat().resolvedOptions().timeZone}`;
  const isKnown = () => document.cookie.split("; ").includes(cookie);
  if (isKnown()) return;
  document.cookie = `${cookie}; path=/; max-age=34560000; samesite=lax`;
  // The page was drawn for UTC's day, or for another zone's.
  const now = new Date();
  const today = new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  const drawnFor = document.body.dataset.today;
  if (drawnFor && drawnFor !== today && isKnown()) location.reload();
}

async function share(source) {
  const text = source.textContent;
  const status = document.getElementById("shared");
  status.textContent = "";
  try {
    if (navigator.share) return await navigator.share({ text });
  } catch (error) {
    // The sheet was cancelled, or is still open from the first tap of two.
    if (["AbortError", "InvalidStateError"].includes(error.name)) return;
  }
  try {
    await navigator.clipboard.writeText(text);
    status.textContent = status.dataset.copied;
  } catch {
    getSelection().selectAllChildren(source);
    status.textContent = status.dataset.select;
  }
}

addEventListener("click", ({ target }) => {
  const button = target.closest("[data-share]");
  const closesSheet = button?.matches("[open] > summary");
  if (button && !closesSheet) share(document.getElementById(button.dataset.share));
});

// Asking for the zone is slow on a cheap phone, so it waits unless this page depends on the day.
setTimeout(tellZone, document.body.dataset.today ? 0 : 1000);

addEventListener("load", () => {
  // A new interface language is a new worker, with its offline page in that language.
  const worker = `/worker.js?${document.documentElement.lang}`;
  navigator.serviceWorker?.register(worker, { updateViaCache: "all" }).catch(() => {});
});
