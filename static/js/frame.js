// What all games share in the browser: input, pause and notices. The rules are on the server.
import { board, form, isCutOff, openOutbox, send, sendBeforeLeaving, unconfirmed } from "./outbox.js";
import { isFreshTap, shieldLastTap } from "./taps.js";
import { announce, contentsOf } from "./voice.js";

export const all = (selector) => [...board.querySelectorAll(selector)];
export const byId = (id) => document.getElementById(id);
// toUpperCase() alone would make SS of ß.
export const capital = (letter) => (letter.toUpperCase().length > 1 ? letter : letter.toUpperCase());

const NOTICE_MS = 6000;
// As the result comes and goes, a doubled tap or Enter must not land on what took the key's place.
const SETTLE_MS = { ended: 550, begun: 250 };

let game;
let lastSaid;
let showsResult = false;
let noticeTimer;
let shownRound = board.dataset.round;

export const focusBoard = () => board.parentElement.focus({ preventScroll: true });
export const isPaused = () => "paused" in board.dataset;
export const hasEnded = () => ["revealed", "over"].includes(board.dataset.phase);

// A game gives some of:
//   show(move)          paints an unconfirmed move
//   refresh(rejected)   paints what the server does not know of, after each reply
//   press(key)          takes a letter, "enter" or "backspace"
//   takes(letter)       whether the letter is on offer
//   allows(move)        whether a tapped control has anything to do
//   holdsClock(move)    whether, once it is painted, the player can only wait for the reply
//   clock               from clock.js, if it can be played against one
export function play(gameScript) {
  game = { show() {}, refresh() {}, allows: () => true, ...gameScript };
  if (!("left" in board.dataset)) game.clock = null;
  lastSaid = byId("say").textContent;
  showsResult = hasEnded();
  addEventListener("click", onClick);
  addEventListener("keydown", onKey);
  // After a tap, Enter must submit and not press the key again.
  board.addEventListener("mousedown", (event) => event.target.closest("button") && event.preventDefault());
  document.addEventListener("visibilitychange", () => document.hidden && pauseClock());
  board.addEventListener("toggle", ({ target }) => target.open && target.lastElementChild.scrollIntoView({ block: "nearest" }), true);
  addEventListener("pagehide", pauseClock);
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  openOutbox(onReply, () => unconfirmed().pop() === "hint" && explainHint());
  repaint();
  if (game.clock) setInterval(tick, 100);
  document.body.dataset.ready = "";
}

export function move(text) {
  // It would be charged for, and come when it was no longer wanted.
  if (text === "hint" && isCutOff()) return explainHint();
  notify("");
  const at = game.clock?.now();
  show(text);
  send({ text, at, holdsClock: game.holdsClock?.(text) });
}

const explainHint = () => notify(byId("connection").dataset.hint);

// `text` may be an element.
export function notify(text, disputed) {
  byId("notice").replaceChildren(text);
  Object.assign(byId("dispute"), { hidden: !disputed, value: `vouch:${disputed}` });
  clearTimeout(noticeTimer);
  // A notice with a button stays until the next move, for those who need time to reach it.
  if (text && !disputed) noticeTimer = setTimeout(notify, NOTICE_MS, "");
}

export function animate(element, name) {
  element.classList.remove(name);
  element.getBoundingClientRect();
  element.classList.add(name);
}

function show(text) {
  all(".button").find((button) => button.value === text)?.classList.add("pressed");
  // A board that left the page for the pause has to come back from the server.
  if (text === "pause" || text === "resume") board.toggleAttribute("data-paused", text === "pause" || !byId("stage"));
  else game.show(text);
}

function repaint(rejected) {
  unconfirmed().forEach(show);
  game.refresh(rejected);
  tick();
}

function onReply(rejected) {
  // Tiles flip as they are marked, but not as a page loads.
  document.body.classList.add("live");
  game.clock?.set();
  const hasMovedOn = shownRound !== board.dataset.round || showsResult !== hasEnded();
  if (hasMovedOn) shieldLastTap();
  if (hasMovedOn && board.dataset.cheer) cheer();
  shownRound = board.dataset.round;
  repaint(rejected);
  const { notice, disputed } = board.dataset;
  if (notice) notify(contentsOf("reply")[0], disputed);
  const say = byId("say").textContent;
  if (say !== lastSaid) announce(...contentsOf("say"));
  lastSaid = say;
  if (showsResult !== hasEnded()) {
    showsResult = hasEnded();
    document.body.classList.add("settling");
    setTimeout(() => document.body.classList.remove("settling"), SETTLE_MS[showsResult ? "ended" : "begun"]);
    if (!byId("entry")?.matches(":focus")) byId("result")?.focus({ preventScroll: true });
  }
  // Start, Next and Resume vanish once pressed, and a screen reader would go back to the top of the page.
  if (document.activeElement === document.body) focusBoard();
}

// Fetched at the first win, while the tiles turn. Play goes on without it.
function cheer() {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  import(form.dataset.celebration).then(({ celebrate }) => celebrate(), () => {});
}

function onClick(event) {
  for (const sheet of form.querySelectorAll("details[open]")) sheet.open = sheet.contains(event.target);
  const button = event.target.closest("button");
  if (button?.form?.id !== "outbox" || button.dataset.share || button.dataset.speak) return;
  event.preventDefault();
  if (!isFreshTap(button, event)) return;
  // A finger or a mouse has no use for focus, and Enter would press the button again.
  if (event.detail && document.activeElement.matches("button")) document.activeElement.blur();
  if (button.dataset.key) game.press(button.dataset.key);
  else if (button.value === "pause") togglePause();
  else if (game.allows(button.value)) control(button.value);
  // Whoever has taken a hint from a sheet goes on typing.
  if (closeSheet(button.closest("details")) && !hasEnded()) focusBoard();
}

function closeSheet(sheet) {
  sheet?.removeAttribute("open");
  sheet?.firstElementChild.focus();
  return sheet;
}

function control(text) {
  const onceIsEnough = ["next", "start"].includes(text) && unconfirmed().includes(text);
  if (!onceIsEnough) move(text);
}

function onKey(event) {
  // AltGr, which Windows reports as Ctrl+Alt, and a Mac's Option type letters such as ß.
  const isShortcut = event.metaKey || (event.altKey ? /^\w+$/.test(event.key) : event.ctrlKey);
  if (isShortcut || event.isComposing) return;
  const key = event.key.toLowerCase();
  // A held key would go on into the next word.
  if (event.repeat && /^(\S|enter|escape)$/.test(key)) return event.preventDefault();
  if (key === "enter" && event.target.closest("a, button, summary")) return;
  const ligature = JSON.parse(form.dataset.ligatures)[key];
  if ((ligature ? [...ligature] : [key]).map(handleKey).includes(true)) event.preventDefault();
}

export function handleKey(key) {
  if (key === "escape" && closeSheet(form.querySelector("details[open]"))) return true;
  const isPlaying = !isPaused() && (board.dataset.phase === "playing" || unconfirmed().includes("next"));
  if (key === "escape" || (key === "p" && !(isPlaying && game.takes("p")))) {
    togglePause();
  } else if (isPlaying && key === "?" && !game.takes(key)) {
    board.querySelector("[data-action=hint]")?.click();
  } else if (isPlaying) {
    // A plain key stands for an accented letter, unless that letter has a key of its own.
    const letter = [key, key.normalize("NFD")[0]].find((each) => [...key].length === 1 && game.takes(each));
    if (!letter && key !== "enter" && key !== "backspace") return false;
    // Whoever types has done with Hint or Pause, and their Enter is for the word.
    if (!document.activeElement.closest("#keyboard, #stage")) focusBoard();
    game.press(letter ?? key);
  } else if (key === "enter") {
    const action = isPaused() ? "resume" : hasEnded() ? "next" : "start";
    const isOffered = board.querySelector(`[data-action="${action}"]`);
    if (isOffered && !document.body.matches(".settling")) control(action);
  } else return false;
  return true;
}

function togglePause() {
  const hasStoppedClock = game.clock && board.dataset.phase !== "playing";
  if (!hasStoppedClock) move(isPaused() ? "resume" : "pause");
}

function pauseClock() {
  const latest = unconfirmed().filter((each) => ["start", "next", "resume", "pause"].includes(each)).pop();
  const willRun = latest ? latest !== "pause" : "running" in board.dataset;
  if (!game.clock || !willRun) return;
  move("pause");
  sendBeforeLeaving();
}

// At zero the server is asked. It has the last word, so the question needs no time.
function tick() {
  if (game.clock?.draw() && !unconfirmed().includes("time")) send({ text: "time" });
}
