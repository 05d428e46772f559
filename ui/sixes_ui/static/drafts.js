// Keep what is typed in each keyed field in the tab's own storage, and put it back when that field next appears on the
// same page. A button takes its fields' drafts with it, and those that are still there after the redraw are kept again.
if (!window.sixesDrafting) {
  window.sixesDrafting = true;
  const FORM = '[data-testid="stForm"]';
  const FIELDS = `:is(.stTextInput, .stNumberInput, ${FORM} .stCheckbox) input, .stTextArea textarea`;
  const drafts = new WeakMap();
  const fields = () => [...document.querySelectorAll(FIELDS)];
  const valueOf = (field) => (field.type === "checkbox" ? String(field.checked) : field.value);
  const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));

  // What the server has put in a field since is no draft.
  const keep = (field) => {
    const draft = drafts.get(field);
    if (!draft || draft.returning) return;
    if (valueOf(field) === draft.typed) sessionStorage.setItem(draft.name, draft.typed);
    else sessionStorage.removeItem(draft.name);
  };

  const note = (field) => {
    if (drafts.get(field)) drafts.get(field).typed = valueOf(field);
    keep(field);
  };

  const type = (field, value) => {
    Object.getOwnPropertyDescriptor(field.constructor.prototype, "value").set.call(field, value);
    field.dispatchEvent(new Event("input", { bubbles: true }));
  };

  // A field that is still being set up goes back to its first value, so it may take more than one try.
  const putBack = async (field, draft) => {
    draft.returning = true;
    for (let tries = 5; tries; tries--) {
      await pause(60);
      if (valueOf(field) !== draft.typed) field.type === "checkbox" ? field.click() : type(field, draft.typed);
    }
    draft.returning = false;
    // Outside a form, Streamlit hears of a field when it is left.
    if (field !== document.activeElement) field.dispatchEvent(new FocusEvent("focusout", { bubbles: true }));
  };

  // A password is known by how it first appears, since showing it makes it a field like any other.
  const meet = (field) => {
    const key = field.closest(".stElementContainer")?.className.match(/st-key-\S+/);
    const name = `${location.pathname} ${key}`;
    const draft = key && field.type !== "password" && { name, typed: sessionStorage.getItem(name) };
    drafts.set(field, draft);
    if (draft && draft.typed !== null) putBack(field, draft);
  };
  const meetAll = () => fields().forEach((field) => drafts.has(field) || meet(field));

  const send = (control) => {
    for (const field of fields())
      if (drafts.get(field) && field.closest(FORM) === control.closest(FORM))
        sessionStorage.removeItem(drafts.get(field).name);
  };

  const listen = (event, act) => addEventListener(event, act, true);
  listen("input", ({ target }) => note(target));
  // A click on a tick's label changes it with no input event.
  listen("click", ({ target, isTrusted }) => {
    if (isTrusted) setTimeout(note, 0, target.closest(".stCheckbox")?.querySelector("input"));
  });
  listen("click", ({ target }) => target.closest(":is(.stButton, .stFormSubmitButton) button") && send(target));
  listen("keydown", ({ key, target, ctrlKey, metaKey }) => {
    const submits = target.tagName === "INPUT" || ctrlKey || metaKey;
    if (key === "Enter" && submits && drafts.has(target) && target.closest(FORM)) send(target);
  });

  meetAll();
  new MutationObserver(async (changes) => {
    meetAll();
    if (!changes.some((change) => change.type === "attributes")) return;
    await pause(150);
    if (document.querySelector('[data-test-script-state="notRunning"]')) fields().forEach(keep);
  }).observe(document.body, { childList: true, subtree: true, attributeFilter: ["data-test-script-state"] });
}
