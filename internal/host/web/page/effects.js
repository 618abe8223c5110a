// What is seen and heard at a move: flying coins, confetti and sounds. None of it says anything that the words do not.

import { button, element, make, onPress } from "./dom.js";
import { load, save } from "./storage.js";

const mostCoins = 16;
const confetti = 60;
/** How long the dice tumble, in milliseconds. It is the same in board.css. */
const throwTime = 350;

/** @type {(least: number, most: number) => number} */
const between = (least, most) => least + (most - least) * Math.random();

/** @param {Element} target */
function middleOf(target) {
  const { left, top, width, height } = target.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

/** @type {(x: number, y: number, more?: string) => Keyframe} */
const at = (x, y, more = "") => ({ transform: `translate(${x}px, ${y}px) ${more}` });

/**
 * @param {number} count
 * @param {(i: number) => {classes: string, path: Keyframe[], duration: number, delay: number}} course
 */
function fling(count, course) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches || document.hidden) return;
  for (let i = 0; i < count; i++) {
    const { classes, path, duration, delay } = course(i);
    const piece = make("i", classes);
    element("effects").append(piece);
    piece.animate(path.map((frame) => ({ opacity: 1, ...frame })), { duration, delay, easing: "ease-in" }).onfinish = () => piece.remove();
  }
}

/**
 * @param {number} points
 * @param {Element} score where they fly to
 */
export function bankCoins(points, score) {
  const [from, to] = [middleOf(element("turn-total")), middleOf(score)];
  fling(Math.min(points, mostCoins), () => ({
    classes: "coin", path: [at(from.x + between(-30, 30), from.y + between(-30, 30)), at(to.x, to.y, "scale(0.5)")], duration: 320, delay: between(0, 160),
  }));
}

/** @param {number} points */
export function scatterCoins(points) {
  const { x, y } = middleOf(element("turn-total"));
  fling(Math.min(points, mostCoins), () => {
    const across = between(-180, 180);
    return { classes: "coin", path: [at(x, y), at(x + across / 2, y - between(0, 90)), { ...at(x + across, y + 220), opacity: 0 }], duration: 700, delay: throwTime };
  });
}

export function throwConfetti() {
  fling(confetti, (i) => {
    const x = between(0, innerWidth);
    return { classes: `confetti seat${i % 6}`, path: [at(x, -20), at(x + between(-80, 80), innerHeight, `rotate(${between(-720, 720)}deg)`)], duration: between(1200, 2400), delay: between(0, 600) };
  });
}

const isMuted = () => load("muted") === "true";

/** @param {string} sound */
export function playSound(sound) {
  // A browser refuses to play before the first tap, and that does no harm.
  const play = (/** @type {string} */ name) => new Audio(new URL(`${name}.wav`, import.meta.url).href).play().catch(() => {});
  if (isMuted() || document.hidden) return;
  play(sound === "lost" ? "roll" : sound);
  if (sound === "lost") setTimeout(() => play(sound), throwTime);
}

export function wireMute() {
  const draw = () => button("mute").setAttribute("aria-pressed", String(isMuted()));
  onPress("mute", () => {
    save("muted", String(!isMuted()));
    draw();
  });
  draw();
}
