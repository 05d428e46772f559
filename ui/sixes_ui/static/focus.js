// A move takes away the control that made it, which would send the keyboard back to the top of the page. Hand it
// to the dice if they are asked for, or else to the head of the moves, where Enter chooses nothing by accident.
if (!window.sixesFocusing) {
  window.sixesFocusing = true;
  let last = null;
  document.addEventListener("focusin", ({ target }) => (last = target.closest(".st-key-moves") && target));
  new MutationObserver(() => {
    const moves = document.querySelector(".st-key-moves");
    if (!moves) return;
    const arrived = !moves.hasAttribute("tabindex");
    const lost = (arrived || (last && !last.isConnected)) && document.activeElement === document.body;
    moves.tabIndex = -1;
    if (!lost && document.activeElement !== moves) return;
    if (lost) moves.scrollTop = 0;
    (moves.querySelector(".st-key-typed_dice input") ?? moves).focus({ preventScroll: true });
  }).observe(document.body, { childList: true, subtree: true });
}
