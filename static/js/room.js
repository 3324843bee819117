// Keeps a room's page true. It listens to a stream, and asks instead whenever that is silent.
// The big screen's stream brings its scores. A phone's says when it is worth asking, and how many have which points.
import { morph } from "./morph.js";

const POLL_MS = 1500;
// For phones in a race, which are many.
const CALM_POLL_MS = 3000;
// The stream has a heartbeat every five seconds.
const SILENCE_MS = 7000;
const REOPEN_MS = 30_000;
const POLL_TIMEOUT_MS = 5000;
const BETWEEN_PLACES_MS = 30_000;
const LOW_SECONDS = 10;

const room = document.getElementById("room");
const live = document.getElementById("live");
const ownName = document.querySelector("[data-own-name]");
const isPhone = "view" in live.dataset;

let stream;
let openedAt = 0;
let heardAt = 0;
let askedAt = Date.now();
let answeredAt = Date.now();
let isAsking = false;
let isWanted = false;
let isLeaving = false;
let news = {};
let hasMissedReply = false;
let said = {};
const isHeard = () => Date.now() - heardAt < SILENCE_MS;
// Seconds by which the server's clock is ahead of this one. A journey makes it seem less, so nothing starts early.
const [navigation] = performance.getEntriesByType("navigation");
let lead = live.dataset.now - (Date.now() - performance.now() + (navigation?.responseStart ?? performance.now())) / 1000;

function leave() {
  if (!isLeaving) location.replace(location.pathname);
  isLeaving = true;
  stream?.close();
  // The load may be stopped, or never arrive.
  setTimeout(() => (isLeaving = false), 2 * POLL_TIMEOUT_MS);
}

function show(html, isFresh) {
  const fresh = new DOMParser().parseFromString(html, "text/html").getElementById("live");
  // A hotel network's page is no reply.
  if (!fresh) return;
  answeredAt = Date.now();
  if (fresh.dataset.view !== live.dataset.view) return leave();
  // The reply to a move can overtake a look that was taken before it.
  if (isPhone && fresh.dataset.now - live.dataset.now < 0) return;
  const seen = fresh.dataset.now - Date.now() / 1000;
  // A stream may begin with a state that was drawn long ago. Only an answer can say that this clock was put forward.
  lead = isFresh && seen < lead - 2 ? seen : Math.max(lead, seen);
  live.dispatchEvent(new Event("changing"));
  morph(live, fresh, []);
  if (ownName) ownName.textContent = live.dataset.nickname;
  showPlace();
  tick();
  announce();
  live.dispatchEvent(new Event("changed"));
}

// Others overtake a racer who does nothing. All phones are sent one ladder, so none has to ask.
function showPlace() {
  const own = live.querySelector("[data-place]");
  if (!own || !news.ladder || !isHeard()) return;
  const ahead = Object.entries(news.ladder).filter(([points]) => points - own.dataset.points > 0);
  own.dataset.place = ahead.reduce((place, [, racers]) => place + racers, 1);
  for (const each of live.querySelectorAll("[data-rank]")) each.textContent = each.textContent.replace(/\d+/, own.dataset.place);
}

async function ask() {
  [isAsking, isWanted, askedAt] = [true, false, Date.now()];
  const timeout = new AbortController();
  setTimeout(() => timeout.abort(), POLL_TIMEOUT_MS);
  try {
    const reply = await fetch(room.dataset.poll, { headers: { "HX-Request": "true" }, signal: timeout.signal });
    if (reply.headers.has("HX-Refresh")) leave();
    else if (reply.ok) show(await reply.text(), true);
    else throw new Error();
  } catch {
    setTimeout(() => (isWanted = true), POLL_MS);
  }
  isAsking = false;
}

function listen() {
  stream?.close();
  openedAt = Date.now();
  delete news.ladder;
  stream = new EventSource(room.dataset.stream);
  stream.onerror = () => (heardAt = 0);
  stream.addEventListener("beat", () => (heardAt = Date.now()));
  stream.onmessage = ({ data }) => {
    heardAt = Date.now();
    if (!isPhone) return show(data);
    const { state } = news;
    news = JSON.parse(data);
    if (news.state !== state) isWanted = true;
    showPlace();
  };
}

// A change of phase is told at once, and a change of place seldom.
function announce(text = document.querySelector("[data-say]")?.textContent.trim()) {
  const { phase } = live.dataset;
  if (!text || text === said.text || (phase === said.phase && Date.now() - said.at < BETWEEN_PLACES_MS)) return;
  said = { text, phase, at: Date.now() };
  document.getElementById("announcer").textContent = text;
}

// Returns whether the phase has run out.
function tick() {
  if (!live.dataset.until) return false;
  const seconds = Math.max(0, Math.ceil(live.dataset.until - lead - Date.now() / 1000));
  const face = live.querySelector("[data-dial], [data-count]");
  const hasMinutes = "dial" in face.dataset && (isPhone || seconds > LOW_SECONDS);
  const text = hasMinutes ? `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}` : `${seconds}`;
  face.classList.toggle("low", seconds <= LOW_SECONDS);
  if (face.textContent !== text) {
    face.textContent = text;
    if (seconds === LOW_SECONDS && face.dataset.warning) document.getElementById("announcer").textContent = face.dataset.warning;
  }
  return !seconds;
}

function keepUp() {
  if (document.hidden || isLeaving) return;
  const now = Date.now();
  const isDue = tick();
  // With the line in doubt, asking first keeps the page from giving way to an error.
  if (isDue && isPhone && (isHeard() || now - answeredAt < CALM_POLL_MS) && navigator.onLine) return leave();
  if (!isHeard() && now - openedAt > REOPEN_MS) listen();
  const usual = isPhone && live.dataset.phase === "running" ? CALM_POLL_MS : POLL_MS;
  // No phone's stream tells who has joined.
  const mustAsk = !isHeard() || live.querySelector("[data-names]");
  const interval = isDue ? POLL_MS / 3 : mustAsk ? usual : Infinity;
  if (!isAsking && (isWanted || now - askedAt > interval)) ask();
}

// A browser allows a site only six connections, so a page that is out of sight gives up its stream.
document.addEventListener("visibilitychange", () => {
  stream?.close();
  [openedAt, heardAt, askedAt, answeredAt] = [0, 0, 0, 0];
});
// A move that finishes a word brings the racer's points. If its reply was lost, the next one does not.
addEventListener("htmx:afterRequest", ({ detail: { xhr } }) => {
  if (xhr.response?.includes('id="live"')) show(xhr.response, true);
  if (hasMissedReply) isWanted = true;
  hasMissedReply = xhr.status !== 200;
});
addEventListener("online", () => (openedAt = askedAt = heardAt = 0));
addEventListener("pagehide", () => stream?.close());

setInterval(keepUp, 100);
// A screen reader hears only what arrives after the page has.
setInterval(announce, 500);
