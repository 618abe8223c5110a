// The rolls that follow from a seed, as in model/seed.go. The page computes them itself, so that the check does not rely on the server.

import { sha256 } from "./sha256.js";

/** The largest multiple of six in a byte: higher bytes would favour 1 to 4. */
const fairBytes = 252;

/** @param {string} seed */
export const hashOf = (seed) => Array.from(sha256(seed), (byte) => byte.toString(16).padStart(2, "0")).join("");

/**
 * @param {string} seed
 * @param {number} roll from 1, over all players. A throw of two dice is two rolls.
 */
export function faceOf(seed, roll) {
  for (let sum = sha256(`${seed}:${roll}`); ; sum = sha256(sum)) {
    const byte = sum.find((each) => each < fairBytes);
    if (byte !== undefined) return (byte % 6) + 1;
  }
}
