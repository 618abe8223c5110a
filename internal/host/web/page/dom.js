/**
 * Finds one of the page's own elements.
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
function find(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no ${kind.name} #${id}`);
  return found;
}

/** @param {string} id */
export const element = (id) => find(id, HTMLElement);
/** @param {string} id */
export const button = (id) => find(id, HTMLButtonElement);
/** @param {string} id */
export const input = (id) => find(id, HTMLInputElement);
/** @param {string} id */
export const select = (id) => find(id, HTMLSelectElement);

/**
 * Builds an element. Strings among the children are always text, never markup.
 * @param {string} tag
 * @param {string} classes
 * @param {...(Node | string)} children
 */
export function make(tag, classes, ...children) {
  const made = document.createElement(tag);
  made.className = classes;
  made.append(...children);
  return made;
}

/**
 * Leaves unchanged text alone, so that a selection lasts and an alert is not read twice.
 * @param {string} id
 * @param {string} text
 */
export function write(id, text) {
  const target = element(id);
  if (target.textContent !== text) target.textContent = text;
}

/**
 * @param {string} id
 * @param {boolean} shown
 */
export function show(id, shown) {
  element(id).hidden = !shown;
}

/** @param {number} milliseconds */
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/**
 * Shows that a press is under way.
 * @param {Element} control
 * @param {boolean} busy
 */
export const markBusy = (control, busy) => control.setAttribute("aria-busy", String(busy));

/**
 * @param {Element} target
 * @param {string} always
 * @param {Record<string, boolean>} [sometimes]
 */
export function setClasses(target, always, sometimes = {}) {
  target.className = [always, ...Object.keys(sometimes).filter((name) => sometimes[name])].join(" ");
}

/**
 * Gives a list of choices its options, and keeps the one chosen if it is still there.
 * @param {HTMLSelectElement} list
 * @param {[string, string][]} options each a value and its label
 * @param {string} usual
 */
export function setOptions(list, options, usual) {
  const chosen = options.some(([value]) => value === list.value) ? list.value : usual;
  list.replaceChildren(...options.map(([value, label]) => new Option(label, value)));
  list.value = chosen;
}
