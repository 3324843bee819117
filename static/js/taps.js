// Makes one tap of a double tap, even when the first has put something else under the finger.
const DOUBLE_TAP_MS = 400;

let lastTap;

// Returns false for the second press of a control that is not meant to be pressed twice.
export function isFreshTap(button, { detail, clientX, clientY }) {
  const repeats = button.matches("[data-key], .tile, [data-repeats]");
  if (!repeats && lastTap?.button === button) return false;
  const shield = Object.assign(document.createElement("div"), { className: "shield" });
  Object.assign(shield.style, { left: `${clientX}px`, top: `${clientY}px` });
  const tap = (lastTap = { button, shield: detail ? shield : null });
  setTimeout(() => {
    shield.remove();
    if (lastTap === tap) lastTap = null;
  }, DOUBLE_TAP_MS);
  if (!repeats) shieldLastTap();
  return true;
}

export function shieldLastTap() {
  if (lastTap?.shield) document.body.append(lastTap.shield);
}
