//go:build linux

package browsers

import "fmt"

// Create makes a game on the front page, and gives its code.
func (p *Page) Create(name, goal string) string {
	p.t.Helper()
	p.Until(On("#goal", `e.value !== ""`))
	p.Type("#name", name)
	p.Type("#goal", goal)
	p.Click("#create-game")
	p.See("#invite", "Waiting")
	return p.Text("#invite-code")
}

// Join takes a seat on the page that a game's link leads to.
func (p *Page) Join(name string) {
	p.t.Helper()
	p.Type("#name", name)
	p.Click("#join-game")
	p.See("#players", name)
}

// board changes with every move, and is the same for every player.
const board = `[...document.querySelectorAll(".player .score, #turn-total, #turns .points, #turns .score")].map(e => e.textContent).join()`

// SeeBoardOf waits until this page shows the game as another does.
func (p *Page) SeeBoardOf(other *Page) {
	p.t.Helper()
	p.Until(fmt.Sprintf("%s === %q", board, other.Eval(board)))
}

// HasTurn reports whether the page asks its player for a move.
func (p *Page) HasTurn() bool {
	p.t.Helper()
	return p.Eval(On("#roll", isReady)) == "true" || p.Eval(On("#hold", isReady)) == "true"
}

// Move holds if that wins and otherwise rolls, by mouse or by key, and waits for the outcome.
func (p *Page) Move(byKey bool) {
	p.t.Helper()
	before, control, key := p.Eval(board), "#roll", "r"
	if p.Text("#hold-label") == "Hold to win" {
		control, key = "#hold", "h"
	}
	if byKey {
		p.Press(key)
	} else {
		p.Click(control)
	}
	p.Until(fmt.Sprintf("%s !== %q", board, before))
}

// PlayOut plays a game to its end, by mouse and key in turn, and checks that both see each move.
func PlayOut(one, other *Page) {
	one.t.Helper()
	for byKey := false; one.Eval(On("#result", "e.hidden")) == "true"; byKey = !byKey {
		if !one.HasTurn() {
			one, other = other, one
		}
		one.Move(byKey)
		other.SeeBoardOf(one)
	}
	one.See("#result", "You win!")
	other.See("#result", "wins!")
}
