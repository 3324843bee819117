// Sounds and vibration, for a player who has turned either on. It watches the board, and knows no game.
const { sounds, vibration } = document.getElementById("cues").dataset;
const board = document.getElementById("board");

// A cue's notes are semitones above middle C, a `step` of seconds apart. Its `buzz` is milliseconds on and off.
const KEY = { notes: [7], step: 0.03, volume: 0.05, buzz: [8] };
const POP = { notes: [24, 31], step: 0.02, buzz: [15] };
const REFUSED = { notes: [-7, -8], step: 0.09, buzz: [40, 50, 40] };
const LOST = { notes: [4, 2, 0, -5], step: 0.2, buzz: [250] };
const CHEERS = {
  1: { notes: [12, 16, 19], step: 0.08, buzz: [30, 40, 60] },
  2: { notes: [7, 12, 16, 19, 24], step: 0.1, buzz: [30, 40, 30, 40, 120] },
  3: { notes: [7, 12, 16, 19, 16, 19, 24, 28, 24, 31], step: 0.11, buzz: [30, 40, 30, 40, 30, 40, 60, 40, 250] },
};
// The better the mark, the higher.
const PITCHES = { grey: 0, amber: 7, green: 16 };
const TURN_SECONDS = 0.07;
const LONGEST_ROW = 8;

let audio;
let last = glance();

function tone(note, start, seconds, volume) {
  const [oscillator, gain] = [audio.createOscillator(), audio.createGain()];
  oscillator.type = "triangle";
  oscillator.frequency.value = 261.63 * 2 ** (note / 12);
  // A wave that starts or stops at once clicks.
  gain.gain.setValueAtTime(0, start);
  gain.gain.linearRampToValueAtTime(volume, start + 0.008);
  gain.gain.exponentialRampToValueAtTime(0.001, start + seconds);
  oscillator.connect(gain).connect(audio.destination);
  oscillator.start(start);
  oscillator.stop(start + seconds);
}

function play({ notes, step, volume = 0.16, buzz }, wait = 0) {
  if (audio) notes.forEach((note, place) => tone(note, audio.currentTime + wait + place * step, 3 * step, volume));
  if (vibration && buzz) navigator.vibrate?.(buzz);
}

// A browser lets sound begin only at a tap or a key, and an iPhone stops it again after a call.
function press(isKey) {
  if (sounds) audio ??= new AudioContext();
  audio?.resume();
  if (isKey && board.dataset.phase === "playing") play(KEY);
}

function glance() {
  const marked = board.querySelectorAll(board.querySelector("[data-row]") ? "[data-mark]" : "[data-key]:is(.green, .grey)");
  return { ...board.dataset, marked: [...marked], hasEnded: !!document.getElementById("result") };
}

function onReply() {
  const [before, now] = [last, (last = glance())];
  const fresh = now.marked.filter((each) => !before.marked.includes(each)).slice(0, LONGEST_ROW);
  const notes = fresh.map((each) => PITCHES[Object.keys(PITCHES).find((mark) => each.classList.contains(mark))]);
  play({ notes, step: TURN_SECONDS });
  const hasMovedOn = now.round !== before.round || now.hasEnded !== before.hasEnded;
  const afterMarks = notes.length && (notes.length + 3) * TURN_SECONDS;
  if (hasMovedOn && now.cheer) play(CHEERS[now.cheer], afterMarks);
  else if (hasMovedOn && now.hasEnded) play(LOST, afterMarks);
  else if (now.verdict === "refused" || now.disputed) play(REFUSED);
}

addEventListener("click", ({ target }) => press(target.closest("[data-key], button.tile")), true);
addEventListener("keydown", ({ key, repeat }) => press(!repeat && /^(\p{L}|Backspace)$/u.test(key)), true);
board.addEventListener("htmx:afterSwap", ({ target }) => target === board && onReply());
board.addEventListener("popped", () => play(POP));
