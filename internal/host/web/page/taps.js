// The one guard on every button and link: a tap counts only for the control that it was aimed at.
// So a double tap is one press, and nothing that has just come under a finger takes its tap.

const controls = "button, a, summary";
/** How long a place stays another control's after that one has moved or gone, in milliseconds. */
const settling = 1000;
const doubleClick = 500;
const doubleTap = 300;
const handover = "pig-last-tap";

/** @typedef {{left: number, top: number, right: number, bottom: number}} Place */

/** @type {Map<Element, Place>} */
let places = new Map();
/** @type {{control: Element | null, place: Place, at: number}[]} */
let vacated = [];
/** @type {{control: Element, at: number} | null} */
let lastTap = null;

/**
 * @param {Place} place
 * @param {MouseEvent} tap
 */
const covers = (place, { clientX: x, clientY: y }) => place.left <= x && x <= place.right && place.top <= y && y <= place.bottom;

/** @param {{at: number}} event */
const isRecent = ({ at }) => Math.abs(Date.now() - at) < settling;

function measure() {
  places = new Map();
  for (const control of document.querySelectorAll(controls)) {
    const { left, top, right, bottom } = control.getBoundingClientRect();
    const folded = control.closest("details:not([open]) > :not(summary)");
    if (right > left && bottom > 0 && top < innerHeight && !folded) places.set(control, { left, top, right, bottom });
  }
}

function noteChanges() {
  const before = places;
  measure();
  vacated = vacated.filter(isRecent);
  for (const [control, place] of before) {
    if (JSON.stringify(place) !== JSON.stringify(places.get(control))) vacated.push({ control, place, at: Date.now() });
  }
}

/**
 * Not every phone counts its taps, so those are timed.
 * @param {Element} control
 * @param {MouseEvent} tap
 */
function isDouble(control, tap) {
  if (lastTap?.control !== control) return false;
  const since = Date.now() - lastTap.at;
  return (tap.detail > 1 && since < doubleClick) || (matchMedia("(pointer: coarse)").matches && since < doubleTap);
}

/** @param {MouseEvent} tap */
function judge(tap) {
  const control = tap.target instanceof Element ? tap.target.closest(controls) : null;
  if (!control || tap.detail === 0) return; // a key press has no place
  const misaimed = vacated.some((old) => old.control !== control && isRecent(old) && covers(old.place, tap));
  if (misaimed || isDouble(control, tap)) {
    tap.preventDefault();
    tap.stopPropagation();
  } else {
    lastTap = { control, at: Date.now() };
  }
  if (misaimed) control.animate?.({ opacity: [1, 0.4, 1] }, 300);
}

// The finger that led to another page is still over the place that it tapped.
function leavePage() {
  const place = lastTap && places.get(lastTap.control);
  const recent = vacated.filter((old) => old.control === lastTap?.control && isRecent(old)).map((old) => old.place);
  try {
    sessionStorage.setItem(handover, JSON.stringify({ places: place ? [place, ...recent] : recent, at: Date.now() }));
  } catch {
    // A browser that blocks storage cannot hold a seat either.
  }
}

function enterPage() {
  try {
    /** @type {{places: Place[], at: number}} */
    const left = JSON.parse(sessionStorage.getItem(handover) ?? "");
    vacated = left.places.map((place) => ({ control: null, place, at: left.at }));
  } catch {
    // No page of Pig's came before this one.
  }
  measure();
}

export function guardTaps() {
  enterPage();
  addEventListener("click", judge, true);
  new MutationObserver(noteChanges).observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true });
  // What the player moves is no surprise to them.
  addEventListener("scroll", measure, { capture: true, passive: true });
  addEventListener("resize", measure);
  addEventListener("pagehide", leavePage);
  addEventListener("pageshow", (event) => event.persisted && enterPage());
}
