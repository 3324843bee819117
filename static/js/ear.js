// Play by ear: a real text field, and commands that ask about the game. Only those who chose it are sent this.
import { byId, handleKey, isPaused, move } from "./frame.js";
import { board, form, unconfirmed } from "./outbox.js";
import { store, stored } from "./storage.js";
import { announce, contentsOf, said } from "./voice.js";

// A screen reader hears only what arrives after the page has.
const GREETING_MS = 600;
const SHORT_SECONDS = 30;
const ENTRY_STORE = `${form.action}#entry`;

const entry = byId("entry");
const timer = () => document.querySelector("[role=timer]");
const timeButton = document.querySelector('[data-command="2"]');
const isOpen = () => board.dataset.phase === "playing" && !isPaused();

// The last text that was entered, until the server has judged it.
let awaited;
// What was asked while moves were on their way, and is answered after them.
let question;
let wasOpen = isOpen();
const firstMoves = board.dataset.moves;

// These only ask, so they act as soon as they are typed.
const QUESTIONS = {
  1: () => tellWhenSettled(() => (byId("known") ? ["known"] : ["say", "onward"])),
  2: tellTime,
  3: () => tellWhenSettled(() => ["say", "onward"]),
};
// These cost something, so they wait for Enter.
const ACTIONS = { "?": "hint", 0: "skip" };

function tellOf(ids) {
  for (const id of ids) if (byId(id)?.textContent.trim()) announce(...contentsOf(id));
}

function tellWhenSettled(which) {
  if (unconfirmed().length) question = which;
  else tellOf(which());
}

function tellTime() {
  // A race's dial has no words of its own.
  if (timer()) announce(byId("clock")?.textContent ?? `${timeButton.textContent}: ${timer().textContent}`);
  else tellOf(["no-clock"]);
}

// Any key cuts a screen reader short, so someone who is typing misses the clock's own warnings.
function repeatWarning() {
  const time = byId("clock")?.textContent;
  if (parseInt(time) <= SHORT_SECONDS && !unconfirmed().length && !said.textContent.includes(time)) announce(time);
}

function greet() {
  if (board.dataset.moves !== firstMoves) return;
  tellOf(["notice"]);
  QUESTIONS[1]();
}

function setEntry(text) {
  entry.value = text;
  keepEntry();
}

function keepEntry() {
  store("sessionStorage", ENTRY_STORE, entry.value && { round: board.dataset.round, text: entry.value });
}

function submitEntry() {
  const text = entry.value.trim();
  // Dictation ends even a digit with a full stop.
  const command = text.replace(/\.$/, "");
  setEntry("");
  if (Object.keys(QUESTIONS).includes(command)) QUESTIONS[command]();
  else if (Object.keys(ACTIONS).includes(command) && isOpen()) move(ACTIONS[command]);
  else if (text) move((awaited = `text:${text}`));
  else if (isOpen() || !byId("onward")) QUESTIONS[1]();
  else if (!unconfirmed().length) handleKey("enter");
}

function followReply() {
  if (awaited && !unconfirmed().includes(awaited)) {
    // Selected, so that it can be either mended or written over.
    if (board.dataset.verdict !== "accepted" && !("wiped" in board.dataset) && isOpen() && !entry.value) {
      setEntry(awaited.slice("text:".length));
      entry.select();
    }
    awaited = null;
  }
  if (question && !unconfirmed().length) {
    tellOf(question());
    question = null;
  } else if (wasOpen && !isOpen() && document.activeElement === entry) tellOf(["onward"]);
  if (isOpen()) repeatWarning();
  // Start, Next and Resume vanish once pressed.
  if (!wasOpen && isOpen()) entry.focus();
  wasOpen = isOpen();
}

addEventListener("keydown", (event) => {
  const isPlain = !(event.ctrlKey || event.metaKey || event.altKey || event.isComposing);
  if (isPlain && Object.keys(QUESTIONS).includes(event.key)) {
    event.preventDefault();
    if (!event.repeat) QUESTIONS[event.key]();
  }
  if (event.target !== entry || event.key === "Escape") return;
  // The board must not take the field's keys too, nor a held Enter go on into the next word.
  event.stopPropagation();
  if (event.repeat && event.key === "Enter") event.preventDefault();
}, true);

entry.addEventListener("input", (event) => {
  // The text outlives a reload, so site.js need not spare the page one.
  event.stopPropagation();
  keepEntry();
});
byId("written").addEventListener("submit", (event) => {
  event.preventDefault();
  submitEntry();
  entry.focus();
});
byId("ear").addEventListener("click", ({ target }) => QUESTIONS[target.dataset.command]?.());
form.addEventListener("htmx:afterRequest", ({ target }) => target === form && followReply());

const keptEntry = stored("sessionStorage", ENTRY_STORE);
if (keptEntry?.round === board.dataset.round) entry.value = keptEntry.text;
timeButton.hidden = !timer();
entry.focus();
setTimeout(greet, GREETING_MS);
