// A lesson's typed steps are Recall. This adds the keys of the other steps, and calls for the voice.
import { byId, isPaused, move } from "./frame.js";
import { board, form, unconfirmed } from "./outbox.js";
import {} from "./recall.js";
import {} from "./speech.js";

function pressInstead(event, button) {
  if (!button || isPaused()) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  if (!event.repeat && !unconfirmed().length && !document.body.matches(".settling")) move(button.value);
}

// A browser lets nothing be said before the first tap, so this need not come with the page.
function speak() {
  if (!unconfirmed().length) import(byId("status").dataset.voice).then(({ follow }) => follow(board, move), () => {});
}

addEventListener("keydown", (event) => {
  // Whoever plays by ear has a text field, and commands on the digits.
  if (byId("entry") || event.ctrlKey || event.metaKey || event.altKey) return;
  if (/^\d$/.test(event.key)) pressInstead(event, board.querySelector(`[data-choice="${event.key}"]:enabled`));
  else if (event.key === "Enter" && !event.target.closest("a, button, summary")) pressInstead(event, byId("met"));
}, true);
byId("written")?.addEventListener("submit", (event) => byId("entry").value || pressInstead(event, byId("met")));
form.addEventListener("htmx:afterRequest", speak);
if (byId("sound")) speak();
