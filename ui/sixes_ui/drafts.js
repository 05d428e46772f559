// Keep what is in each keyed field in the tab's own storage, and put it back when that field next appears on the same
// page. A button takes its fields' drafts with it, and those that are still there after the redraw are kept again.
if (!window.sixesDrafting) {
  window.sixesDrafting = true;
  const FORM = '[data-testid="stForm"]';
  const FIELDS = `:is(.stTextInput, .stNumberInput, ${FORM} .stCheckbox) input, .stTextArea textarea`;
  const drafts = new WeakMap();
  const fields = () => [...document.querySelectorAll(FIELDS)];
  const valueOf = (field) => (field.type === "checkbox" ? String(field.checked) : field.value);

  const store = (name, value) => {
    try {
      value === null ? sessionStorage.removeItem(name) : sessionStorage.setItem(name, value);
    } catch {} // The storage is full.
  };

  const keep = (field) => {
    const draft = drafts.get(field);
    if (draft && !draft.sent) store(draft.name, valueOf(field) === draft.first ? null : valueOf(field));
  };

  const putBack = (field, value) => {
    if (field.type === "checkbox") return field.click();
    Object.getOwnPropertyDescriptor(field.constructor.prototype, "value").set.call(field, value);
    field.dispatchEvent(new Event("input", { bubbles: true }));
    setTimeout(() => field.dispatchEvent(new FocusEvent("focusout", { bubbles: true })), 50);
  };

  // A password is known by how it first appears, since showing it makes it a field like any other.
  const meet = (field) => {
    const key = field.closest(".stElementContainer")?.className.match(/st-key-\S+/);
    const draft = key && field.type !== "password" && { name: `${location.pathname} ${key}`, first: valueOf(field) };
    drafts.set(field, draft);
    const value = draft ? sessionStorage.getItem(draft.name) : null;
    if (value !== null && value !== draft.first) putBack(field, value);
  };

  const send = (control) => {
    for (const field of fields()) {
      const draft = drafts.get(field);
      if (!draft || field.closest(FORM) !== control.closest(FORM)) continue;
      draft.sent = true;
      store(draft.name, null);
    }
  };

  const keepAfresh = (field) => {
    if (drafts.get(field)) drafts.get(field).sent = false;
    keep(field);
  };

  const listen = (type, act) => addEventListener(type, act, true);
  listen("input", ({ target }) => keepAfresh(target));
  listen("pagehide", () => fields().forEach(keep));
  listen("click", ({ target }) => target.closest(":is(.stButton, .stFormSubmitButton) button") && send(target));
  listen("keydown", ({ key, target, ctrlKey, metaKey }) => {
    const submits = target.tagName === "INPUT" || ctrlKey || metaKey;
    if (key === "Enter" && submits && drafts.has(target) && target.closest(FORM)) send(target);
  });

  const idle = () => document.querySelector('[data-test-script-state="notRunning"]');
  new MutationObserver((changes) => {
    for (const field of fields()) if (!drafts.has(field)) meet(field);
    if (changes.some((change) => change.type === "attributes"))
      setTimeout(() => idle() && fields().forEach(keepAfresh), 150);
  }).observe(document.body, { childList: true, subtree: true, attributeFilter: ["data-test-script-state"] });
}
