// The menu's list of pupils: renaming, removing, bringing back, and merging two entries.

/** @import { Link } from "./link.js" */
/** @import { ClassView, Named, Pupil, Removal } from "./types.js" */
import { refusal } from "../api.js";
import { fill, input, make, show, write } from "../dom.js";
import { attempt } from "../problems.js";
import { nameLine } from "../shorten.js";
import { say } from "../words.js";
import { ask, radioFields } from "./ask.js";
import { actionButton } from "./parts.js";

/**
 * @param {Link} link
 * @param {Named} chosen
 */
function askToRemove(link, { pupil, name }) {
  const pupils = link.connection.latest?.pupils ?? [];
  const others = pupils.find((row) => row.pupil === pupil)?.same_device ?? 0;
  const later = pupils.filter((row) => row.pupil > pupil).length;
  /** @type {[string, string][]} */
  const choices = [["", say("wall.only_this", { name })]];
  if (others > 0) choices.push(["device", say("wall.whole_device", { name, count: others })]);
  if (later > 1) choices.push(["after", say("wall.all_after", { name, count: later })]);
  const radios = radioFields(choices);
  const fields = choices.length > 1 ? radios.fields : [];
  const remove = () => link.post("remove", { pupil, who: radios.chosen() });
  ask(fields.length > 0 ? say("wall.remove_whom") : say("wall.really_remove", { name }), say("wall.remove"), remove, { fields: [...fields, make("p", "muted small", say("wall.can_restore"))] });
}

/**
 * @param {Link} link
 * @param {Pupil[]} pupils
 */
export function askToMerge(link, pupils) {
  const [first, second] = [document.createElement("select"), document.createElement("select")];
  for (const list of [first, second]) list.append(new Option("", ""), ...pupils.map(({ pupil, name }) => new Option(name, String(pupil))));
  const merge = () => (first.value && second.value ? link.post("merge", { pupil: Number(second.value), into: Number(first.value) }) : Promise.reject(refusal("class.same_pupil")));
  const fields = [make("label", "", say("wall.first_entry"), first), make("label", "", say("wall.second_entry"), second), make("p", "muted small", say("wall.merge_means"))];
  ask(say("wall.merge_which"), say("wall.merge_now"), merge, { fields });
}

/**
 * @param {Link} link
 * @param {Named} row
 */
function pupilRow(link, { pupil, name }) {
  const rename = actionButton("quiet", say("wall.rename"), () => ask(say("wall.new_name", { name }), say("wall.rename"), () => link.post("rename", { pupil, name: input("ask-name").value }), { name }));
  const remove = actionButton("quiet", say("wall.remove"), () => askToRemove(link, { pupil, name }));
  rename.setAttribute("aria-label", say("wall.rename_pupil", { name }));
  remove.setAttribute("aria-label", say("wall.remove_pupil", { name }));
  const row = make("li", "row", nameLine(name), rename, remove);
  row.dataset.pupil = String(pupil);
  return row;
}

/**
 * @param {Link} link
 * @param {Removal} removed
 */
function removalRow(link, { removal, count, pupils: [{ name }] }) {
  const who = count === 1 ? name : say("wall.and_others", { name, count: count - 1 });
  const restore = actionButton("quiet", say("wall.restore"), (control) => attempt(control, "menu-problem", () => link.post("restore", { removal })));
  restore.setAttribute("aria-label", say("wall.restore_pupil", { name: who }));
  return make("li", "row", nameLine(who), restore);
}

/**
 * @param {Link} link
 * @param {ClassView} view
 */
export function drawPupilList(link, { pupils = [], removed = [], ended }) {
  const named = ended ? [] : pupils.map(({ pupil, name }) => ({ pupil, name }));
  write("pupil-count", say("wall.pupils", { count: pupils.length }));
  fill("pupils", named, () => named.map((row) => pupilRow(link, row)));
  show("pupils-part", pupils.length > 0);
  show("merge", pupils.length > 1);
  write("removed-count", say("wall.removed", { count: removed.reduce((sum, { count }) => sum + count, 0) }));
  fill("removed", removed, () => removed.map((removal) => removalRow(link, removal)));
  show("removed-part", removed.length > 0);
}
