package class

import (
	"fmt"

	"pig/internal/learn/holdat"
	"pig/model"
)

// shortestCurve reaches well past the best total for every kind of dice.
const shortestCurve = 50

// SharedResults are the class's own data beside the mathematics.
type SharedResults struct {
	Curve     []CurvePoint `json:"curve"`
	Best      []int        `json:"best"`
	BestToday []int        `json:"best_today"`
	// Rounds are those that had a throw.
	Rounds int       `json:"rounds"`
	Pupils []Habit   `json:"pupils"`
	Faces  FacesView `json:"faces"`
}

// CurvePoint is how holding at one total does: in one round on average, and in all of today's.
type CurvePoint struct {
	HoldAt   int     `json:"hold_at"`
	Expected float64 `json:"expected"`
	Today    int     `json:"today"`
	CutShort int     `json:"cut_short"`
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
}

// FacesView is today's dice beside fair ones.
type FacesView struct {
	Counts   [model.Sides]int `json:"counts"`
	Expected float64          `json:"expected"`
	AsUneven *float64         `json:"as_uneven"`
}

func (a *shared) sumUp(s *state) *SharedResults {
	results, longest, played := &SharedResults{Pupils: a.habits(s)}, shortestCurve, a.game.Played()
	for _, habit := range results.Pupils {
		if habit.HoldAt != nil {
			longest = max(longest, *habit.HoldAt)
		}
	}
	for n := 1; n <= longest; n++ {
		point := CurvePoint{HoldAt: n, Expected: holdat.Expected(a.game.Dice(), n)}
		point.Today, point.CutShort = holdat.Score(played, n)
		results.Curve = append(results.Curve, point)
	}
	results.Best = peaks(results.Curve, func(p CurvePoint) float64 { return p.Expected })
	results.BestToday = peaks(results.Curve, func(p CurvePoint) float64 { return float64(p.Today) })
	if a.game.Rolls() > 0 {
		results.Rounds = len(played)
	}
	faces := holdat.CountFaces(played)
	results.Faces = FacesView{Counts: faces, Expected: faces.Expected()}
	if chance, known := faces.AsUneven(); known {
		results.Faces.AsUneven = &chance
	}
	return results
}

func peaks(curve []CurvePoint, height func(CurvePoint) float64) (at []int) {
	const rounding = 1e-9
	highest := 0.0
	for _, point := range curve {
		highest = max(highest, height(point))
	}
	for _, point := range curve {
		if height(point) > highest-rounding {
			at = append(at, point.HoldAt)
		}
	}
	return at
}

func (a *shared) habits(s *state) []Habit {
	habits, placeOf := []Habit{}, a.places(s)
	for p := range s.present() {
		if p.number <= a.players {
			habits = append(habits, a.habitOf(p, placeOf(a.game.Score(p.number-1))))
		}
	}
	return habits
}

func (a *shared) habitOf(p *pupil, place int) Habit {
	habit := Habit{Named: p.named(), Score: a.game.Score(p.number - 1), Place: place}
	var turns []model.Turn
	for round := 1; round <= a.game.Round(); round++ {
		if turn, ended := a.game.Turn(p.number-1, round); ended && len(turn.Faces) > 0 {
			if turns = append(turns, turn); turn.Ending == model.Banked {
				habit.Holds++
			}
		}
	}
	if habit.Rounds = len(turns); habit.Rounds > 0 {
		habit.PerRound = float64(habit.Score) / float64(habit.Rounds)
	}
	if n, known := holdat.Habit(turns); known {
		habit.HoldAt, habit.Expected = &n, new(holdat.Expected(a.game.Dice(), n))
	}
	return habit
}

func (a *shared) results(s *state) [][]any {
	rows := [][]any{{"name", "score", "place", "habit", "holds"}}
	for round := 1; round <= a.game.Round(); round++ {
		rows[0] = append(rows[0], fmt.Sprint("round ", round))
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
