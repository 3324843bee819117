import { all, animate, byId, capital, hasEnded, move, play } from "./frame.js";
import { board, form, unconfirmed } from "./outbox.js";
import { announce, said } from "./voice.js";

// The letters chosen and not yet entered, each with its tile. They are not a move.
let draft = [];
let draftRound = board.dataset.round;
let shownScore = byId("status").firstElementChild.textContent;

const isFree = (tile) => !draft.some((each) => each.tile === tile);
const spoken = (letter) => Object.assign(document.createElement("span"), { lang: form.dataset.language, textContent: capital(letter) });

// A second tap on a tile takes its twin, if it has one.
function choose(letter, tapped) {
  const tile = [tapped, ...all("[data-tile]")].find((each) => each?.dataset.tile === letter && isFree(each));
  if (tile) draft.push({ letter, tile });
  return tile;
}

function add(letter, tapped) {
  if (choose(letter, tapped)) announce(spoken(letter));
  else {
    animate(byId("draft"), "shake");
    announce(spoken(letter), ` ${byId("rack").dataset.lacking}`);
  }
  showDraft();
}

function showDraft() {
  const sent = unconfirmed().filter((text) => text.startsWith("guess:")).pop()?.slice("guess:".length);
  const letters = draft.length ? draft.map(({ letter }) => letter) : [...(sent ?? "")];
  byId("draft").textContent = letters.map(capital).join("");
  byId("draft").classList.toggle("sent", !draft.length);
  for (const tile of all("[data-tile]")) tile.classList.toggle("used", !isFree(tile));
}

board.addEventListener("click", ({ target }) => target.dataset.tile && add(target.dataset.tile, target));

play({
  // Every letter, so that a P that is not on the rack does not pause the game.
  takes: (letter) => byId("keyboard")?.dataset.alphabet.includes(letter),

  // A tile is no move.
  allows: Boolean,

  press(key) {
    if (!byId("rack")) return;
    if (key === "enter") {
      if (draft.length) move(`guess:${draft.splice(0).map(({ letter }) => letter).join("")}`);
    } else if (key === "backspace") {
      if (draft.length) announce(spoken(draft.pop().letter), ` ${said.dataset.removed}`);
    } else add(key);
    showDraft();
  },

  refresh(rejected) {
    const letters = draft.splice(0);
    const score = byId("status").firstElementChild.textContent;
    if (hasEnded()) return;
    // A shuffle has moved the letters to other tiles.
    if (draftRound === board.dataset.round) letters.forEach(({ letter, tile }) => choose(letter, tile));
    showDraft();
    if (rejected?.startsWith("guess:")) animate(byId("rack"), "shake");
    if (score !== shownScore) board.querySelector(".finds li")?.classList.add("fresh");
    [draftRound, shownScore] = [board.dataset.round, score];
  },
});
