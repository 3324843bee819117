// The live region, which a screen reader speaks.
const TOGETHER_MS = 300;

export const said = document.getElementById("said");
let lastSaidAt = 0;

// Each is a new element, so the same words can be said twice. What comes at once is all kept, or only the last is heard.
export function announce(...parts) {
  if (Date.now() - lastSaidAt > TOGETHER_MS) said.replaceChildren();
  lastSaidAt = Date.now();
  said.appendChild(document.createElement("p")).append(...parts);
}

// With the language of each word.
export const contentsOf = (id) => document.getElementById(id)?.cloneNode(true).childNodes ?? [];
