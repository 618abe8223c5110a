package web

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"pig/internal/present"
)

// codes sums lines up as "code(seat)", with the seats that a line names after a colon.
func codes(lines ...present.Line) string {
	var texts []string
	for _, line := range lines {
		text := fmt.Sprintf("%s(%d)", line.Code, line.Seat)
		if line.Names != nil {
			text += fmt.Sprint(":", line.Names)
		}
		texts = append(texts, text)
	}
	return strings.Join(texts, " ")
}

func TestAStateSaysWhatEachPlayerIsExpectedToDo(t *testing.T) {
	s := newSite(t, withGame("GAME1", 0, ""), func(s *site) { s.stopClockAt(time.Now()) })
	for _, step := range []struct{ token, action, body, prompts, rest string }{
		{"pink", "roll", `{"move":0}`, "play.wait(1) window.prompt.roll_named(1)", "turn.lost_nothing(0) turn.lost_nothing(0)"},
		{"teal", "roll", `{"move":1}`, "play.wait(1) prompt.choose(1)", "turn.lost_nothing(0) play.heard_roll(1)"},
		{"teal", "hold", `{"move":2}`, "window.prompt.roll_named(0) play.wait(0)", "turn.banked(1) play.heard_hold(1)"},
		{"teal", "resign", "", "ending.again(0) ending.again(0)", "turn.banked(1) play.heard_hold(1) result.wins(0) ending.resigned(1)"},
		{"teal", "rematch", "", "ending.offered(0):[1] ending.waiting_for(1):[0]", "turn.banked(1) play.heard_hold(1) result.wins(0) ending.resigned(1)"},
	} {
		s.expect(200, "POST /api/games/GAME1/"+step.action, step.token, step.body)
		says := s.state("GAME1").Says
		prompts, rest := codes(says.Prompts...), codes(append([]present.Line{says.LastTurn, says.LastMove}, says.Result...)...)
		if prompts != step.prompts || rest != step.rest {
			t.Errorf("after %s's %s it says %s; %s", step.token, step.action, prompts, rest)
		}
	}
}
