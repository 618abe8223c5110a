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
/** @param {string} id */
export const dialog = (id) => /** @type {HTMLDialogElement} */ (element(id));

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

/** @param {number} share from 0 to 1 */
export function meter(share) {
  const made = make("span", "meter", make("i", ""));
  made.style.setProperty("--share", String(Math.min(1, share)));
  return made;
}

/**
 * Builds an SVG element.
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 */
export function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/**
 * Rebuilds an element's children only when their data has changed, which preserves focus, selection and animation.
 * @param {string} id
 * @param {unknown} data
 * @param {() => (Node | string)[]} build
 */
export function fill(id, data, build) {
  const target = element(id);
  const key = JSON.stringify(data);
  if (target.dataset.drawnFrom === key) return;
  target.dataset.drawnFrom = key;
  target.replaceChildren(...build());
}

/**
 * Sets an element's text. Unchanged text is left alone, so that a selection lasts and an alert is not read twice.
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

/**
 * Sets what a form does in place of loading another page.
 * @param {string} id
 * @param {() => void} act
 */
export function onSubmit(id, act) {
  element(id).onsubmit = (event) => {
    event.preventDefault();
    act();
  };
}

/** @param {number} milliseconds */
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/**
 * Marks a button while its request is pending.
 * @param {Element} control
 * @param {boolean} busy
 */
export const markBusy = (control, busy) => control.setAttribute("aria-busy", String(busy));

/**
 * Greys a button out. A disabled one would lose the keyboard's focus.
 * @param {string} id
 * @param {boolean} enabled
 */
export const enable = (id, enabled) => element(id).setAttribute("aria-disabled", String(!enabled));

/**
 * Sets what a button does while it is not greyed out.
 * @param {string} id
 * @param {() => unknown} act
 */
export const onPress = (id, act) => button(id).addEventListener("click", () => button(id).getAttribute("aria-disabled") !== "true" && act());

/**
 * @param {Element} target
 * @param {string} always
 * @param {Record<string, boolean>} [sometimes]
 */
export function setClasses(target, always, sometimes = {}) {
  target.className = [always, ...Object.keys(sometimes).filter((name) => sometimes[name])].join(" ");
}

/**
 * Replaces a list's options, and keeps the chosen one if it is still there.
 * @param {HTMLSelectElement} list
 * @param {[string, string][]} options each a value and its label
 * @param {string} fallback
 */
export function setOptions(list, options, fallback) {
  const chosen = options.some(([value]) => value === list.value) ? list.value : fallback;
  list.replaceChildren(...options.map(([value, label]) => new Option(label, value)));
  list.value = chosen;
}
