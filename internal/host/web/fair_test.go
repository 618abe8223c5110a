package web

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"pig/model"
)

func TestThePageRollsWhatTheSeedRolls(t *testing.T) {
	browserTest(t)
	b := newSite(t).visit("/")
	b.eval(`import("/page/seed.js").then(module => window.seed = module)`)
	b.until(`!crypto.subtle && !!window.seed`)
	want := map[string]string{
		`seed.hashOf("oink")`: "1cba0a8cbda7ed5f7a66e753de4062c4974965b5db0b3c127c7a17864936a2c3",
		`Array.from({length: 12}, (_, i) => seed.faceOf("oink", i + 1, 6)).join(" ")`: "1 4 6 4 1 3 1 2 2 3 4 1",
		`seed.faceOf("s85", 1, 6)`: "2", // its first byte is too high
	}
	var hashes, faces strings.Builder
	for length := range 200 { // past each length at which the padding takes another block
		fmt.Fprintf(&hashes, "%x", sha256.Sum256([]byte("🐷"+strings.Repeat("x", length))))
	}
	for roll := range 2000 {
		fmt.Fprint(&faces, model.Seed("oink").Face(roll+1, 2+roll%19))
	}
	want[`Array.from({length: 200}, (_, i) => seed.hashOf("🐷" + "x".repeat(i))).join("")`] = hashes.String()
	want[`Array.from({length: 2000}, (_, i) => seed.faceOf("oink", i + 1, 2 + i % 19)).join("")`] = faces.String()
	for script, value := range want {
		if got := b.eval(script); got != value {
			t.Errorf("%s is %.80s, want %.80s", script, got, value)
		}
	}
}

func TestOneButtonChecksEveryDieWithoutTheServer(t *testing.T) {
	browserTest(t)
	s := newSite(t)
	id, tokens := s.seatPrograms(`{"name":"Ann","goal":200,"dice":"two-dice","seats":3}`, "Bo", "Cy")
	s.playUntil(id, tokens, func(state stateJSON) bool { return state.TurnTotal > 0 })
	s.expect(200, "POST /api/games/"+id+"/resign", tokens[s.state(id).Current], "") // the dice of half a turn count too
	s.playUntil(id, tokens, func(stateJSON) bool { return false })
	var all struct{ Turns []turnJSON }
	if err := json.Unmarshal([]byte(s.expect(200, "GET /api/games/"+id+"/turns", "", "").text), &all); err != nil {
		t.Fatal(err)
	}
	rolls := 0
	for _, turn := range all.Turns {
		rolls += len(turn.Faces)
	}

	b := s.visit("/g/" + id)
	b.until(fmt.Sprintf(`document.querySelectorAll("#turns .die").length === %d`, rolls))
	b.see("#standings", "1st")
	s.stop()
	b.click("#check-dice")
	b.see("#dice-verdict", "The rolls fit the seed. But this device did not see the fingerprint before the game ended")
}

func TestTheCheckVouchesOnlyForWhatCameAfterTheFingerprint(t *testing.T) {
	browserTest(t)
	s := newSite(t, withGame("GAME1", 1, ""))
	pink := s.sitAt("GAME1", 0)
	pink.see("#prompt", "Teal")
	s.expect(200, "POST /api/games/GAME1/roll", "teal", `{"move":0}`)
	teal := s.sitAt("GAME1", 1)
	teal.see("#prompt", "Pink")
	s.playOut("GAME1", [2]int{20, 20})
	pink.do(chromedp.Reload())
	pink.click("#check-dice")
	pink.see("#dice-verdict", "The dice were fair. This device checked all")
	teal.click("#check-dice")
	teal.see("#dice-verdict", "fair after move 1,")
}

func TestTheCheckPassesNoGameWhoseTurnsFailedToLoad(t *testing.T) {
	browserTest(t)
	s := newSite(t, withGame("GAME1", 1, ""))
	pink := s.sitAt("GAME1", 0)
	pink.see("#prompt", "Teal")
	s.playOut("GAME1", [2]int{20, 20})
	must(chromedp.Call(pink.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: `{
		const real = fetch;
		window.fetch = (url, options) => !window.mended && url.endsWith("/turns") ? new Response("{}", {status: 500}) : real(url, options);
	}`}))
	pink.do(chromedp.Reload())
	pink.click("#check-dice")
	pink.see("#dice-verdict", "have not been checked")
	pink.eval("window.mended = true")
	pink.click("#check-dice")
	pink.see("#dice-verdict", "The dice were fair.")
}

// reloadDeceived has the page read each reply with some texts replaced, given in pairs, as if the host were cheating.
func (b *tab) reloadDeceived(pairs ...string) {
	b.t.Helper()
	must(chromedp.Call(b.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: fmt.Sprintf(`{
		const [parse, json, pairs] = [JSON.parse, Response.prototype.json, %s];
		JSON.parse = text => parse(!String(text).includes('"faces"') ? text : pairs.reduce((all, old, i) => i %% 2 ? all : all.replaceAll(old, pairs[i + 1]), text));
		Response.prototype.json = async function () { return JSON.parse(JSON.stringify(await json.call(this))) };
	}`, must(json.Marshal(pairs)))}))
	b.do(chromedp.Reload())
}

func TestTheCheckFindsAChangedRollOrSeed(t *testing.T) {
	browserTest(t)
	s := newSite(t, withGame("GAME1", 1, "1 4641 31 223"))
	pink, teal := s.sitAt("GAME1", 0), s.sitAt("GAME1", 1)
	pink.lacks("#check-dice", "")
	s.playOut("GAME1", [2]int{20, 20})

	pink.reloadDeceived("[4,6,4,1]", "[4,6,5,1]")
	pink.click("#check-dice")
	pink.see("#dice-verdict.unfair", "Roll number 4 was a 5, but it should have been a 4.")

	// This seed and hash fit each other, but not what was shown during the game.
	teal.reloadDeceived(`"oink"`, `"s85"`, model.Seed("oink").Hash(), model.Seed("s85").Hash())
	teal.click("#check-dice")
	teal.see("#dice-verdict.unfair", "The seed does not fit")
}
