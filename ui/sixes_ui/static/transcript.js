// Mark the paragraph that a search found, and bring it to the middle of the page that is being read.
if (!window.sixesFinding) {
  window.sixesFinding = true;
  let seen = null;
  const letters = (text) => text.replace(/[^\p{L}\p{N}]/gu, "");
  const mark = () => {
    const found = document.querySelector(".found");
    if (!found) seen = null;
    if (!found || found.querySelector(".hit")) return;
    const words = letters(found.dataset.words ?? "");
    const parts = [...found.querySelectorAll("p, h2, h3, aside")].filter((part) => letters(part.textContent));
    const hit =
      parts.find((part) => letters(part.textContent) === words) ??
      parts.find((part) => letters(part.textContent).includes(words) || words.includes(letters(part.textContent))) ??
      found.firstElementChild;
    hit.classList.add("hit");
    if (seen === found.dataset.passage) return;
    seen = found.dataset.passage;
    const pane = found.closest('[class*="st-key-reading"]');
    pane.scrollTop += hit.getBoundingClientRect().top - pane.getBoundingClientRect().top - pane.clientHeight / 3;
  };
  new MutationObserver(mark).observe(document.body, { childList: true, subtree: true });
  mark();
}
