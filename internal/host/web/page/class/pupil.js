// A pupil's page: join once by name, and then follow whatever the teacher starts.

/** @import { Progress } from "./phone-die.js" */
/** @import { Draft } from "./phone-league.js" */
/** @import { ClassView, Shared } from "./types.js" */
import { codeInAddress } from "../api.js";
import { button, element, input, onSubmit, show, write } from "../dom.js";
import { keepFocus } from "../focus.js";
import { showSeatingProblem, typedName, wireName } from "../name.js";
import { attempt, clearTemporaryProblems, explain, explainGone } from "../problems.js";
import { guardTaps } from "../taps.js";
import { say, wordsLoaded } from "../words.js";
import { keepAwake } from "./awake.js";
import { Link } from "./link.js";
import { drawDie, wireDie } from "./phone-die.js";
import { drawLeague, wireLeague } from "./phone-league.js";
import { drawPairs } from "./phone-pairs.js";
import { makePractice } from "./phone-practice.js";
import { drawWhatIf, wireWhatIf } from "./phone-what-if.js";
import { firstSettings } from "./sliders.js";
import { makeCountdown } from "./throws.js";
import { adoptToken, isUnanswered, loadWork, obtainToken, tokenFor, wasRemoved, whyRemoved } from "./tokens.js";

/**
 * @typedef {object} PupilPage
 * @property {Link} link
 * @property {() => void} redraw
 * @property {(shared: Shared) => void} drawCountdown
 * @property {ReturnType<typeof makePractice>} drawPractice
 * @property {Progress} progress of one die for everyone, as last drawn
 * @property {Draft} draft of the pupil's rule for the league
 * @property {ClassView} [view] the latest
 * @property {{roll: number}} [pendingHold] the request that has been sent
 * @property {{rule: string, activity: number, error?: unknown}} [trial] the rule being tried, and the server's refusal if it has a mistake
 * @property {string} [handedIn] the pupil's rule in the league, as last drawn
 * @property {string} [leavingFor] the code of the game whose page is loading
 */

const screens = ["loading", "gone", "join", "waiting", "shared", "pairs", "league", "practice", "what_if"];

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

/** @param {PupilPage} page */
function draw(page) {
  const { view } = page;
  if (!view) return;
  const { you } = view;
  write("me", you?.name ?? "");
  write("notice", noticeOf(view));
  show("leave", view.ended || (!you && !view.door_open));
  const why = whyRemoved(view.id);
  if (you) write("refused", "");
  else if (why) write("refused", wasRemoved(view.id) ? say("phone.removed") : say(why));
  // The name may be why the pupil was removed, so it is not offered again.
  if (!you && element("join").hidden && wasRemoved(view.id)) input("name").value = "";
  if (!you) {
    showScreen("join");
    write("door", view.door_open || view.ended ? "" : say("class.door_closed"));
    button("join-class").disabled = view.ended || !view.door_open;
    return;
  }
  showScreen(view.activity ?? "waiting");
  write("greeting", say("phone.greeting", { name: you.name }));
  show("look-up", !view.ended);
  if (view.shared) drawDie(page, view, view.shared, you);
  if (view.pairs) drawPairs(page, view, view.pairs, you);
  if (view.league) drawLeague(page, view, view.league, you);
  if (view.practice) page.drawPractice(view, view.practice, you);
  if (view.what_if) drawWhatIf(view, view.what_if, you);
}

/**
 * @param {PupilPage} page
 * @param {() => object} body
 */
function join({ link }, body) {
  attempt(button("join-class"), "join-problem", async () => {
    await obtainToken("pupil", `${link.path}/join`, body());
    link.connection.check();
    await link.connection.poll();
  }, showSeatingProblem);
}

/**
 * @param {PupilPage} page
 * @param {ClassView} view
 */
async function receive(page, view) {
  const { link } = page;
  if (view.id !== link.id) { // the server has corrected a mistyped code
    location.replace(`/c/${view.id}`);
    return;
  }
  page.view = view;
  clearTemporaryProblems();
  draw(page);
  if (view.you) return;
  // An earlier request to join may have worked, with only its reply lost.
  if (isUnanswered(`${link.path}/join`)) join(page, () => ({}));
  // The teacher may have brought back a pupil who was removed.
  const token = tokenFor("removed", link.id);
  if (token && (await adoptToken("pupil", link.id, token).catch(() => false))) link.connection.check();
}

async function start() {
  await wordsLoaded;
  const id = codeInAddress();
  document.title = say("classroom.title", { code: id });
  write("about", say("classroom.class", { code: id }));
  /** @type {PupilPage} */
  const page = {
    link: new Link("pupil", id, {
      state: (view) => receive(page, view),
      gone(why) {
        page.view = undefined;
        explainGone(why, "classroom.go_to_class", "/c/");
        show("leave", false);
        showScreen("gone");
      },
      refused: (why) => write("refused", explain(why)),
      online: (online) => show("offline", !online),
    }),
    redraw: () => draw(page),
    drawCountdown: makeCountdown(),
    drawPractice: makePractice(() => page),
    progress: { activity: 0, rolls: 0, score: 0 },
    draft: loadWork("pupil", id) ?? { typing: false, text: "", settings: firstSettings },
  };
  wireName();
  keepAwake();
  wireDie(page);
  wireLeague(page);
  wireWhatIf(page);
  onSubmit("join", () => join(page, () => ({ name: typedName() })));
  // Another tab may have joined.
  addEventListener("storage", (event) => event.key?.endsWith(`pupil.${id}`) && page.link.connection.check());
}

guardTaps();
keepFocus();
start();
