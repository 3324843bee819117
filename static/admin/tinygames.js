// Small comforts. Every admin page works without them.

for (const button of document.querySelectorAll("[data-print]")) {
  button.hidden = false;
  button.addEventListener("click", () => print());
}

for (const button of navigator.clipboard ? document.querySelectorAll("[data-copy]") : []) {
  button.hidden = false;
  button.addEventListener("click", async () => {
    await navigator.clipboard.writeText(button.dataset.copy);
    button.textContent = button.dataset.copied;
  });
}

// On a phone the filters stand above the rows, so those not in use start folded.
if (matchMedia("(max-width: 767px)").matches) {
  addEventListener("load", () => {
    for (const filter of document.querySelectorAll("#changelist-filter details")) {
      filter.open = !filter.querySelector("li:first-child.selected");
    }
  });
}

document.querySelector("#sections [aria-current]")?.scrollIntoView({ block: "nearest", inline: "center" });

// A phone shows each row as a card, where a cell needs its column's name.
const headings = [...document.querySelectorAll("#result_list thead th")];
for (const cell of document.querySelectorAll("#result_list tbody td")) {
  cell.dataset.heading = headings[cell.cellIndex]?.querySelector(".text").textContent.trim() ?? "";
  cell.classList.toggle("blank", cell.textContent === "-");
}
