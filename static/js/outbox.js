// Holds the moves that the server has not confirmed, posts them in order, and morphs its reply into the page.
import { morph } from "./morph.js";

const LONGEST_BATCH = 24;
const form = document.getElementById("outbox");
const connection = document.getElementById("connection");
export const board = document.getElementById("board");

// `first` is the number of the first unconfirmed move, and `round` the round that it was made in.
let { round, first, moves } = restored() ?? { round: board.dataset.round, first: +board.dataset.moves, moves: [] };
let failures = 0;
let retry;
let onReply;

export const unconfirmed = () => moves;

export function send(move) {
  moves.push(move);
  keep();
  if (!failures) flush();
}

// A page that is closing may not live to finish an ordinary request.
export function sendBeforeLeaving() {
  navigator.sendBeacon(form.action, new URLSearchParams(fields()));
}

export function openOutbox(replyHandler) {
  onReply = replyHandler;
  if (window.htmx) connect();
  else document.getElementById("htmx-script").addEventListener("load", connect);
}

function connect() {
  htmx.defineExtension("morph", {
    handleSwap(style, target, fragment) {
      if (style !== "morph") return false;
      const added = [];
      morph(board, fragment.firstElementChild, added);
      confirm();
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
  const token = document.cookie.match(/(?:^|; )csrftoken=(([^\W_]{32}){1,2})(;|$)/)?.[1] ?? "";
  const batch = moves.slice(0, LONGEST_BATCH).map((move) => ["move", move]);
  return [["csrfmiddlewaretoken", token], ["round", round], ["first", first], ...batch];
}

function confirm() {
  const { verdict } = board.dataset;
  const isStale = verdict === "stale";
  const confirmed = isStale ? [] : moves.splice(0, board.dataset.moves - first);
  const rejected = moves.splice(0, isStale ? moves.length : Number(verdict === "refused"));
  // Moves made before a new word was in sight were not meant for it.
  if (board.dataset.round !== round && !confirmed.includes("next")) {
    moves = moves.filter((move) => move === "pause" || move === "resume");
  }
  round = board.dataset.round;
  first = +board.dataset.moves;
  failures = 0;
  connection.textContent = "";
  keep();
  onReply(rejected[0]);
  flush();
}

function fail({ status, response }) {
  if (status === 403 && !document.cookie.includes("csrftoken=")) return location.assign("/cookies/");
  // The game itself has gone, and its page will say why.
  if (status === 404 && failures > 1) return location.reload();
  const reason = status === 429 && new DOMParser().parseFromString(response, "text/html").querySelector("main p");
  connection.textContent = reason?.textContent ?? connection.dataset.reconnecting;
  clearTimeout(retry);
  retry = setTimeout(flush, Math.min(200 * 2 ** failures++, 4000));
}

// Unconfirmed moves outlive a reload. The server knows those that it has already had.
function keep() {
  try {
    if (moves.length) sessionStorage.setItem(form.action, JSON.stringify({ round, first, moves }));
    else sessionStorage.removeItem(form.action);
  } catch {
    // Storage is refused or full, and the moves still go.
  }
}

function restored() {
  try {
    const kept = JSON.parse(sessionStorage.getItem(form.action));
    return kept && kept.first + kept.moves.length > board.dataset.moves ? kept : null;
  } catch {
    return null;
  }
}
