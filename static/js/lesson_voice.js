// Says a lesson's new and finished words, and asks by ear where a step allows it. speech.js does the speaking.
let spokenStep;

// The word to be heard is fetched ahead of the tap that iOS needs, and is never put into the page.
async function fetchSound(button, round) {
  const reply = await fetch(`${button.form.action}sound/?round=${round}`);
  if (reply.status === 200) button.speech = await reply.text();
  button.click();
}

export function follow(board, move) {
  const { round, phase, paused } = board.dataset;
  const sound = board.querySelector("#sound");
  const step = [round, phase, paused, !sound].join();
  if (step === spokenStep) return;
  const isNewRound = !spokenStep?.startsWith(round);
  spokenStep = step;
  if (sound) return fetchSound(sound, round).catch(() => (spokenStep = round));
  if (!document.body.matches(".has-voice")) return;
  if (isNewRound && board.querySelector("[data-drill=listen]:not([data-begun])")) {
    board.querySelector("#prompt").style.opacity = 0;
    move("listen");
  } else if (!document.getElementById("entry")) {
    // With that field there is a screen reader, which is already saying it.
    board.querySelector("#new-word [data-speak], #result [data-speak]")?.click();
  }
}
