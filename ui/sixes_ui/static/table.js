// Bring the start of whatever is new in the story to the top of its pane, once for each move, keep up with
// a contest that is told as it happens, and mark the pane while there is more to read below.
if (!window.sixesFollowing) {
  window.sixesFollowing = true;
  let seen = null;
  const more = (pane) => pane.scrollHeight - pane.scrollTop - pane.clientHeight > 40;
  const markMore = (pane) => pane.toggleAttribute("data-more", more(pane));
  const follow = () => {
    const fresh = document.querySelector(".st-key-story .fresh");
    if (!fresh) return;
    const pane = fresh.closest(".st-key-story");
    const arrived = !seen || seen.move !== fresh.dataset.move || seen.pane !== pane;
    if (arrived) {
      seen = { move: fresh.dataset.move, pane };
      // Styles and fonts can come later than the story.
      sizes.disconnect();
      [pane, ...pane.children].forEach((each) => sizes.observe(each));
      pane.onscroll = () => markMore(pane);
      pane.onclick = (click) => {
        if (click.target.closest(".read-on")) pane.scrollBy({ top: pane.clientHeight * 0.8, behavior: "smooth" });
      };
    }
    const size = `${pane.scrollHeight} ${pane.clientHeight}`;
    const atEnd = !pane.hasAttribute("data-more") || pane.scrollTop === seen.top;
    if (arrived || (size !== seen.size && (fresh.dataset.live ? atEnd : !seen.scrolls))) {
      const top = fresh.getBoundingClientRect().top - pane.getBoundingClientRect().top + pane.scrollTop;
      pane.scrollTop = fresh.dataset.live ? pane.scrollHeight : top - 6;
      seen.top = pane.scrollTop;
    }
    Object.assign(seen, { size, scrolls: pane.scrollHeight > pane.clientHeight });
    markMore(pane);
  };
  const sizes = new ResizeObserver(follow);
  new MutationObserver(follow).observe(document.body, { childList: true, subtree: true });
  follow();
}
