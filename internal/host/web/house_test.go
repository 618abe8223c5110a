package web

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"pig/internal/host/lobby"
	"pig/internal/learn"
	"pig/netlog/record"
)

func TestAGameWithHouseRulesIsPlayedStoredListedAndChecked(t *testing.T) {
	s := newSite(t)
	id, tokens := s.seatPrograms(`{"name":"Pink","goal":40,"sides":12,"bad":[11,2],"safe":1,"last_turn":true}`, "Teal")
	got := s.expect(200, "GET /api/games/"+id, "", "")
	for _, want := range []string{`"dice":"classic","sides":12,"bad":[2,11],"safe":1,"last_turn":true`, `"must_roll":true,"safe_left":1`} {
		if !strings.Contains(got.text, want) {
			t.Errorf("want %s in %s", want, got.text)
		}
	}
	if strings.Contains(s.expect(200, "GET /api/games", "", "").text, id) || !strings.Contains(s.expect(200, "GET /api/games?rules=all", "", "").text, id) {
		t.Error("it is not listed with ?rules=all alone")
	}
	s.playUntil(id, tokens, func(state stateJSON) bool { return state.InLastTurn })
	before := s.state(id)
	if before.Status != lobby.Playing || slices.Max(before.Scores) < 40 || before.Says.Stage.Notice.Kind != "last" {
		t.Fatalf("at the goal: %+v", before)
	}
	s.stop()
	s.start()
	s.playUntil(id, tokens, func(stateJSON) bool { return false })
	end := s.state(id)
	games := must(record.Read("", strings.NewReader(s.expect(200, "GET /api/games/"+id+"/record", "", "").text)))
	if result := must(games[0].Result()); games[0].Seed == "" || !slices.Equal(result.Scores, end.Scores) || result.Winner != *end.Winner {
		t.Errorf("the record has %+v, and the game %+v", result, end)
	}
	s.expect(200, "GET /api/games/"+id+"/review", "", "")
}

func TestImpossibleHouseRulesAreRefusedByTheirCauseOnEveryRoute(t *testing.T) {
	s := newSite(t)
	c := s.apiClass("Ada")
	for keys, code := range map[string]string{
		`"sides":0`: "setup.sides", `"sides":8,"dice":"two-dice"`: "setup.sides_of_two", `"bad":[]`: "setup.no_bad", `"bad":[7]`: "setup.bad_face",
		`"sides":2,"bad":[1,2]`: "setup.all_bad", `"dice":"big-pig","bad":[1,2]`: "setup.bad_of_two", `"safe":4`: "setup.safe",
		`"bad":2`: "refusal.list_needed", `"last_turn":1`: "refusal.boolean_needed",
	} {
		body := `{"name":"Pink",` + keys + "}"
		answers := []answer{s.expect(400, "POST /api/games", "", body), s.expect(400, "POST /api/rules", "", body), s.expect(400, "POST /api/what-if", "", body)}
		for _, route := range []string{"shared", "pairs", "league", "practice", "what-if"} {
			answers = append(answers, c.post(400, route, c.teacher, body))
		}
		for _, got := range answers {
			if got.get("code") != code || strings.Contains(got.text, "Spec") {
				t.Errorf("%s: got %s", keys, got.text)
			}
		}
	}
	s.expectKeys(c.post(400, "shared", c.teacher, `{"last_turn":true}`), "code", "shared.last_turn")
	s.expectKeys(s.expect(400, "POST /api/what-if", "", `{"goal":201}`), "code", "setup.goal")
}

func TestEveryActivityKeepsItsHouseRulesThroughARestart(t *testing.T) {
	c := newSite(t).apiClass("Ada", "Bo")
	for _, route := range []string{"shared", "pairs", "league", "practice", "what-if"} {
		c.post(200, route, c.teacher, `{"sides":10,"bad":[2,5],"safe":2}`)
		c.stop()
		c.start()
		if text := c.expect(200, "GET /api/classes/"+c.id, c.pupils[0], "").text; !strings.Contains(text, `"dice":"classic","sides":10,"bad":[2,5],"safe":2,"book"`) {
			t.Errorf("%s: got %s", route, text)
		}
	}
}

func TestGreedyPigForEveryone(t *testing.T) {
	c := newSite(t).apiClass("Ada", "Bo")
	c.post(200, "shared", c.teacher, `{"rounds":1,"real_dice":true,"bad":[2],"safe":2}`)
	c.post(200, "shared/roll", c.teacher, `{"roll":0,"faces":[2]}`)
	if view := c.view(c.pupils[0]); view.Shared.TurnTotal != 2 || !view.Shared.Saved || view.Shared.SafeLeft != 1 || view.You.MayHold {
		t.Errorf("after a safe 2: %+v, %+v", view.Shared, view.You.OwnShared)
	}
	c.post(200, "shared/roll", c.teacher, `{"roll":1,"faces":[1]}`)
	c.post(200, "shared/hold", c.pupils[0], `{"roll":2}`)
	c.post(200, "shared/roll", c.teacher, `{"roll":2,"faces":[2]}`)
	view := c.view(c.teacher)
	results := view.Shared.Results
	if view.Pupils[0].Score != 3 || view.Pupils[1].Score != 0 || fmt.Sprintf("%v %.10f %v", results.Best, results.Curve[18].Expected, results.BestToday) != "[19 20] 10.8976144117 [1 2 3]" {
		t.Errorf("got %+v and %+v", view.Pupils, results)
	}
}

func TestTheClassGuessesBeforeItSeesTheAnswer(t *testing.T) {
	c := newSite(t).apiClass("Ada", "Bo", "Cy")
	c.post(200, "what-if", c.teacher, `{"bad":[1,6]}`)
	c.post(400, "what-if/guess", c.pupils[0], `{"hold_at":0}`)
	for _, guess := range [][2]int{{0, 20}, {0, 8}, {1, 12}} {
		c.post(200, "what-if/guess", c.pupils[guess[0]], fmt.Sprintf(`{"hold_at":%d}`, guess[1]))
	}
	for _, token := range []string{"", c.teacher, c.pupils[1]} {
		if text := c.expect(200, "GET /api/classes/"+c.id, token, "").text; strings.Contains(text, `"best"`) || strings.Contains(text, `"guess":8`) {
			t.Errorf("it is told too soon: %s", text)
		}
	}
	c.post(200, "stop", c.teacher, "")
	c.post(409, "what-if/guess", c.pupils[2], `{"hold_at":7}`)
	c.stop()
	c.start()
	if view := c.view(c.pupils[1]); !slices.Equal(view.WhatIf.Best, []int{7, 8}) || *view.You.Off != 4 {
		t.Errorf("got %+v, %+v", view.WhatIf, view.You.OwnWhatIf)
	}
	if text := c.expect(200, "GET /api/classes/"+c.id+"/results.csv", c.teacher, "").text; text != "name,guess,off by\nAda,8,0\nBo,12,4\nCy,,\n" {
		t.Errorf("got %q", text)
	}
	if got := decode[learn.WhatIf](c.expect(200, "POST /api/what-if", "", `{"bad":[1,6]}`)); fmt.Sprintf("%.10f %.10f %d", got.Points, got.First, len(got.Map)) != "3.2052469136 0.5187415066 10" {
		t.Errorf("got %+v", got)
	}
}

func TestAFamilyMakesItsOwnRulesOnThePage(t *testing.T) {
	browserTest(t)
	s := newSite(t)
	b := s.visit("/")
	b.typeIn("#name", "Pink")
	b.click("#choices summary")
	b.choose("#dice", "piglet")
	b.see("#how", "Tails loses the turn total")
	b.until(`document.querySelector("#goal").value === "10"`)
	b.choose("#dice", "greedy-pig")
	b.see("#dice-about", "A 2 loses the turn total. Each turn's first 2 throws are safe.")
	b.choose("#dice", "own")
	b.choose("#die-sides", "12")
	b.click("#bad-2")
	b.see("#dice-about", "At least one number must be bad")
	b.click("#bad-8")
	b.click("#last-turn-rule")
	b.see("#dice-about", "The die has 12 sides. An 8 loses the turn total.")
	b.inspectInEnglish("home-own-rules")
	b.typeIn("#goal", "60")
	b.click("#create-game")
	id := b.gameID()
	tokens := []string{b.eval(fmt.Sprintf(`JSON.parse(localStorage["pig.seat.%s"]).token`, id)), s.expect(200, "POST /api/games/"+id+"/join", "", `{"name":"Teal"}`).get("token")}
	b.see("#throw-notice", "The next 2 throws are safe")
	s.playUntil(id, tokens, func(state stateJSON) bool { return state.Current == 0 && state.TurnTotal > 0 })
	b.see("#prompt", "The next throw is safe too")
	b.see(`#hold[aria-disabled="true"]`, "")
	b.see("#die b", "")
	b.inspect("table-safe")
	for state := s.state(id); !state.InLastTurn; state = s.state(id) { // Pink only holds, so the last turn and its long prompt are hers
		s.expect(200, "POST /api/games/"+id+"/hold", tokens[0], fmt.Sprintf(`{"move":%d}`, state.Moves))
		s.playUntil(id, tokens, func(state stateJSON) bool { return state.Current == 0 })
	}
	b.see("#throw-notice", "Last turn: beat")
	b.see("#prompt", "Your last turn!")
	b.inspect("table-last-turn")
	s.playUntil(id, tokens, func(stateJSON) bool { return false })
	b.click("#check-dice")
	b.see("#dice-verdict", "The dice were fair.")

	id, tokens = s.seatPrograms(`{"name":"Pink","sides":2,"bad":[2]}`, "Teal")
	b.keepTicket(id, 0, tokens[0])
	s.playUntil(id, tokens, func(state stateJSON) bool { return state.Current == 0 && state.TurnTotal == 2 })
	b.open(gamePath + id)
	b.see("#prompt", "risk tails")
	b.see(`#die [aria-label="heads"]`, "")
	b.inspect("table-piglet")
}

func TestAClassInventsARuleGuessesAndPlaysIt(t *testing.T) {
	browserTest(t)
	c := newSite(t).classroom(likeNames[:12]...)
	ada := c.phone("Ada")
	c.next("Choose what to do next")
	c.wall.click("#choose-pairs")
	c.wall.choose("#dice", "own")
	c.wall.choose("#die-sides", "20")
	c.wall.see("#dice-about", "20 sides")
	c.wall.fitProjector("own rules for pairs", 1024, 768)
	c.wall.photograph("wall-own-pairs-1024", chromedp.FullScreenshot(100), "light")
	c.wall.click("#choose-what_if")
	c.wall.choose("#dice", "own")
	c.wall.choose("#die-sides", "12")
	c.wall.click("#bad-12")
	c.wall.choose("#safe", "2")
	c.wall.see("#dice-about", "A 1 or a 12 loses")
	c.next("Let the class guess")
	c.wall.see("#board", "even a 1 or a 12 adds")
	ada.typeIn("#guess", "32")
	ada.click("#send-guess")
	ada.see("#guess-news", "Your guess is 32.")
	ada.inspect("phone-guess")
	for i, token := range c.pupils[1:] {
		c.post(200, "what-if/guess", token, fmt.Sprintf(`{"hold_at":%d}`, 10+5*(i%4)+20*(i/10)*i))
	}
	c.wall.see("#note", "12 of 13")
	c.project("wall-guessing")
	c.next("Show the answer")
	c.next("Yes")
	c.wall.see("#title", "The best total to hold at is 33.")
	c.wall.see("#note", "The nearest guess: Ada.")
	ada.see("#guess-news", "You guessed 32, which is 1 off.")
	c.project("wall-guesses")
	c.next("Change the rules")
	c.wall.see("#figures", "33")
	c.wall.inspect("wall-what-if")
	c.project("wall-what-if")
	c.wall.choose("#dice", "greedy-pig")
	c.wall.see("#figures", "19 or 20")
	c.wall.see("#figures", "54.6%")
	c.wall.choose("#dice", "own")
	c.wall.choose("#die-sides", "12")

	c.wall.eval("document.activeElement.blur()")
	c.next("Choose what to do next")
	c.wall.click("#choose-shared")
	c.wall.see("#dice-about", "The die has 12 sides. A 2 loses")
	c.wall.click("#real-dice")
	c.next("Start one die")
	c.wall.see("#news", "stand up!")
	c.wall.press("2")
	c.next("Use this throw: 2")
	ada.see("#news", "That throw was safe! The next throw is safe.")
	c.project("wall-safe-throw")
	ada.inspect("phone-safe-throw")
	c.wall.press("12")
	c.next("Use this throw: 12")
	ada.see("#hold", "bank 14")
	c.throw("2")
	ada.see("#news", "A 2! You lost this round's 14 points.")
	c.wall.see("#news", "A 2! Whoever")
}

func TestTheSlidersFitTheGoalAndBankItUnderALastTurn(t *testing.T) {
	browserTest(t)
	c := newSite(t).classroom()
	ada := c.phone("Ada")
	c.post(200, "league", c.teacher, `{"goal":8,"last_turn":true}`)
	ada.see("#says-total", "Hold at 8 points.")
	ada.eval(`document.querySelectorAll("#slide-finish").forEach(e => (e.value = 3, e.dispatchEvent(new Event("input"))))`)
	ada.see("#built", "turn >= 8 and goal - max(me, opp) > 3 or me + turn >= goal")
	ada.click("#hand-in")
	ada.see("#entry", "Your rule is in.")
	c.post(200, "stop", c.teacher, "")
	c.wall.see("#board", "Roll on for the win when anyone is within 3")
}

func TestEachChoiceFollowsTheLatestRulesAndACoinIsCalledACoin(t *testing.T) {
	browserTest(t)
	c := newSite(t).classroom("Ada")
	c.next("Choose what to do next")
	c.wall.click("#choose-what_if")
	c.wall.typeIn("#goal", "50")
	c.wall.choose("#dice", "greedy-pig")
	c.wall.see("#dice-about", "A 2 loses")
	c.post(200, "shared", c.teacher, `{"rounds":1,"real_dice":true,"sides":2,"bad":[2]}`)
	c.throw("1")
	c.throw("2")
	for _, slide := range []string{"Show all the scores", "best to hold", "won today", "coin was fair"} {
		c.next(slide)
	}
	c.wall.see("#board", "headstails")
	c.project("wall-coin")
	c.next("Choose what to do next")
	c.wall.click("#choose-what_if")
	c.wall.see("#dice-about", "Flip a coin.")
	c.wall.until(`document.querySelector("#goal").value === "10"`)
}
