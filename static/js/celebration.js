// What a win looks like: the word dances, and then comes a scene, never the same one twice running.
// It is one file, since each import would cost the first win another round trip.
const board = document.getElementById("board");
const COLOURS = ["var(--green)", "var(--amber)", "var(--accent)", "#e8677d", "#3aa6dd"];
// The three marks: a leaf, a circle and a square.
const SHAPES = ["var(--leaf)", "50%", "2px"];
// The tiles turn first.
const TURN_MS = 600;
const TAP_MS = 400;
const LONGEST_MS = 6500;
const UP = "cubic-bezier(.2, .7, .4, 1)";
const DOWN = "cubic-bezier(.6, 0, .8, .5)";

// Hangman's flyer.
const CREATURE = `<svg viewBox="70 110 60 48" fill="none" stroke-linecap="round" stroke-width="3">
  <path stroke="var(--ink)" d="M91 146v8m18-8v8M80 130l-7-8m47 8l7-8"/>
  <path fill="currentColor" d="M95 113h20q5 0 5 5v15q0 15-15 15H85q-5 0-5-5v-15q0-15 15-15"/>
  <path stroke="#2b2140" d="M93 125v2m14-2v2M93 134q7 8 14 0"/></svg>`;
const BALLOON = `<svg viewBox="0 0 40 76"><path fill="none" stroke="var(--edge)" d="M20 48q-6 8 0 14t0 14"/>
  <path fill="currentColor" d="M20 0C46 0 46 36 22 47l2 4h-8l2-4C-6 36-6 0 20 0"/>
  <path fill="none" stroke="#fff8" stroke-width="3" stroke-linecap="round" d="M9 17q1-7 7-9"/></svg>`;

const between = (least, most) => least + Math.random() * (most - least);
const anyOf = (choices) => choices[Math.floor(between(0, choices.length))];
const times = (count, act) => Array.from({ length: count }, (_, number) => act(number));
const at = (x, y, more = "") => `translate(${x}px, ${y}px) ${more}`;

let sky;
let lastScene;
let dances = [];
let clearing;

export function celebrate(delay = TURN_MS) {
  clear();
  // The player may have gone on while this file was on its way.
  const cheer = +board.dataset.cheer;
  if (!cheer) return;
  openSky();
  const result = document.getElementById("result");
  if (!result) return cheerInPassing(cheer);
  dance(result, cheer, delay);
  const scene = (lastScene = anyOf(SCENES.filter((each) => each !== lastScene)));
  // A result with no board above it leaves no room there.
  const top = result.getBoundingClientRect().top;
  const ground = top > innerHeight / 3 ? top : innerHeight;
  scene(ground, cheer, delay);
  if (cheer === 3) rain(delay + 500);
}

function openSky() {
  sky = document.createElement("div");
  sky.id = "sky";
  sky.setAttribute("aria-hidden", "true");
  sky.style.cssText = "position: fixed; inset: 0; z-index: 1; overflow: hidden; pointer-events: none";
  document.body.append(sky);
  clearing = setTimeout(clear, LONGEST_MS);
}

function clear() {
  clearTimeout(clearing);
  sky?.remove();
  for (const each of dances.splice(0)) each.cancel();
}

// It is seen only while it moves, and is placed by its centre.
function actor(width, height, frames, timing, style, drawing = "") {
  const element = document.createElement("div");
  element.style.cssText = `position: absolute; left: ${-width / 2}px; top: ${-height / 2}px; width: ${width}px;
    height: ${height}px; opacity: 0; ${style}`;
  element.innerHTML = drawing;
  sky.append(element);
  element.animate(frames.map((frame) => ({ opacity: 1, ...frame })), timing).onfinish = () => element.remove();
  return element;
}

function scrap(frames, timing, colour = anyOf(COLOURS)) {
  const size = between(8, 15);
  actor(size, size, frames, timing, `border-radius: ${anyOf(SHAPES)}; background: ${colour}`);
}

function burst(x, y, reach, count, delay, colour) {
  times(count, (number) => {
    const angle = (2 * Math.PI * number) / count;
    const far = reach * (number % 2 ? 1 : 0.65);
    const [endX, endY] = [x + far * Math.cos(angle), y + far * Math.sin(angle)];
    const frames = [
      { transform: at(x, y, "scale(.3)"), easing: UP },
      { transform: at(endX, endY, "scale(1)"), offset: 0.6, easing: DOWN },
      { transform: at(endX, endY + 24, "scale(.4)"), opacity: 0 },
    ];
    scrap(frames, { duration: 900, delay }, colour);
  });
}

function dance(result, cheer, delay) {
  const isSolved = (row) => row.querySelector(".tile.green") && !row.querySelector(".tile:not(.green), .wrong");
  const rows = [...board.querySelectorAll("[data-row], #slots")].filter(isSolved);
  const lines = rows.map((row) => [...row.querySelectorAll(".tile")]);
  for (const line of [...lines, result.querySelectorAll(".praise")]) {
    line.forEach((dancer, place) => {
      const tilt = line.length > 1 ? (place % 2 ? 10 : -10) : 0;
      const steps = ["none", `translateY(-40%) rotate(${tilt}deg) scale(1.12)`, "translateY(6%) scale(1.06, .9)", "none"];
      const timing = { duration: 620, delay: delay + (place * 400) / line.length, iterations: cheer };
      dances.push(dancer.animate({ transform: steps, offset: [0, 0.35, 0.7, 1], easing: "ease-in-out" }, timing));
    });
  }
}

// The next word is already there and a clock may be running, so this keeps off the tiles and is soon over.
function cheerInPassing(cheer) {
  const word = board.querySelector("#previous b");
  if (!word) return;
  const { top, height } = word.getBoundingClientRect();
  const [letters, y] = [[...word.textContent], top + height / 2];
  const size = Math.min(36, (innerWidth - 24) / letters.length - 2);
  burst(innerWidth / 2, y, 50 + 20 * cheer, 8 * cheer, 0);
  letters.forEach((letter, place) => {
    const x = innerWidth / 2 + (place - (letters.length - 1) / 2) * (size + 2);
    const hop = 0.2 + (0.4 * place) / letters.length;
    const frames = [
      { transform: at(x, y) },
      { transform: at(x, y), offset: hop - 0.15, easing: UP },
      { transform: at(x, y - 16), offset: hop, easing: DOWN },
      { transform: at(x, y), offset: hop + 0.15 },
      { transform: at(x, y), offset: 0.85 },
      { transform: at(x, y), opacity: 0 },
    ];
    const style = `border-radius: var(--leaf); background: var(--green); color: var(--on-green);
      font: 800 ${size * 0.55}px/${size}px system-ui; text-align: center`;
    actor(size, size, frames, 900, style).textContent = letter === "ß" ? letter : letter.toUpperCase();
  });
}

function fountains(ground, cheer, delay) {
  times(16 + 16 * cheer, (number) => {
    const from = number % 2 ? innerWidth : 0;
    const across = (innerWidth / 2 - from) * between(0.2, 1.8);
    const spin = between(-720, 720);
    const frames = [
      { transform: at(from, ground, "rotate(0)"), easing: UP },
      { transform: at(from + 0.7 * across, ground * between(0.05, 0.6), `rotate(${spin / 2}deg)`), offset: 0.4, easing: DOWN },
      { transform: at(from + across, ground, `rotate(${spin}deg)`), opacity: 0.2 },
    ];
    scrap(frames, { duration: between(1500, 2200), delay: delay + number * 18 });
  });
}

function fireworks(ground, cheer, delay) {
  times(1 + 2 * cheer, (number) => {
    const [x, y] = [innerWidth * between(0.15, 0.85), ground * between(0.15, 0.6)];
    const [colour, launch] = [COLOURS[number % COLOURS.length], delay + number * 380];
    const rise = [{ transform: at(innerWidth / 2, ground) }, { transform: at(x, y) }];
    scrap(rise, { duration: 450, delay: launch, easing: "ease-out" }, colour);
    burst(x, y, between(60, 100), 16, launch + 450, colour);
  });
}

// A touch pops one.
function balloons(ground, cheer, delay) {
  const count = 3 + 2 * cheer;
  times(count, (number) => {
    const [x, colour] = [(innerWidth * (number + 0.5)) / count, COLOURS[number % COLOURS.length]];
    const frames = [
      { transform: at(x, ground - 48, "rotate(0) scale(0)") },
      { transform: at(x, ground - 60, "rotate(-6deg) scale(1)"), offset: 0.1 },
      { transform: at(x + between(-24, 24), ground / 2 - 50, "rotate(8deg) scale(1)") },
      { transform: at(x + between(-24, 24), -60, "rotate(-8deg) scale(1)") },
    ];
    const timing = { duration: between(3000, 4200), delay: delay + between(0, 1200) };
    const balloon = actor(50, 95, frames, timing, `color: ${colour}; transform: scale(0); pointer-events: auto`, BALLOON);
    balloon.onpointerdown = ({ clientX, clientY }) => {
      // It stays under the finger for a moment, or the tap would land on what is behind it.
      balloon.replaceChildren();
      setTimeout(() => balloon.remove(), TAP_MS);
      balloon.onpointerdown = null;
      burst(clientX, clientY, 50, 10, 0, colour);
      board.dispatchEvent(new Event("popped"));
    };
  });
}

function parade(ground, cheer, delay) {
  const hops = Math.min(Math.ceil(innerWidth / 70), 10);
  times(2 + cheer, (number) => {
    const size = number ? 48 : 66;
    const frames = times(2 * hops + 1, (step) => {
      const [x, y] = [-size + ((innerWidth + 2 * size) * step) / (2 * hops), ground - 0.4 * size];
      const somersault = `rotate(${180 * Math.min(Math.max(step - 2 * (1 + (number % (hops - 2))), 0), 2)}deg)`;
      return step % 2
        ? { transform: at(x, y - between(40, 90), somersault), easing: "ease-in" }
        : { transform: at(x, y, somersault), easing: "ease-out" };
    });
    const colour = COLOURS[[1, 3, 4][number % 3]];
    actor(size, 0.8 * size, frames, { duration: 3000, delay: delay + number * 420 }, `color: ${colour}`, CREATURE);
  });
}

function rain(delay) {
  times(36, () => {
    const x = between(0, innerWidth);
    const frames = [
      { transform: at(x, -10, "rotate(0)") },
      { transform: at(x + between(-60, 60), innerHeight + 10, `rotate(${between(-900, 900)}deg)`) },
    ];
    scrap(frames, { duration: between(2000, 3200), delay: delay + between(0, 1400), easing: "ease-in" });
  });
}

const SCENES = [fountains, fireworks, balloons, parade];

// Nothing may lie over a new word.
new MutationObserver(() => board.dataset.cheer || clear()).observe(board, { attributeFilter: ["data-cheer"] });

// A tap on the finished board, or on the praise, brings another.
board.addEventListener("click", ({ target }) => {
  if (document.getElementById("result") && target.closest("#stage, .praise")) celebrate(0);
});
