// The choice of rules, on the front page and on the wall: one of the named sets, or else rule by rule. The server says what comes of it.

/** @import { Described, Lobby, Spec } from "./types.js" */
import { isTemporary, send } from "./api.js";
import { aboutOf, specOf } from "./dice.js";
import { element, input, make, select, setOptions, show, write } from "./dom.js";
import { explain } from "./problems.js";
import { say, sayMessage } from "./words.js";

/** @typedef {{set: string, spec: Spec}} ChosenRules */

const own = "own";
const usualSides = 6;

/** @type {(least: number, most: number) => number[]} */
const range = (least, most) => Array.from({ length: most - least + 1 }, (_, i) => least + i);
/** @type {(least: number, most: number) => [string, string][]} */
const numberOptions = (least, most) => range(least, most).map((number) => [String(number), String(number)]);

/**
 * The named set that has these rules, or else Make your own.
 * @param {Lobby} lobby
 * @param {Spec} spec
 * @returns {ChosenRules}
 */
export const rulesChoice = (lobby, spec) => ({ spec, set: lobby.rule_sets.find((set) => JSON.stringify(specOf(set)) === JSON.stringify(spec))?.id ?? own });

export class RulesForm {
  /**
   * @param {Lobby} lobby
   * @param {(chosen: ChosenRules, goal?: number) => void} changed is also told a new set's usual goal, if that differs from the last set's
   * @param {() => void} redraw is called when the server has described some rules
   */
  constructor(lobby, changed, redraw) {
    this.lobby = lobby;
    this.redraw = redraw;
    /** @type {Map<string, Described | string | null>} By request: the reply, why there is none, or null while it is awaited. */
    this.replies = new Map(lobby.rule_sets.map((set) => [JSON.stringify(specOf(set)), set]));
    /** @type {Described} The latest rules that could be played. */
    this.described = lobby.rule_sets[0];
    this.chosen = rulesChoice(lobby, specOf(this.described));
    /** That of the named set that was chosen last. */
    this.usualGoal = lobby.goal.default;
    setOptions(select("dice"), [...lobby.rule_sets.map(({ id, name }) => /** @type {[string, string]} */ ([id, sayMessage(name)])), [own, say("rules.make_own")]], this.chosen.set);
    setOptions(select("kind"), lobby.dice.map(({ id, name }) => [id, sayMessage(name)]), lobby.dice[0].id);
    setOptions(select("die-sides"), numberOptions(lobby.sides.min, lobby.sides.max), String(usualSides));
    setOptions(select("safe"), numberOptions(0, lobby.max_safe), "0");
    element("bad").append(...range(1, lobby.sides.max).map((face) => (
      make("label", "", Object.assign(document.createElement("input"), { type: "checkbox", id: `bad-${face}`, value: String(face) }), make("span", "", String(face))))));
    element("rules-form").addEventListener("change", ({ target }) => {
      const before = this.setOf(this.chosen)?.goal ?? this.usualGoal;
      this.chosen = this.read(/** @type {HTMLInputElement} */ (target));
      this.usualGoal = this.setOf(this.chosen)?.goal ?? before;
      changed(this.chosen, this.usualGoal === before ? undefined : this.usualGoal);
    });
  }

  /** @param {ChosenRules} chosen */
  setOf(chosen) {
    return this.lobby.rule_sets.find(({ id }) => id === chosen.set);
  }

  /** @param {string | undefined} kind */
  hasTwoDice(kind) {
    return (this.lobby.dice.find(({ id }) => id === kind)?.count ?? 1) > 1;
  }

  /**
   * Make your own starts from the rules that were on show. Other dice keep as many of the bad numbers as they can have, or else have the 1.
   * @param {HTMLInputElement} changed
   * @returns {ChosenRules}
   */
  read(changed) {
    const set = this.setOf({ ...this.chosen, set: select("dice").value });
    if (set) return { set: set.id, spec: specOf(set) };
    const dice = select("kind").value;
    const sides = this.hasTwoDice(dice) ? usualSides : Number(select("die-sides").value);
    let bad = range(1, sides).filter((face) => input(`bad-${face}`).checked);
    const flipped = changed.id.startsWith("bad-");
    if (bad.length === 0 && !flipped) bad = [1];
    if (this.hasTwoDice(dice)) bad = flipped ? [Number(changed.value)] : bad.slice(0, 1);
    return { set: own, spec: { dice, sides, bad, safe: Number(select("safe").value), last_turn: input("last-turn-rule").checked } };
  }

  /**
   * Shows some rules, and says what they mean or why they cannot be played.
   * @param {ChosenRules} chosen
   * @param {boolean} [offersLastTurn]
   */
  draw(chosen, offersLastTurn = true) {
    this.chosen = chosen;
    const { dice = "", sides = usualSides, bad = [1], safe = 0, last_turn: lastTurn = false } = chosen.spec;
    for (const [id, value] of Object.entries({ "dice": chosen.set, "kind": dice, "die-sides": String(sides), "safe": String(safe) })) {
      if (select(id).value !== value) select(id).value = value;
    }
    for (const face of range(1, this.lobby.sides.max)) {
      input(`bad-${face}`).checked = bad.includes(face);
      input(`bad-${face}`).parentElement?.toggleAttribute("hidden", face > sides);
    }
    input("last-turn-rule").checked = lastTurn;
    show("own-rules", chosen.set === own);
    show("sides-part", !this.hasTwoDice(dice));
    show("last-turn-part", offersLastTurn);

    const reply = this.describe(chosen.spec);
    if (reply && typeof reply === "object") this.described = reply;
    write("dice-about", typeof reply === "string" ? reply : aboutOf(this.described));
    element("dice-about").classList.toggle("refused", typeof reply === "string");
  }

  /** @param {Spec} body */
  describe(body) {
    const key = JSON.stringify(body);
    if (!this.replies.has(key)) {
      this.replies.set(key, null);
      send("rules", { body }).catch((error) => {
        if (isTemporary(error)) setTimeout(() => this.replies.delete(key) && this.redraw(), 2000);
        return explain(error);
      }).then((/** @type {Described | string} */ reply) => {
        this.replies.set(key, reply);
        this.redraw();
      });
    }
    return this.replies.get(key);
  }
}
