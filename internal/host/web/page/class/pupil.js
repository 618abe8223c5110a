// A pupil's page: join once by name, and then follow whatever the teacher starts.

/** @import { ClassView } from "./types.js" */
import { Failure } from "../api.js";
import { button, element, markBusy, show, write } from "../dom.js";
import { showSeatingProblem, typedName, wireName } from "../name.js";
import { clearProblem, explain, hostReplied } from "../problems.js";
import { guardTaps } from "../taps.js";
import { say, wordsLoaded } from "../words.js";
import { codeInAddress, Link } from "./link.js";
import { drawDie, wireDie } from "./phone-die.js";
import { drawLeague, wireLeague } from "./phone-league.js";
import { drawPairs } from "./phone-pairs.js";
import { adoptToken, isUnanswered, obtainToken, tokenFor, whyRemoved } from "./tokens.js";

const screens = ["loading", "gone", "join", "waiting", "shared", "pairs", "league"];

/** @type {Link} */
let link;
/** @type {ClassView | null} */
let view = null;
let joining = false;

/** @param {string} screen */
function showScreen(screen) {
  if (element(screen).hidden) scrollTo(0, 0);
  for (const id of screens) show(id, id === screen);
}

/** @param {ClassView} shown */
function noticeOf(shown) {
  if (shown.ended) return say("class.ended");
  return shown.paused && shown.you ? say("class.paused") : "";
}

function draw() {
  if (!view) return;
  const { you } = view;
  write("me", you?.name ?? "");
  write("notice", noticeOf(view));
  show("leave", view.ended || (!you && !view.door_open));
  const why = whyRemoved(view.id);
  if (you) write("refused", "");
  else if (why) write("refused", say(why));
  if (!you) {
    showScreen("join");
    write("door", view.door_open || view.ended ? "" : say("class.door_closed"));
    button("join-class").disabled = view.ended || !view.door_open;
    return;
  }
  showScreen(view.activity ?? "waiting");
  write("greeting", say("phone.greeting", { name: you.name }));
  show("look-up", !view.ended);
  if (view.shared) drawDie(view, view.shared, you);
  if (view.pairs) drawPairs(view, view.pairs, you);
  if (view.league) drawLeague(view, view.league, you);
}

/** @param {() => object} body */
async function join(body) {
  if (joining) return;
  joining = true;
  markBusy(button("join-class"), true);
  clearProblem("join-problem");
  try {
    await obtainToken("pupil", `${link.path}/join`, body());
    link.connection.check();
    await link.connection.poll();
  } catch (error) {
    showSeatingProblem("join-problem", error);
  }
  joining = false;
  markBusy(button("join-class"), false);
}

/** @param {ClassView} latest */
function receive(latest) {
  if (latest.id !== link.id) {
    location.replace(`/c/${latest.id}`);
    return;
  }
  view = latest;
  hostReplied();
  draw();
  // The pupil may be in the class without knowing it.
  if (!latest.you && isUnanswered(`${link.path}/join`)) join(() => ({}));
  if (!latest.you) comeBack();
}

/** The teacher may have taken a removal back. */
async function comeBack() {
  const token = tokenFor("removed", link.id);
  if (token && (await adoptToken("pupil", link.id, token).catch(() => false))) link.connection.check();
}

/** @param {unknown} why */
function drawGone(why) {
  const meant = why instanceof Failure ? why.reason.values?.code : undefined;
  view = null;
  write("gone-why", explain(why));
  show("meant", meant !== undefined);
  if (meant) write("meant", say("classroom.go_to_class", { code: meant }));
  element("meant").setAttribute("href", `/c/${meant}`);
  show("leave", false);
  showScreen("gone");
}

async function start() {
  await wordsLoaded;
  const id = codeInAddress();
  document.title = say("classroom.title", { code: id });
  write("about", say("classroom.class", { code: id }));
  link = new Link("pupil", id, {
    state: receive,
    gone: drawGone,
    refused: (why) => write("refused", explain(why)),
    online: (online) => show("offline", !online),
  });
  wireName();
  wireDie(link);
  wireLeague(link);
  element("join").addEventListener("submit", (event) => {
    event.preventDefault();
    join(() => ({ name: typedName() }));
  });
  // Another tab may have joined.
  addEventListener("storage", (event) => event.key?.endsWith(`pupil.${id}`) && link.connection.check());
}

guardTaps();
start();
