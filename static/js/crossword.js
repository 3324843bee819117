// The cursor is the browser's own. The server is told only which word it is in, and each letter.
import { drawTimer, seconds } from "./crossword_timer.js";
import { all, byId, capital, focusBoard, hasEnded, isPaused, move, play } from "./frame.js";
import { board, form } from "./outbox.js";
import { announce, said } from "./voice.js";

// Rows and columns.
const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

const squares = () => all(".grid g");
const letterIn = (cell) => squares()[cell].lastElementChild.textContent;
const isSure = (cell) => squares()[cell].matches(".right, .revealed");
const placeOf = (square) => square.getAttribute("transform").match(/\d+/g).slice(0, 2).map(Number).reverse();
// A word is known by its clue's button.
const clues = () => all("[data-clue]");
const cellsOf = (clue) => clue.dataset.cells.split(" ").map(Number);
const cluesAt = (cell) => clues().filter((clue) => cellsOf(clue).includes(cell));
const isDown = (clue) => clue.dataset.clue.endsWith("down");
const isUnfinished = (clue) => cellsOf(clue).some((cell) => !letterIn(cell) || squares()[cell].matches(".wrong"));
const current = () => board.querySelector("[data-clue][aria-current]");
const isSolving = () => current() && !isPaused();

let cursor;
let cursorRound;
// Where the last key wrote a letter, for Backspace to go back to.
let lastWritten;

function goTo(clue, cell = cellsOf(clue)[0]) {
  [cursor, lastWritten] = [cell, null];
  if (clue !== current()) move(clue.value);
  showCursor();
}

function showCursor() {
  const cells = cellsOf(current());
  if (cursorRound !== board.dataset.round || !cells.includes(cursor)) [cursor, lastWritten] = [cells[0], null];
  cursorRound = board.dataset.round;
  squares().forEach((square, cell) => {
    square.classList.toggle("lit", cells.includes(cell));
    square.classList.toggle("cursor", cell === cursor);
  });
  byId("pinned").replaceChildren(...current().cloneNode(true).childNodes);
  byId("pinned").classList.toggle("down", isDown(current()));
  board.querySelector("[data-action=hint]").value = `hint:${cursor}`;
}

// The others, from the next one round to the one before.
function following(step) {
  const listed = step > 0 ? clues() : clues().reverse();
  const at = listed.indexOf(current());
  return [...listed.slice(at + 1), ...listed.slice(0, at)];
}

const stepClue = (step) => goTo(following(step).find(isUnfinished) ?? following(step)[0] ?? current());

function turn() {
  goTo(cluesAt(cursor).find((clue) => clue !== current()) ?? current(), cursor);
}

function enterCell(cell, down = isDown(current())) {
  goTo(cluesAt(cell).find((clue) => isDown(clue) === down) ?? cluesAt(cell)[0], cell);
}

// An arrow across the word first turns into the word that lies that way. It jumps over blocks.
function arrow([rows, columns]) {
  const down = rows !== 0;
  if (down !== isDown(current()) && cluesAt(cursor).length > 1) return turn();
  const places = squares().map((square) => `${placeOf(square)}`);
  const [row, column] = placeOf(squares()[cursor]);
  const ahead = places.map((_, steps) => places.indexOf(`${[row + rows * (steps + 1), column + columns * (steps + 1)]}`));
  enterCell(ahead.find((cell) => cell >= 0) ?? cursor, down);
}

function put(cell, letter) {
  if (!isSure(cell) && letterIn(cell) !== capital(letter)) move(`put:${cell}:${letter}:${seconds()}`);
}

const sayLetter = (letter, ...rest) => announce(Object.assign(document.createElement("span"), { lang: form.dataset.language, textContent: letter }), ...rest);

// No filled square is skipped, so a word is always typed whole.
function write(letter) {
  const [clue, cell] = [current(), cursor];
  const cells = cellsOf(clue);
  put(cell, letter);
  sayLetter(letterIn(cell));
  const next = cells[cells.indexOf(cell) + 1] ?? cells.find((each) => !letterIn(each));
  if (next !== undefined) goTo(clue, next);
  else if (following(1).some(isUnfinished)) stepClue(1);
  lastWritten = { pick: clue.value, cell };
}

function rubOut() {
  const cells = cellsOf(current());
  if (lastWritten) goTo(clues().find(({ value }) => value === lastWritten.pick), lastWritten.cell);
  else if (!letterIn(cursor) || isSure(cursor)) goTo(current(), cells[cells.indexOf(cursor) - 1]);
  if (letterIn(cursor) && !isSure(cursor)) sayLetter(letterIn(cursor), ` ${said.dataset.removed}`);
  put(cursor, "");
}

// Returns false for a key that is left to the browser.
function steer({ key, shiftKey, target }) {
  const isOnBoard = target === board.parentElement;
  // Past the last clue it leaves the grid, which would otherwise be a trap.
  const neighbour = clues()[clues().indexOf(current()) + (shiftKey ? -1 : 1)];
  if (key in ARROWS) arrow(ARROWS[key]);
  else if (key === "Tab" && isOnBoard && neighbour) goTo(neighbour);
  else if (key === " " && !target.closest("button, summary")) turn();
  else if (key === "Delete") put(cursor, "");
  else return false;
  return true;
}

addEventListener("keydown", (event) => {
  if (!isSolving() || event.altKey || event.ctrlKey || event.metaKey || !steer(event)) return;
  event.preventDefault();
  focusBoard();
});

board.addEventListener("click", ({ target }) => {
  if (!isSolving()) return;
  const cell = squares().indexOf(target.closest("g"));
  if (cell === cursor || target.closest("#pinned")) turn();
  else if (cell >= 0) enterCell(cell);
});

play({
  takes: (letter) => all("[data-key]").some((key) => key.dataset.key === letter),

  press(key) {
    if (!isSolving()) return;
    if (key === "enter") stepClue(1);
    else if (key === "backspace") rubOut();
    else write(key);
  },

  // What only moves the cursor is done here, without waiting for the server.
  allows(text) {
    if (/^(pick|give-up|next)/.test(text)) scrollTo(0, 0);
    const clue = clues().find(({ value }) => value === text);
    const step = { skip: 1, back: -1 }[text];
    if (!clue && !step) return true;
    if (clue) goTo(clue);
    else stepClue(step);
    if (byId("entry")) byId("entry").focus();
    else focusBoard();
    return false;
  },

  show(text) {
    const [verb, cell, letter] = text.split(":");
    if (hasEnded()) return;
    if (verb === "put") {
      squares()[cell].lastElementChild.textContent = capital(letter);
      squares()[cell].classList.remove("wrong");
    }
    if (verb === "pick") {
      current().removeAttribute("aria-current");
      clues().find(({ value }) => value === text).setAttribute("aria-current", "true");
    }
  },

  refresh(rejected) {
    drawTimer();
    if (current()) showCursor();
    // The rest of a word was still being typed when its first letters solved the grid.
    else if (/^(put|pick):/.test(rejected)) delete board.dataset.notice;
  },
});
