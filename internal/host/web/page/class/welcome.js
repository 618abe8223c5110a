// How to join: the address, the code, the QR code, and who has come.

/** @import { Lobby } from "../types.js" */
/** @import { TeacherPage } from "./teacher.js" */
/** @import { ClassView, Slide } from "./types.js" */
import { isOwnDevice, qrOf, sharedOrigin } from "../api.js";
import { element, fill, make, setClasses, show, write } from "../dom.js";
import { nameLine } from "../shorten.js";
import { say } from "../words.js";
import { mostRows } from "./tables.js";

/**
 * A line may break before the port or the code, and never inside them.
 * @param {URL} url
 */
function addressParts(url) {
  const host = url.protocol === "http:" ? url.hostname : `${url.protocol}//${url.hostname}`;
  return [make("span", "", host), make("span", "whole", url.port && `:${url.port}`), make("span", "whole", url.pathname)];
}

/**
 * @param {ClassView} view
 * @param {Lobby} lobby
 */
export function drawAddress(view, lobby) {
  const url = new URL(`/${view.id}`, sharedOrigin(lobby));
  for (const id of ["address", "small-address"]) fill(id, url, () => addressParts(url));
  element("address").style.setProperty("--letters", String(element("address").textContent?.length));
  if (element("qr").getAttribute("src") !== qrOf(url.href)) element("qr").setAttribute("src", qrOf(url.href));
  write("class-code", view.id);
  show("unreachable", isOwnDevice(url.hostname));
  show("latecomers", view.door_open && !view.ended);
  show("door-closed", !view.door_open && !view.ended);
}

/**
 * @param {TeacherPage} page
 * @param {ClassView} view
 * @returns {Slide}
 */
export function welcomeSlide({ otherClass }, view) {
  const pupils = view.pupils ?? [];
  const latest = pupils.slice(-mostRows).map(({ name, away }) => ({ name, away }));
  return {
    id: "welcome",
    section: "welcome",
    label: say("wall.show_code"),
    title: say(view.door_open ? "wall.how_to_join" : "wall.door_is_closed"),
    draw() {
      write("joined", pupils.length > 0 ? say("wall.joined", { count: pupils.length }) : say("wall.nobody_yet"));
      setClasses(element("names"), "names", { few: latest.length <= 14, many: latest.length > 33 });
      fill("names", latest, () => latest.map(({ name, away }) => make("li", away ? "away" : "", nameLine(name))));
      // A teacher who closed the browser by mistake is likely to start a new class, so the old one is offered here.
      show("earlier", otherClass !== undefined && pupils.length === 0);
      if (!otherClass) return;
      write("earlier", say("wall.earlier", { code: otherClass.id, count: otherClass.pupils?.length ?? 0 }));
      element("earlier").setAttribute("href", `/class/${otherClass.id}`);
    },
  };
}
