import { all, move, play } from "./frame.js";

const keyFor = (letter) => all("[data-key]").find((key) => key.dataset.key === letter);

play({
  takes: keyFor,

  press(key) {
    if (keyFor(key)) move(`letter:${key}`);
  },

  show(text) {
    const [verb, letter] = text.split(":");
    if (verb === "letter") keyFor(letter)?.classList.add("pressed");
  },
});
