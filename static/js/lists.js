// Keeps what is typed in the list editor through Back, a reload and a lost connection, until it is saved.
import { store, stored } from "./storage.js";

const editor = document.getElementById("editor");
const name = `list ${location.pathname}${location.search}`;
// The draft that was last sent to be saved. The list's page, which follows a save, forgets it.
const SAVING = "list being saved";

const typed = () => [...new FormData(editor)].filter(([key, value]) => typeof value === "string" && key !== "csrfmiddlewaretoken");
const hasEntries = (fields) => fields.some(([key]) => key === "word");
// What was pasted is kept apart, since Back from the entries leads to it.
function keep() {
  const fields = typed();
  store("sessionStorage", hasEntries(fields) ? name : `${name} pasted`, fields);
}

// Only the server can draw the entries, so they go back to it.
function send(fields) {
  const form = Object.assign(document.createElement("form"), { method: "post", hidden: true });
  const token = ["csrfmiddlewaretoken", editor.elements.csrfmiddlewaretoken.value];
  for (const [key, value] of [token, ...fields]) {
    form.append(Object.assign(document.createElement("input"), { type: "hidden", name: key, value }));
  }
  const button = form.appendChild(document.createElement("button"));
  document.body.append(form);
  button.click();
}

function restore() {
  const [entries, pasted] = [name, `${name} pasted`].map((each) => stored("sessionStorage", each));
  for (const [key, value] of pasted ?? []) if (editor.elements[key]) editor.elements[key].value = value;
  const offer = document.getElementById("unsaved");
  offer.hidden = !entries;
  offer.querySelector("button").addEventListener("click", () => send(entries));
}

// Enter goes on to the next entry, where it would otherwise save the list.
function moveOn(event) {
  const line = event.target.closest(".entries li");
  if (!line || event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  line.nextElementSibling?.querySelector(`[name="${event.target.name}"]`).focus();
}

if (editor) {
  if ("posted" in editor.dataset) keep();
  else restore();
  store("sessionStorage", SAVING, null);
  editor.addEventListener("input", ({ target }) => {
    if (target.name === "drop") target.closest("li").classList.toggle("dropped", target.checked);
    keep();
  });
  editor.addEventListener("keydown", moveOn);
  editor.addEventListener("submit", () => store("sessionStorage", SAVING, name));
} else if (document.querySelector("[data-saved]")) {
  const saved = stored("sessionStorage", SAVING);
  for (const each of [saved, `${saved} pasted`, SAVING]) store("sessionStorage", each, null);
}
