// Shows what would be set as soon as the lists or the games are changed.
const form = document.getElementById("homework");
let latest;

form?.addEventListener("change", async ({ target }) => {
  if (!["list", "games"].includes(target.name)) return;
  const body = (latest = new URLSearchParams(new FormData(form)));
  body.set("preview", "on");
  const plan = document.getElementById("plan");
  // If no answer comes, no plan is better than the last one.
  plan.setAttribute("aria-busy", "true");
  const page = await fetch(location.href, { method: "POST", body }).then((reply) => reply.text(), () => "");
  const fresh = new DOMParser().parseFromString(page, "text/html").getElementById("plan");
  if (fresh && body === latest) plan.replaceWith(fresh);
});
