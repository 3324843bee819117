// The big screen: makes the names as large as will fit, and moves each lane from where it was.
// In rem. Below the smallest nobody could read them, and the page scrolls instead.
const SMALLEST = 0.875;
const LARGEST = 2.75;
const PRECISION = 0.03;
const GLIDE = { duration: 900, easing: "cubic-bezier(.3, .6, .3, 1)" };

const room = document.getElementById("room");
const live = document.getElementById("live");
const isCalm = matchMedia("(prefers-reduced-motion: reduce)");

let fitted = {};
let before = new Map();

const overflows = () => document.body.offsetHeight > document.documentElement.clientHeight;
const cast = () => `${live.dataset.phase} ${live.querySelectorAll("[data-player]").length}`;

function fitNames() {
  let [size, tooLarge] = [SMALLEST, LARGEST];
  while (tooLarge - size > PRECISION) {
    const tried = (size + tooLarge) / 2;
    room.style.setProperty("--names", `${tried}rem`);
    if (overflows()) tooLarge = tried;
    else size = tried;
  }
  room.style.setProperty("--names", `${size}rem`);
  fitted = { size, cast: cast() };
}

// By name, since a change gives one racer's element to another.
function racers() {
  const all = [...live.querySelectorAll(".lanes > li, .crowd > li")].map((element) => {
    const road = element.querySelector(".road")?.getBoundingClientRect();
    const points = element.querySelector("b")?.textContent;
    return [element.dataset.team ?? `player ${element.dataset.player}`, { element, road, points }];
  });
  return new Map(all);
}

const animateFrom = (element, frame) => element.animate([{ ...frame, offset: 0 }], GLIDE);

function move({ element, road, points }, was) {
  if (!was) return animateFrom(element, { scale: 0.3, opacity: 0 });
  if (points && was.points && points !== was.points) animateFrom(element.querySelector("b"), { scale: 1.7 });
  if (!road) return;
  // A racer from the crowd comes up from below the lanes, and from their start.
  const start = was.road ?? { y: element.parentElement.getBoundingClientRect().bottom, width: element.offsetWidth };
  const climb = start.y - road.y;
  if (climb) element.animate({ translate: [`0 ${climb}px`, "0 0"], zIndex: Array(2).fill(climb > 0 ? 1 : 0) }, GLIDE);
  if (start.width !== road.width) animateFrom(element.querySelector(".road"), { width: `${start.width}px` });
}

live.addEventListener("changing", () => {
  before = racers();
  // They were measured in mid-stride, and go on from there.
  for (const each of live.querySelector(".lanes")?.getAnimations({ subtree: true }) ?? []) each.cancel();
});

live.addEventListener("changed", () => {
  // Names that grew and shrank with every point would be hard to follow.
  if (cast() !== fitted.cast || (fitted.size > SMALLEST && overflows())) fitNames();
  if (!isCalm.matches) for (const [name, now] of racers()) move(now, before.get(name));
});

addEventListener("resize", fitNames);
fitNames();
