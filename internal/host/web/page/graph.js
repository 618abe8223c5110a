/** @import { Review, Seat } from "./types.js" */
import { shape } from "./dom.js";
import { say } from "./words.js";

/**
 * The outline of the area in which one player leads. It touches the 50% line exactly where the graph crosses it.
 * @param {number[]} heights
 * @param {(height: number, even: number) => number} clamp
 */
function lead(heights, clamp) {
  const points = heights.map((y, x) => {
    const before = heights[x - 1] ?? y;
    const crossing = (before - 50) * (y - 50) < 0 ? `L${x - (y - 50) / (y - before)} 50` : "";
    return `${crossing}L${x} ${clamp(y, 50)}`;
  });
  return `M0 50${points.join("")}V50Z`;
}

/**
 * A seat's chance of winning over the moves. The graph is stretched to fit, which
 * would distort circles, so its dots are very short lines with round ends.
 * @param {Review} review
 * @param {Seat} seat
 */
export function graphOf(review, seat) {
  const heights = [review.start, ...review.moves.map((move) => move.chance)].map((chance) => 100 * (seat === 0 ? 1 - chance : chance));
  const width = review.moves.length;
  const cursor = shape("path", { class: "cursor" });
  const svg = shape("svg", { viewBox: `0 0 ${width} 100`, preserveAspectRatio: "none", role: "img", "aria-label": say("recap.graph") });
  svg.append(
    shape("path", { class: `area seat${seat}`, d: lead(heights, Math.min) }),
    shape("path", { class: `area seat${1 - seat}`, d: lead(heights, Math.max) }),
    shape("path", { class: "even", d: `M0 50H${width}` }),
    cursor,
    shape("path", { class: "chance", d: `M${heights.map((y, x) => `${x} ${y}`).join("L")}` }),
  );
  review.moves.forEach((move, i) => {
    const whose = move.player === seat ? "own" : "other";
    if (move.grade !== "fine") svg.append(shape("path", { class: `error ${whose} ${move.grade}`, d: `M${i + 1} ${heights[i + 1]}v0.01` }));
  });
  /** @param {number} moves */
  const pointAt = (moves) => cursor.setAttribute("d", `M${moves} 0V100`);
  return { svg, pointAt };
}
