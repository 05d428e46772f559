// Bring the start of whatever is new in the story to the top of its pane, once for each move.
if (!window.sixesFollowing) {
  window.sixesFollowing = true;
  let seen = null;
  new MutationObserver(() => {
    const fresh = document.querySelector(".st-key-story .fresh");
    if (!fresh || (seen && seen.move === fresh.dataset.move && seen.pane.isConnected)) return;
    const pane = fresh.closest(".st-key-story");
    seen = { move: fresh.dataset.move, pane };
    const top = fresh.getBoundingClientRect().top - pane.getBoundingClientRect().top + pane.scrollTop;
    pane.scrollTop = fresh.dataset.live ? pane.scrollHeight : top - 6;
  }).observe(document.body, { childList: true, subtree: true });
}
