package class

import (
	"slices"

	"pig/internal/rulebook"
	"pig/model"
)

// SharedView is one die for everyone. A hold changes nothing in it but Standing, unless it ends the round.
type SharedView struct {
	Rounds int `json:"rounds"`
	rulebook.Terms
	RealDice    bool           `json:"real_dice"`
	Round       int            `json:"round"`
	Rolls       int            `json:"rolls"`
	TurnTotal   int            `json:"turn_total"`
	Over        bool           `json:"over"`
	Throws      [][]model.Face `json:"throws"`
	RoundEnded  *string        `json:"round_ended"`
	ThrowIn     *int64         `json:"throw_in_ms"`
	Pace        int            `json:"pace"`
	HoldsClosed bool           `json:"holds_closed"`
	Undone      bool           `json:"undone"`
	DiceHash    string         `json:"dice_hash,omitzero"`
	DiceSeed    model.Seed     `json:"dice_seed,omitzero"`
	// SafeLeft counts the next throws that cannot lose, and Saved marks a latest one that otherwise would have.
	SafeLeft int  `json:"safe_left"`
	Saved    bool `json:"saved"`
	// These are for the teacher.
	Standing *int           `json:"standing,omitzero"`
	Results  *SharedResults `json:"results,omitzero"`
}

// OwnShared is a pupil's part in one die for everyone.
type OwnShared struct {
	Score    int       `json:"score"`
	Standing bool      `json:"standing"`
	MayHold  bool      `json:"may_hold"`
	Place    *int      `json:"place"`
	Turn     *TurnView `json:"turn"`
	Habit    *Habit    `json:"habit,omitzero"`
	// Curve goes with Habit: the mean for each of the pupil's rounds, of holding at 1, 2 and so on.
	Curve []float64 `json:"curve,omitzero"`
}

// TurnView is how a round ended for a pupil.
type TurnView struct {
	Ending    string `json:"ending"`
	Points    int    `json:"points"`
	ScoreLost int    `json:"score_lost"`
}

func (a *shared) show(view *View, v viewer) {
	g, round := a.game, a.round()
	shown := &SharedView{
		Rounds: g.Rounds(), Terms: rulebook.TermsOf(g.Variant()), RealDice: a.seed == "",
		Round: g.Round(), Rolls: g.Rolls(), TurnTotal: g.TurnTotal(), Over: g.Over(),
		Throws:     slices.AppendSeq([][]model.Face{}, slices.Chunk(round.Faces, g.Variant().Count())),
		RoundEnded: orNull(endingOf(round, "all_sat")), HoldsClosed: a.holdsClosed, Undone: a.undone, Pace: a.pace,
	}
	latest, _ := round.LastThrow()
	shown.SafeLeft, shown.Saved = g.SafeLeft(), latest.Saved
	view.Shared = shown
	if a.seed != "" {
		shown.DiceHash = a.seed.Hash()
		if g.Over() {
			shown.DiceSeed = a.seed
		}
	}
	if a.countdown.began != 0 {
		shown.ThrowIn = new(max(0, a.countdown.ends.Sub(v.class.school.config.Now()).Milliseconds()))
	}
	if view.You != nil {
		view.You.OwnShared = a.own(v)
	} else if v.who == teacher {
		a.showTeacher(view, v.state)
	}
}

func (a *shared) own(v viewer) *OwnShared {
	g, player := a.game, v.who-1
	own := &OwnShared{Score: g.Score(player), Standing: g.IsStanding(player)}
	own.MayHold = own.Standing && g.OffersHold() && !a.holdsClosed && !v.paused
	if turn, ended := g.Turn(player, g.Round()); ended {
		own.Turn = &TurnView{endingOf(turn, "banked"), turn.Points, turn.ScoreLost}
	}
	if !a.roundEnded() || !a.has(v.who) {
		return own
	}
	// One place is found without sorting the class, as every phone asks at once.
	own.Place = new(1)
	for p := range v.present() {
		if g.Score(p.number-1) > own.Score {
			*own.Place++
		}
	}
	if g.Over() {
		own.Habit = new(a.habitOf(v.pupil(v.who), *own.Place))
		for n := 1; n <= a.drawnLength(); n++ {
			own.Curve = append(own.Curve, a.curve.PerRound(n, max(1, own.Habit.Rounds)))
		}
	}
	return own
}

func (a *shared) showTeacher(view *View, s *state) {
	standing, placeOf := 0, a.places(s)
	for i := range view.Pupils {
		row := &view.Pupils[i]
		if a.has(row.Pupil) {
			row.Score, row.Standing = a.game.Score(row.Pupil-1), a.game.IsStanding(row.Pupil-1)
			row.Place = new(placeOf(row.Score))
		}
		if row.Standing {
			standing++
		}
	}
	view.Shared.Standing = &standing
	if a.isOver() {
		view.Shared.Results = a.summary(s)
	}
}

// places gives the place that a score has in the class.
func (a *shared) places(s *state) func(score int) int {
	var scores []int
	for p := range s.present() {
		scores = append(scores, a.game.Score(p.number-1))
	}
	slices.Sort(scores)
	return func(score int) int {
		atMost, _ := slices.BinarySearch(scores, score+1)
		return len(scores) - atMost + 1
	}
}

// endingOf is empty for a turn that is under way.
func endingOf(turn model.Turn, banked string) string {
	switch turn.Ending {
	case model.Banked:
		return banked
	case model.Abandoned:
		return "stopped"
	case model.Lost:
		if turn.IsWiped() {
			return "wiped"
		}
		return "lost"
	default:
		return ""
	}
}
