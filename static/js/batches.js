// One run's unconfirmed moves: how they are kept and posted, and what a reply leaves of them.
// `first` is the number of the first, and `round` the round that it was made in. A move is its `text` and,
// against a clock, the time `at` which it was made.
import { mark, prefix, store, stored } from "./storage.js";

const LONGEST_BATCH = 24;
const YEAR_SECONDS = 31536000;

// Each is stored under its run's address.
function keptNames() {
  try {
    return Object.keys(localStorage).filter((name) => name.includes(location.origin));
  } catch {
    return [];
  }
}

export const waitingRuns = () => keptNames().map((name) => name.slice(prefix.length)).filter((run) => stored("localStorage", run)?.moves);

export function keepMoves(run, outbox) {
  store("localStorage", run, outbox?.moves.length && outbox);
  // While any run has moves waiting, the server ends none whose time only seems to have run out.
  const isWanted = keptNames().length > 0;
  if (isWanted !== document.cookie.includes("unsent=1")) document.cookie = `unsent=1; path=/; max-age=${isWanted * YEAR_SECONDS}; samesite=lax`;
}

export function batchFields({ round, first, moves }) {
  // The cookie is newer than the page's token after a staff login, or if cookies were cleared.
  const token = [...document.cookie.matchAll(/(?:^|; )csrftoken=(\w{32})(?=;|$)/g)].pop()?.[1] ?? "";
  const batch = moves.slice(0, LONGEST_BATCH).flatMap(({ text, at }) => [["move", text], ["at", at?.toFixed(2) ?? ""]]);
  return [["csrfmiddlewaretoken", token], ["as", mark], ["round", round], ["first", first], ...batch];
}

// Drops what the board in a reply confirms or rejects. Returns the first move that it rejects.
export function applyReceipt(outbox, receipt) {
  let { moves } = outbox;
  const isStale = receipt.verdict === "stale";
  const confirmed = isStale ? [] : moves.splice(0, receipt.moves - outbox.first);
  const rejected = moves.splice(0, isStale ? moves.length : Number(receipt.verdict === "refused"));
  // Moves made before a new word was in sight were not meant for it.
  if (receipt.round !== outbox.round && !confirmed.some(({ text }) => text === "next")) {
    moves = moves.filter(({ text }) => text === "pause" || text === "resume");
  }
  // This reply has taken the tiles away, so the clock must not go on until they are sent again.
  if (!("running" in receipt)) moves = moves.map(({ text }) => ({ text }));
  Object.assign(outbox, { round: receipt.round, first: +receipt.moves, moves });
  return rejected[0]?.text;
}
