// Counts the seconds in which an open crossword is in sight. The server learns them with each letter.
import { byId, hasEnded, isPaused } from "./frame.js";
import { board, form } from "./outbox.js";
import { store, stored } from "./storage.js";

const MOST_SECONDS = 100 * 60 - 1;
const TIMER_STORE = `${form.dataset.run}#timer`;

let counted = stored("sessionStorage", TIMER_STORE);

export function seconds() {
  const own = counted?.round === board.dataset.round ? counted.seconds : 0;
  return Math.min(Math.max(own, byId("timer").dataset.spent), MOST_SECONDS);
}

export function drawTimer() {
  // A result has the time of its last letter, which is the one that is shared.
  const shown = (hasEnded() && +byId("timer").dataset.spent) || seconds();
  byId("timer").textContent = `${Math.floor(shown / 60)}:${`${shown % 60}`.padStart(2, 0)}`;
}

setInterval(() => {
  if (document.hidden || isPaused() || hasEnded()) return;
  counted = { round: board.dataset.round, seconds: seconds() + 1 };
  store("sessionStorage", TIMER_STORE, counted);
  drawTimer();
}, 1000);
