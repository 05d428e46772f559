// Whatever was unfolded before a reload is unfolded after it, so that no draft comes back out of sight.
if (!window.sixesUnfolding) {
  window.sixesUnfolding = true;
  const folds = () => [...document.querySelectorAll(".stExpander > details")];
  const nameOf = (fold) => `${location.pathname} ${fold.querySelector(":scope > summary p")?.textContent}`;
  const unfolded = new Set(JSON.parse(sessionStorage.getItem("unfolded")));

  addEventListener("pagehide", () => {
    const open = folds().filter((fold) => fold.open);
    sessionStorage.setItem("unfolded", JSON.stringify(open.map(nameOf)));
  });

  // One that the server unfolds is first drawn shut.
  const unfold = (fold) => setTimeout(() => fold.open || fold.querySelector("summary").click(), 100);
  const unfoldAll = () => unfolded.size && folds().forEach((fold) => unfolded.delete(nameOf(fold)) && unfold(fold));
  new MutationObserver(unfoldAll).observe(document.body, { childList: true, subtree: true });
  unfoldAll();
}
