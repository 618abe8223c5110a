package web

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/accessibility"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"pig/model"
)

// reading is what Chromium's accessibility tree gives a screen reader.
type reading struct {
	// focus is the focused node's role and text, and log the text of the live log.
	focus, log string
}

func (b *tab) read() (r reading) {
	nodes := must(chromedp.Call(b.ctx, accessibility.GetFullAXTree, accessibility.GetFullAXTreeParams{})).Nodes
	byID := map[accessibility.NodeID]*accessibility.Node{}
	for _, node := range nodes {
		byID[node.NodeID] = node
	}
	valueOf := func(value *accessibility.Value) (text string) {
		if value != nil {
			_ = json.Unmarshal(value.Value, &text) // any other value has no text
		}
		return text
	}
	var textOf func(*accessibility.Node) string
	textOf = func(node *accessibility.Node) (text string) {
		if valueOf(node.Role) == "StaticText" {
			return valueOf(node.Name) + " "
		}
		for _, child := range node.ChildIDs {
			text += textOf(byID[child])
		}
		return text
	}
	for _, node := range nodes {
		role := valueOf(node.Role)
		if role == "log" {
			r.log = textOf(node)
		}
		for _, property := range node.Properties {
			if property.Name == "focused" && string(property.Value.Value) == "true" && role != "RootWebArea" {
				r.focus = role + ": " + textOf(node)
			}
		}
	}
	return r
}

func (b *tab) hear(part func(reading) string, want string) {
	b.t.Helper()
	eventually(b.t, "a screen reader gets "+want, func() bool { return strings.Contains(part(b.read()), want) })
}

func focus(r reading) string { return r.focus }
func said(r reading) string  { return r.log }

// watchFocus has the test fail if the focus is on the body whenever the page has finished a change.
func (b *tab) watchFocus() {
	b.eval(`new MutationObserver(() => setTimeout(() => {
		const e = document.activeElement;
		if (e === document.body || !e.checkVisibility() || e.disabled) console.error("the focus is lost, at " + (e.id || e.tagName));
	})).observe(document.body, {subtree: true, childList: true, attributes: true})`)
}

func TestAGameIsPlayedToItsVerdictByKeysAndTheAccessibilityTree(t *testing.T) {
	browserTest(t)
	s := newSite(t, withGameAgainst(model.Player{Strategy: "hard"}, "GAME1", 0, ""))
	b := s.sitAt("GAME1", 0)
	b.hear(said, "You play against Spike. Spike is a computer: Hard. The first to bank 100 wins. The key R rolls, H holds, and S reads the scores. I gives a hint")
	b.hear(focus, "Your turn. Press Roll")
	b.watchFocus()
	b.press(kb.Tab + kb.Enter)
	b.hear(said, "You rolled a 1 and lost the turn")
	b.hear(focus, "button: Roll")
	b.see("#prompt", "Your turn")
	b.press("s")
	b.hear(said, "You have 0. Spike has 0. The turn total is 0, and the goal 100. Your turn.")
	s.playAgainstComputers("GAME1", "pink")
	b.hear(focus, " mostly because")
	b.eval(`document.querySelector("#rematch").focus()`)
	b.press(kb.Enter)
	b.see("#players", "0")
	b.hear(said, "You play against Spike.")
	b.hear(focus, "urn")
}

func TestArrivalTellsOfTheDiceAndHeadStartsAndNoScreenDropsTheFocus(t *testing.T) {
	browserTest(t)
	s := newSite(t)
	id, tokens := s.seatPrograms(`{"name":"Ann","goal":50,"dice":"two-dice","seats":3,"head_starts":[0,10,1]}`)
	b := s.visit("/g/" + id)
	b.typeIn("#name", "Bo")
	b.watchFocus()
	b.press(kb.Enter)
	b.hear(focus, "heading: Waiting for 1 more player")
	third := s.expect(200, "POST /api/games/"+id+"/join", "", `{"name":"Cy"}`).get("token")
	b.hear(said, "You play against Ann and Cy. The first to bank 50 wins. Two dice: One 1 loses the turn total. Two 1s lose your banked score too. You start with 10 points. Cy starts with 1 point.")
	b.see("#terms", "You start with 10 points.")
	b.click("#resign")
	b.click("#resign-yes")
	b.see("#prompt", "You resigned")
	s.playUntil(id, []string{tokens[0], "", third}, func(stateJSON) bool { return false })
	b.hear(focus, " wins!")
}
