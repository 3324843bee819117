// The offline page stands at the address that was asked for, so a reload is all that recovery takes.
async function retry() {
  const reply = await fetch("/healthz", { cache: "no-store" }).catch(() => null);
  if (reply?.ok) location.replace(location.pathname === "/offline/" ? "/" : location.pathname);
}

addEventListener("online", retry);
setInterval(retry, 3000);
