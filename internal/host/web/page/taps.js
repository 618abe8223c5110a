// Guards every button and link against taps that were not meant for it: the second
// half of a double tap, and a tap on a control that has only just come under the finger.

const controls = "button, a, summary";
/** For how many milliseconds after a control has moved or gone, taps on others in its old place are ignored. */
const guardTime = 1000;
const doubleClick = 500;
const doubleTap = 300;
const storageKey = "pig-last-tap";

/** @typedef {{left: number, top: number, right: number, bottom: number}} Place */

/**
 * @param {Place} place
 * @param {MouseEvent} tap
 */
const covers = (place, { clientX: x, clientY: y }) => place.left <= x && x <= place.right && place.top <= y && y <= place.bottom;

/** @param {{at: number}} event */
const isRecent = ({ at }) => Math.abs(Date.now() - at) < guardTime;

function visiblePlaces() {
  /** @type {Map<Element, Place>} */
  const places = new Map();
  for (const control of document.querySelectorAll(controls)) {
    const { left, top, right, bottom } = control.getBoundingClientRect();
    const folded = control.closest("details:not([open]) > :not(summary)");
    if (right > left && bottom > 0 && top < innerHeight && !folded) places.set(control, { left, top, right, bottom });
  }
  return places;
}

export function guardTaps() {
  /** @type {Map<Element, Place>} */
  let places;
  /** @type {{control: Element | null, place: Place, at: number}[]} Where controls were until recently. */
  let oldPlaces = [];
  /** @type {{control: Element, at: number} | null} */
  let lastTap = null;

  function measure() {
    places = visiblePlaces();
  }

  function noteChanges() {
    const before = places;
    measure();
    oldPlaces = oldPlaces.filter(isRecent);
    for (const [control, place] of before) {
      if (JSON.stringify(place) !== JSON.stringify(places.get(control))) oldPlaces.push({ control, place, at: Date.now() });
    }
  }

  /** @param {MouseEvent} tap */
  function filterTap(tap) {
    const control = tap.target instanceof Element ? tap.target.closest(controls) : null;
    if (!control || tap.detail === 0) return; // a click made by the keyboard
    const misaimed = oldPlaces.some((old) => old.control !== control && isRecent(old) && covers(old.place, tap));
    // A control that "repeats" is meant to be pressed twice, as for a double of two dice.
    const since = lastTap?.control === control && !control.hasAttribute("data-repeats") ? Date.now() - lastTap.at : Infinity;
    // Some phones give every tap a click count of 1, so on a touch screen the time alone decides.
    const double = (tap.detail > 1 && since < doubleClick) || (matchMedia("(pointer: coarse)").matches && since < doubleTap);
    if (misaimed || double) {
      tap.preventDefault();
      tap.stopPropagation();
    } else {
      lastTap = { control, at: Date.now() };
    }
    if (misaimed) control.animate?.({ opacity: [1, 0.4, 1] }, 300);
  }

  // The second half of a double tap may land on the next page, so that page is told where the first half was.
  function leavePage() {
    const place = lastTap && places.get(lastTap.control);
    const recent = oldPlaces.filter((old) => old.control === lastTap?.control && isRecent(old)).map((old) => old.place);
    try {
      sessionStorage.setItem(storageKey, JSON.stringify({ places: place ? [place, ...recent] : recent, at: Date.now() }));
    } catch {
      // A browser that blocks storage cannot join a game anyway.
    }
  }

  function enterPage() {
    try {
      /** @type {{places: Place[], at: number}} */
      const left = JSON.parse(sessionStorage.getItem(storageKey) ?? "");
      oldPlaces = left.places.map((place) => ({ control: null, place, at: left.at }));
    } catch {
      // This is the tab's first page.
    }
    measure();
  }

  enterPage();
  addEventListener("click", filterTap, true);
  new MutationObserver(noteChanges).observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true });
  // The player expects controls to move when they scroll or resize, so that blocks no tap.
  addEventListener("scroll", measure, { capture: true, passive: true });
  addEventListener("resize", measure);
  addEventListener("pagehide", leavePage);
  addEventListener("pageshow", (event) => event.persisted && enterPage());
}
