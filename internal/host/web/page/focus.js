// Keeps the keyboard's focus on the page. A screen reader loses its place when the focused element goes.

const landmarks = '[tabindex="-1"], h1, h2';

/** @param {Element} target */
const canHoldFocus = (target) => target.getClientRects().length > 0 && !target.matches(":disabled");

/**
 * Moves the focus to a heading or a sentence, which a screen reader then reads.
 * @param {HTMLElement} target
 */
export function focusOn(target) {
  if (!target.hasAttribute("tabindex")) target.tabIndex = -1;
  target.focus({ preventScroll: true });
}

/** Whenever the focused element goes, the focus moves to the first heading of the nearest part of the page that is still there. */
export function keepFocus() {
  /** @type {Element[]} The focused element, and then its ancestors. */
  let path = [];
  const notePath = () => {
    if (document.activeElement === document.body) return;
    path = [];
    for (let step = document.activeElement; step; step = step.parentElement) path.push(step);
  };
  addEventListener("focusin", notePath);
  new MutationObserver(() => {
    notePath(); // a window in the background gets no focusin
    if (path.length > 0 && canHoldFocus(path[0])) return;
    const parts = [...path.slice(1).filter(canHoldFocus), document.body];
    const next = parts.flatMap((part) => [...part.querySelectorAll(landmarks)]).find((found) => found.textContent && canHoldFocus(found));
    if (next instanceof HTMLElement) focusOn(next);
  }).observe(document.body, { subtree: true, childList: true, attributes: true });
}
