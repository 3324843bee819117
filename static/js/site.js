// What every page does: tells the server the time zone, stays true, guards its forms, installs the offline page,
// sends moves that were left behind, and shares text.
const PATIENCE_MS = 8000;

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

// Whoever has signed out, or been signed out, leaves nothing here. storage.js puts their mark on all they store,
// and htmx notes their last page.
const markNow = () => document.cookie.match(/(?:^|; )as=(\w+)/)?.[1];
const mark = markNow();
try {
  for (const storage of [localStorage, sessionStorage]) {
    for (const name of Object.keys(storage)) if (/^(@|htmx)/.test(name) && !name.startsWith(`@${mark} `)) storage.removeItem(name);
  }
} catch {}

// The server changes the cookie when progress is erased or added to, or settings are saved.
const circumstances = () => [document.cookie.match(/revision=\w+/), document.body.dataset.today && new Date().toDateString()].join();
const drawnUnder = circumstances();
let isEdited = false;

function redraw() {
  // What it shows may have been erased, and the new page may be slow to come.
  document.body.style.opacity = 0;
  location.reload();
}

export function redrawIfOutdated() {
  if (!document.hidden && (markNow() !== mark || (!isEdited && circumstances() !== drawnUnder))) redraw();
}

addEventListener("input", () => (isEdited = true));
addEventListener("pageshow", (event) => event.persisted && redraw());
addEventListener("focus", redrawIfOutdated);
document.addEventListener("visibilitychange", redrawIfOutdated);

export function tell(text) {
  document.getElementById("notice").textContent = text;
}

// A form that is sent in vain takes the page with it, and what was typed. So the server is tried first.
function isReachable() {
  return new Promise((resolve) => {
    setTimeout(resolve, PATIENCE_MS, false);
    fetch("/healthz", { cache: "no-store" }).then((reply) => resolve(reply.status < 500), () => resolve(false));
  });
}

// Safari says which button sent a form only from 15.4.
let pressed;
let isBusy = false;
let mayLeave = false;

addEventListener("submit", async (event) => {
  if (event.defaultPrevented || mayLeave) return;
  event.preventDefault();
  if (isBusy) return;
  const form = event.target;
  const button = pressed;
  tell("");
  isBusy = true;
  if (!(await isReachable())) {
    isBusy = false;
    return tell(document.body.dataset.unsent);
  }
  // This form may sign their player out.
  if (button?.dataset.action?.startsWith("sign-")) await sendLeftovers();
  mayLeave = true;
  if (button?.form === form) button.click();
  else form.submit();
  mayLeave = false;
  // The player may stop the load and stay.
  setTimeout(() => (isBusy = false), PATIENCE_MS);
});

addEventListener("click", ({ target }) => {
  pressed = target.closest("button");
  const button = target.closest("[data-share]");
  const closesSheet = button?.matches("[open] > summary");
  if (button && !closesSheet) share(document.getElementById(button.dataset.share));
});

// With no connection there is simply no button. A lesson has the script in its page, already listening for voices.
const offerSpeech = () => window.speechSynthesis && !speechSynthesis.onvoiceschanged && document.querySelector("[data-speak]") && import("./speech.js").catch(() => {});
addEventListener("htmx:afterSettle", offerSpeech);
offerSpeech();

// A game's page sends its own run's moves.
function sendLeftovers() {
  const ownRun = location.origin + document.getElementById("outbox")?.dataset.run;
  const mayBeAny = document.cookie.includes("unsent=") && Object.keys(localStorage).some((name) => !name.endsWith(ownRun));
  if (mayBeAny) return import("./leftovers.js").then(({ sendAllBut }) => sendAllBut(ownRun), () => {});
}
addEventListener("online", sendLeftovers);
addEventListener("load", sendLeftovers);

// Asking for the zone is slow on a cheap phone, so it waits unless this page depends on the day.
setTimeout(tellZone, document.body.dataset.today ? 0 : 1000);

addEventListener("load", () => {
  // A new interface language or theme is a new worker, with an offline page to match.
  const { lang, classList } = document.documentElement;
  const worker = `/worker.js?${[lang, ...classList]}`;
  navigator.serviceWorker?.register(worker, { updateViaCache: "all" }).catch(() => {});
});
