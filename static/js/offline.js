// The offline page stands at the address that was asked for, so a reload is all that recovery takes.
async function retry() {
  const reply = await fetch("/healthz", { cache: "no-store" }).catch(() => null);
  if (!reply?.ok) return;
  if (location.pathname === "/offline/") location.replace("/");
  else location.reload();
}

addEventListener("online", retry);
setInterval(retry, 3000);
