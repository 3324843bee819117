// Holds the moves that the server has not confirmed, posts them in order, and morphs its reply into the page.
import { morph } from "./morph.js";
import { store, stored } from "./storage.js";

const LONGEST_BATCH = 24;
const MOST_REFUSALS = 5;
export const form = document.getElementById("outbox");
export const board = document.getElementById("board");
const connection = document.getElementById("connection");

// `first` is the number of the first unconfirmed move, and `round` the round that it was made in.
// A move is its `text` and, against a clock, the time `at` which it was made.
let { round, first, moves } = restored() ?? { round: board.dataset.round, first: +board.dataset.moves, moves: [] };
let failures = 0;
let refusals = 0;
let retry;
let afterReply;

// After a reload, the page may already show the first of them.
export const unconfirmedMoves = () => moves.slice(board.dataset.moves - first);
export const unconfirmed = () => unconfirmedMoves().map(({ text }) => text);

export function send(text, at) {
  moves.push({ text, at });
  keep();
  if (!failures) flush();
}

// A page that is closing may not live to finish an ordinary request.
export function sendBeforeLeaving() {
  navigator.sendBeacon(form.action, new URLSearchParams(fields()));
}

export function openOutbox(replyHandler) {
  afterReply = replyHandler;
  keep();
  if (window.htmx) connect();
  else document.getElementById("htmx-script").addEventListener("load", connect);
}

function connect() {
  htmx.defineExtension("morph", {
    handleSwap(style, target, fragment) {
      if (style !== "morph") return false;
      const added = [];
      morph(board, fragment.firstElementChild, added);
      takeReceipt();
      return added;
    },
  });
  form.addEventListener("htmx:configRequest", (event) => {
    if (event.target !== form) return;
    if (!moves.length) return event.preventDefault();
    const { formData } = event.detail;
    for (const name of [...formData.keys()]) formData.delete(name);
    for (const [name, value] of fields()) formData.append(name, value);
  });
  form.addEventListener("htmx:beforeSwap", ({ detail }) => {
    // A proxy's or a hotel network's page is no reply.
    if (detail.target === board && !detail.serverResponse.includes('id="board"')) detail.shouldSwap = false;
  });
  form.addEventListener("htmx:afterRequest", ({ target, detail: { xhr } }) => {
    if (target === form && !xhr.response?.includes('id="board"')) fail(xhr);
  });
  addEventListener("online", flush);
  htmx.process(form);
  flush();
}

function flush() {
  clearTimeout(retry);
  if (moves.length) form.dispatchEvent(new Event("flush"));
}

function fields() {
  // The cookie is newer than the page's token after a staff login, or if cookies were cleared.
  const token = [...document.cookie.matchAll(/(?:^|; )csrftoken=(\w{32})(?=;|$)/g)].pop()?.[1] ?? "";
  const batch = moves.slice(0, LONGEST_BATCH);
  const times = "left" in board.dataset ? batch.map(({ at }) => ["at", at?.toFixed(2) ?? ""]) : [];
  return [["csrfmiddlewaretoken", token], ["round", round], ["first", first], ...batch.map(({ text }) => ["move", text]), ...times];
}

function takeReceipt() {
  const { verdict } = board.dataset;
  const isStale = verdict === "stale";
  const confirmed = isStale ? [] : moves.splice(0, board.dataset.moves - first);
  const rejected = moves.splice(0, isStale ? moves.length : Number(verdict === "refused"));
  // Moves made before a new word was in sight were not meant for it.
  if (board.dataset.round !== round && !confirmed.some(({ text }) => text === "next")) {
    moves = moves.filter(({ text }) => text === "pause" || text === "resume");
  }
  // This reply has taken the tiles away, so the clock must not go on until they are sent again.
  if (!("running" in board.dataset)) moves = moves.map(({ text }) => ({ text }));
  round = board.dataset.round;
  first = +board.dataset.moves;
  failures = refusals = 0;
  connection.replaceChildren();
  keep();
  afterReply(rejected[0]?.text);
  flush();
}

function fail(xhr) {
  const { status, response } = xhr;
  if (status === 403 && !document.cookie.includes("csrftoken=")) return location.assign("/cookies/");
  // The game itself has gone, and its page will say why.
  if (status === 404 && failures > 1) return location.reload();
  clearTimeout(retry);
  const mayPass = status < 400 || status > 500 || status === 408 || status === 429;
  if (!mayPass && ++refusals >= MOST_REFUSALS) return giveUp(xhr.getResponseHeader("X-Reason"));
  const reason = status === 429 && new DOMParser().parseFromString(response, "text/html").querySelector("main p");
  connection.textContent = reason?.textContent ?? connection.dataset.reconnecting;
  retry = setTimeout(flush, Math.min(200 * 2 ** failures++, 4000));
}

// The next move tries once more, and a reload forgets these.
function giveUp(reason) {
  failures = 0;
  connection.replaceChildren(document.getElementById("refused").content.cloneNode(true));
  if (reason) connection.firstElementChild.textContent = decodeURIComponent(reason);
  keep();
}

function keep() {
  const isWaiting = moves.length > 0 && refusals < MOST_REFUSALS;
  store("localStorage", form.action, isWaiting && { round, first, moves });
  if (!("left" in board.dataset)) return;
  // While this cookie is set, a reload does not end a run whose time seems to have run out.
  const game = location.pathname.split("/", 3).join("/");
  document.cookie = `unsent=1; path=${game}/; max-age=${isWaiting ? 86400 : 0}; samesite=lax`;
}

// Moves that the server has had are sent again too, which tells it that its reply was lost.
function restored() {
  const kept = stored("localStorage", form.action);
  const known = board.dataset.moves - kept?.first;
  return (known ? known > 0 && known <= kept.moves.length : kept?.round === board.dataset.round) ? kept : null;
}
