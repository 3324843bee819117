// Keeps the time until the next daily true, and then offers that puzzle.
const shown = document.querySelector("#wait [data-seconds]");
// The phone's clock may be wrong, so it only measures what has passed. Unlike a timer, it runs on in sleep.
const due = Date.now() + shown.dataset.seconds * 1000;

setInterval(() => {
  const minutes = Math.ceil((due - Date.now()) / 60_000);
  const text = `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
  if (shown.textContent !== text) shown.textContent = text;
  document.getElementById("wait").hidden = minutes <= 0;
  document.getElementById("tomorrow").hidden = minutes > 0;
}, 1000);
