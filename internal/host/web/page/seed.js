// The rolls that follow from a seed, as in model/seed.go. The page computes them itself, so that the check does not rely on the server.

import { sha256 } from "./sha256.js";

/**
 * The largest multiple of the sides up to 256. Bytes from there on would favour the low faces.
 * @param {number} sides
 */
export const fairBytes = (sides) => 256 - (256 % sides);

/** @param {string} seed */
export const hashOf = (seed) => Array.from(sha256(seed), (byte) => byte.toString(16).padStart(2, "0")).join("");

/**
 * @param {string} seed
 * @param {number} roll from 1, over all players. A throw of two dice is two rolls.
 * @param {number} sides
 */
export function faceOf(seed, roll, sides) {
  for (let sum = sha256(`${seed}:${roll}`); ; sum = sha256(sum)) {
    const byte = sum.find((each) => each < fairBytes(sides));
    if (byte !== undefined) return (byte % sides) + 1;
  }
}
