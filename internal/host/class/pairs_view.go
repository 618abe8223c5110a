package class

import (
	"cmp"
	"slices"
	"strings"

	"pig/internal/host/room"
	"pig/internal/rulebook"
	"pig/internal/words"
	"pig/model"
)

// PairsView is the pairs activity. Only the teacher gets the overview.
type PairsView struct {
	Goal int `json:"goal"`
	rulebook.Terms
	Computer string `json:"computer"`
	Round    int    `json:"round"`
	Over     bool   `json:"over"`
	*PairsOverview
}

// PairsOverview is this round's games, and the standings.
type PairsOverview struct {
	Playing   int        `json:"playing"`
	Reviewing int        `json:"reviewing"`
	Games     []GameView `json:"games"`
	Standings []Standing `json:"standings"`
}

// GameView is a game as it stands. Its arrays are by seat.
type GameView struct {
	ID        string      `json:"id"`
	Pupils    [2]*int     `json:"pupils"`
	Names     [2]string   `json:"names"`
	Scores    [2]int      `json:"scores"`
	Current   model.Seat  `json:"current"`
	TurnTotal int         `json:"turn_total"`
	Away      [2]bool     `json:"away"`
	Over      bool        `json:"over"`
	Winner    *model.Seat `json:"winner"`
}

// Standing is a pupil's line in the standings.
type Standing struct {
	Named
	Place     *int     `json:"place"`
	Games     int      `json:"games"`
	Wins      int      `json:"wins"`
	Accuracy  *float64 `json:"accuracy"`
	Decisions int      `json:"decisions"`
	Luck      *float64 `json:"luck"`
}

// OwnPairs is a pupil's part in the pairs.
type OwnPairs struct {
	Match  *MatchView `json:"match"`
	Record Standing   `json:"record"`
}

// MatchView is a pupil's way into their game.
type MatchView struct {
	Game     string     `json:"game"`
	Seat     model.Seat `json:"seat"`
	Token    room.Token `json:"token"`
	Opponent *string    `json:"opponent"`
	Result   *string    `json:"result"`
}

func (a *pairs) show(view *View, v viewer) {
	view.Pairs = &PairsView{Goal: a.Goal, Terms: rulebook.TermsOf(a.Variant), Computer: a.Computer, Round: a.round, Over: a.over}
	if view.You != nil {
		view.You.OwnPairs = a.own(v)
	} else if v.who == teacher {
		view.Pairs.PairsOverview = a.wall(v)
	}
}

func (a *pairs) own(v viewer) *OwnPairs {
	mine := a.tallyOf(v.who)
	own := &OwnPairs{Record: mine.record(v.pupil(v.who))}
	for i := range a.thisRound {
		m := a.matches[i]
		seat := model.Seat(slices.Index(m.Pupils[:], v.who))
		// After a merge a pupil may have two games in a round, and one that still runs comes first.
		if seat < 0 || m.isAgainstSelf() || own.Match != nil && (own.Match.Result == nil || m.result != nil) {
			continue
		}
		own.Match = &MatchView{Game: m.Game, Seat: seat, Token: v.token, Result: orNull(m.resultFor(seat))}
		if m.Pupils[seat.Other()] != computer {
			own.Match.Opponent = new(v.namesAt(m.table)[seat.Other()])
		}
	}
	if a.playing == 0 {
		own.Record.Place = new(1)
		for p := range v.present() {
			if a.tallyOf(p.number).compare(mine) < 0 {
				*own.Record.Place++
			}
		}
	}
	return own
}

func (m match) resultFor(seat model.Seat) string {
	switch {
	case m.result == nil:
		return ""
	case m.result.Winner == nil:
		return "none"
	case *m.result.Winner == seat:
		return "won"
	default:
		return "lost"
	}
}

func (a *pairs) wall(v viewer) *PairsOverview {
	wall := &PairsOverview{Playing: a.playing, Games: []GameView{}, Standings: a.standings(v.state)}
	for _, m := range a.matches {
		if m.awaitsReview() {
			wall.Reviewing++
		}
		if m.round != a.round {
			continue
		}
		shown := GameView{ID: m.Game, Pupils: [2]*int{orNull(m.Pupils[0]), orNull(m.Pupils[1])}, Names: v.namesAt(m.table)}
		if m.result != nil {
			shown.Over, shown.Winner, shown.Scores = true, m.result.Winner, m.result.Scores
		}
		if game, _ := v.class.game(m.Game); game != nil { // which has the scores before the class does
			shown.Scores = [2]int(game.Position.Scores())
			if !shown.Over {
				shown.Away, shown.Current, shown.TurnTotal = [2]bool(game.Away[:]), game.Position.Current(), game.Position.TurnTotal()
			}
		}
		wall.Games = append(wall.Games, shown)
	}
	return wall
}

func (a *pairs) standings(s *state) []Standing {
	records := []Standing{}
	for p := range s.present() {
		if a.tallyOf(p.number).joined {
			records = append(records, a.tallyOf(p.number).record(p))
		}
	}
	order := func(p, q Standing) int { return a.tallyOf(p.Pupil).compare(a.tallyOf(q.Pupil)) }
	slices.SortStableFunc(records, order)
	for i := range records {
		records[i].Place = new(i + 1)
		if i > 0 && order(records[i-1], records[i]) == 0 {
			records[i].Place = records[i-1].Place
		}
	}
	return records
}

// tallyOf is empty for a pupil who came too late for this activity.
func (a *pairs) tallyOf(pupil int) tally {
	if pupil > len(a.tallies) {
		return tally{}
	}
	return a.tallies[pupil-1]
}

// compare puts more wins first, and then the higher accuracy.
func (t tally) compare(other tally) int {
	accuracy := func(t tally) float64 {
		if accuracy, known := t.skill.Accuracy(); known {
			return accuracy
		}
		return -1
	}
	return cmp.Or(other.wins-t.wins, cmp.Compare(accuracy(other), accuracy(t)))
}

func (t tally) record(p *pupil) Standing {
	record := Standing{Named: p.named(), Games: t.games, Wins: t.wins, Decisions: t.skill.Decisions}
	if accuracy, known := t.skill.Accuracy(); known {
		record.Accuracy = &accuracy
	}
	if t.reviews > 0 {
		record.Luck = new(t.luck / float64(t.reviews))
	}
	return record
}

var resultTerms = map[string]terms{"won": term("column.won"), "lost": term("column.lost"), "none": term("column.none")}

func (a *pairs) results(s *state) [][]any {
	rows := [][]any{{
		term("column.name"), term("column.wins"), term("column.place"), term("column.games"),
		term("column.accuracy"), term("column.decisions"), term("column.luck"),
	}}
	for round := 1; round <= a.round; round++ {
		rows[0] = append(rows[0], term("column.opponent", words.With{"round": round}), term("column.result", words.With{"round": round}))
	}
	// These go by pupil and round. After a merge there may be two games.
	opponents, results := map[[2]int][]string{}, map[[2]int]terms{}
	for _, m := range a.matches {
		for seat := range model.Seat(2) {
			if at := [2]int{m.Pupils[seat], m.round}; !m.isAgainstSelf() {
				opponents[at] = append(opponents[at], s.namesAt(m.table)[seat.Other()])
				results[at] = append(results[at], resultTerms[m.resultFor(seat)]...)
			}
		}
	}
	for _, r := range a.standings(s) {
		row := []any{r.Name, r.Wins, *r.Place, r.Games, cell(r.Accuracy), r.Decisions, cell(r.Luck)}
		for round := 1; round <= a.round; round++ {
			at := [2]int{r.Pupil, round}
			row = append(row, strings.Join(opponents[at], cellSeparator), results[at])
		}
		rows = append(rows, row)
	}
	return rows
}
