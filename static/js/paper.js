document.querySelector("[data-action=print]").addEventListener("click", () => print());
