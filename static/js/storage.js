// What must outlive a reload. Where storage is refused or full, play goes on without it.
// A signed-in player's entries begin with their mark, so nobody else reads them and site.js can take them away.
export const mark = document.cookie.match(/(?:^|; )as=(\w+)/)?.[1] ?? "";
export const prefix = mark && `@${mark} `;

export function store(storage, name, value) {
  try {
    if (value) window[storage].setItem(prefix + name, JSON.stringify(value));
    else window[storage].removeItem(prefix + name);
  } catch {}
}

export function stored(storage, name) {
  try {
    return JSON.parse(window[storage].getItem(prefix + name));
  } catch {
    return null;
  }
}
