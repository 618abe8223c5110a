package class

import (
	"slices"

	"pig/internal/learn"
	"pig/internal/words"
	"pig/model"
)

// minCurveLength reaches well past the best total for every kind of dice without house rules.
const minCurveLength = 50

// drawnLength is how much of the curve shows its rise and fall.
func (a *shared) drawnLength() int {
	if !a.game.Variant().HasHouseRules() {
		return minCurveLength
	}
	return max(10, min(slices.Max(a.curve.Best())*5/2, learn.HighestHold))
}

// SharedResults are the class's own data beside the mathematics.
type SharedResults struct {
	Curve []CurvePoint `json:"curve"`
	// Drawn is how many of its points are worth drawing.
	Drawn int `json:"drawn"`
	// Best goes by Expected, BestForRounds by ExpectedPerRound, and BestToday by Today where no round was cut short.
	Best          []int `json:"best"`
	BestForRounds []int `json:"best_for_rounds"`
	BestToday     []int `json:"best_today"`
	// Rounds are those that had a throw.
	Rounds int       `json:"rounds"`
	Pupils []Habit   `json:"pupils"`
	Faces  FacesView `json:"faces"`
}

// CurvePoint is how holding at one total does: on average in one round, and in each of as many as
// were played, and with today's dice in all of them.
type CurvePoint struct {
	HoldAt           int     `json:"hold_at"`
	Expected         float64 `json:"expected"`
	ExpectedPerRound float64 `json:"expected_per_round"`
	Today            int     `json:"today"`
	CutShort         int     `json:"cut_short"`
}

// Habit is how a pupil played, and how that went.
type Habit struct {
	Named
	Score    int      `json:"score"`
	Place    int      `json:"place"`
	Rounds   int      `json:"rounds"`
	PerRound float64  `json:"per_round"`
	Holds    int      `json:"holds"`
	HoldAt   *int     `json:"habit"`
	Expected *float64 `json:"expected"`
	// ExpectedPerRound is over the pupil's own Rounds.
	ExpectedPerRound *float64 `json:"expected_per_round"`
}

// FacesView is today's dice beside fair ones.
type FacesView struct {
	Counts   []int    `json:"counts"`
	Expected float64  `json:"expected"`
	AsUneven *float64 `json:"as_uneven"`
}

func (a *shared) summary(s *state) *SharedResults {
	results, played := &SharedResults{Pupils: a.habits(s), Drawn: a.drawnLength()}, a.game.Played()
	longest := max(minCurveLength, results.Drawn)
	for _, habit := range results.Pupils {
		if habit.HoldAt != nil {
			longest = max(longest, min(*habit.HoldAt, learn.HighestHold))
		}
	}
	if a.game.Rolls() > 0 {
		results.Rounds = len(played)
	}
	var certain []CurvePoint
	for n := 1; n <= longest; n++ {
		point := CurvePoint{HoldAt: n, Expected: a.curve.Expected(n), ExpectedPerRound: a.curve.PerRound(n, len(played))}
		point.Today, point.CutShort = learn.HoldAtScore(played, n)
		results.Curve = append(results.Curve, point)
		if point.CutShort == 0 {
			certain = append(certain, point)
		}
	}
	results.Best = peaks(results.Curve, func(p CurvePoint) float64 { return p.Expected })
	results.BestForRounds = peaks(results.Curve, func(p CurvePoint) float64 { return p.ExpectedPerRound })
	results.BestToday = peaks(certain, func(p CurvePoint) float64 { return float64(p.Today) })
	faces := learn.CountFaces(played)
	results.Faces = FacesView{Counts: faces, Expected: faces.Expected()}
	if chance, known := faces.AsUneven(); known {
		results.Faces.AsUneven = &chance
	}
	return results
}

// peaks takes points of the curve from its first on.
func peaks(curve []CurvePoint, height func(CurvePoint) float64) []int {
	return learn.Peaks(len(curve), func(n int) float64 { return height(curve[n-1]) })
}

func (a *shared) habits(s *state) []Habit {
	habits, placeOf := []Habit{}, a.places(s)
	for p := range s.present() {
		if a.has(p.number) {
			habits = append(habits, a.habitOf(p, placeOf(a.game.Score(p.number-1))))
		}
	}
	return habits
}

func (a *shared) habitOf(p *pupil, place int) Habit {
	habit := Habit{Named: p.named(), Score: a.game.Score(p.number - 1), Place: place}
	var turns []model.Turn
	for round := 1; round <= a.game.Round(); round++ {
		// A round that the teacher stopped gave those who stood no chance to bank.
		turn, ended := a.game.Turn(p.number-1, round)
		if ended && turn.Ending != model.Abandoned {
			turns = append(turns, turn)
		}
		if turn.Ending == model.Banked {
			habit.Holds++
		}
	}
	habit.Rounds = len(turns)
	if habit.Rounds > 0 {
		habit.PerRound = float64(habit.Score) / float64(habit.Rounds)
	}
	if n, held := learn.MedianHold(turns); held {
		habit.HoldAt, habit.Expected = &n, new(a.curve.Expected(n))
		habit.ExpectedPerRound = new(a.curve.PerRound(n, habit.Rounds))
	}
	return habit
}

func (a *shared) results(s *state) [][]any {
	rows := [][]any{{term("column.name"), term("column.score"), term("column.place"), term("column.habit"), term("column.holds")}}
	for round := 1; round <= a.game.Round(); round++ {
		rows[0] = append(rows[0], term("column.round", words.With{"round": round}))
	}
	for _, habit := range a.habits(s) {
		row := []any{habit.Name, habit.Score, habit.Place, cell(habit.HoldAt), habit.Holds}
		for round := 1; round <= a.game.Round(); round++ {
			switch turn, ended := a.game.Turn(habit.Pupil-1, round); {
			case !ended:
				row = append(row, "")
			case turn.Ending == model.Banked:
				row = append(row, turn.Points)
			default:
				row = append(row, -turn.ScoreLost) // so that the rounds add up to the score
			}
		}
		rows = append(rows, row)
	}
	return rows
}
