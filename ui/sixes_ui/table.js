// Bring the start of whatever is new in the story to the top of its pane, once for each move, keep up with
// a contest that is told as it happens, and mark the pane while there is more to read below.
if (!window.sixesFollowing) {
  window.sixesFollowing = true;
  let seen = null;
  const markMore = (pane) =>
    pane.toggleAttribute("data-more", pane.scrollHeight - pane.scrollTop - pane.clientHeight > 40);
  new MutationObserver(() => {
    const fresh = document.querySelector(".st-key-story .fresh");
    if (!fresh) return;
    const pane = fresh.closest(".st-key-story");
    if (!seen || seen.move !== fresh.dataset.move || seen.pane !== pane) {
      seen = { move: fresh.dataset.move, pane };
      const top = fresh.getBoundingClientRect().top - pane.getBoundingClientRect().top + pane.scrollTop;
      pane.scrollTop = fresh.dataset.live ? pane.scrollHeight : top - 6;
      pane.onscroll = () => markMore(pane);
      pane.onclick = (click) => {
        if (click.target.closest(".read-on")) pane.scrollBy({ top: pane.clientHeight * 0.8, behavior: "smooth" });
      };
    } else if (fresh.dataset.live && !pane.hasAttribute("data-more") && pane.scrollHeight !== seen.height) {
      pane.scrollTop = pane.scrollHeight;
    }
    seen.height = pane.scrollHeight;
    markMore(pane);
  }).observe(document.body, { childList: true, subtree: true });
}
