// A lesson's typed steps are Recall. This adds the keys of the other steps, and the voice.
import { byId, hasEnded, isPaused, move } from "./frame.js";
import { board, form, unconfirmed } from "./outbox.js";
import {} from "./recall.js";

// Whoever plays by ear has a text field, commands on the digits, and a screen reader that is already talking.
const earField = byId("entry");
let spokenStep;

function pressInstead(event, button) {
  if (!button || button.disabled || isPaused()) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  if (!event.repeat && !unconfirmed().length && !document.body.matches(".settling")) move(button.value);
}

// The word to be heard is fetched ahead of the tap that iOS needs, and is never put into the page.
async function fetchSound(button) {
  const reply = await fetch(`${form.action}sound/?round=${board.dataset.round}`);
  if (reply.status === 200) button.speech = await reply.text();
  button.click();
}

function speak() {
  const step = [board.dataset.round, hasEnded(), !byId("sound"), isPaused()].join();
  if (step === spokenStep || unconfirmed().length) return;
  const isNewRound = !spokenStep?.startsWith(board.dataset.round);
  spokenStep = step;
  if (byId("sound")) return fetchSound(byId("sound")).catch(() => (spokenStep = board.dataset.round));
  if (!document.body.matches(".has-voice")) return;
  if (isNewRound && !hasEnded() && byId("stage")?.dataset.drill === "listen") {
    byId("prompt").style.opacity = 0;
    move("listen");
  } else if (!earField) board.querySelector("#new-word [data-speak], #result [data-speak]")?.click();
}

addEventListener("keydown", (event) => {
  if (earField || event.ctrlKey || event.metaKey || event.altKey) return;
  if (/^\d$/.test(event.key)) pressInstead(event, board.querySelector(`[data-choice="${event.key}"]`));
  else if (event.key === "Enter" && !event.target.closest("a, button, summary")) pressInstead(event, byId("met"));
}, true);
byId("written")?.addEventListener("submit", (event) => earField.value || pressInstead(event, byId("met")));
form.addEventListener("htmx:afterRequest", speak);
speak();
