// A phone that goes to sleep misses the next throw, and counts as away.

/** Keeps the screen on while the page is shown. Browsers allow that only over HTTPS or on the host itself, and not on a low battery. */
export function keepAwake() {
  const lock = () => document.hidden || navigator.wakeLock?.request("screen").catch(() => {});
  document.addEventListener("visibilitychange", lock); // hiding the page ends the lock
  addEventListener("click", lock, { once: true }); // Safari wants a tap first
  lock();
}
