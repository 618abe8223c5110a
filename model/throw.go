package model

import "iter"

// Outcome is what a throw does.
type Outcome struct {
	// Points are added to the turn total.
	Points int
	// LosesTurn ends the turn with nothing; LosesScore takes the banked score too.
	LosesTurn, LosesScore bool
	// Saved marks a safe throw that would otherwise have lost.
	Saved bool
}

// Throw is a roll with what it does.
type Throw struct {
	Move
	Outcome
}

// Outcome is what a roll does, as one of a turn's safe throws or as any other.
func (v Variant) Outcome(roll Move, safe bool) Outcome {
	a, b := roll.faces[0], roll.faces[1] // b is 0 with one die
	outcome := Outcome{Points: int(a + b)}
	if a == b {
		outcome = v.Kind().double(a, v.IsBad(a))
	} else if v.IsBad(a) || v.IsBad(b) {
		outcome = Outcome{LosesTurn: true}
	}
	if safe && outcome.LosesTurn {
		return Outcome{Points: int(a + b), Saved: true}
	}
	return outcome
}

// Throws yields every throw, each as likely as the next.
func (v Variant) Throws(safe bool) iter.Seq[Throw] {
	return func(yield func(Throw) bool) {
		sides, count, ways := v.Sides(), v.Count(), v.Ways()
		for way := range ways {
			roll := Move{count: count, faces: [2]Face{Face(way + 1)}}
			if count > 1 {
				roll.faces = [2]Face{Face(way/sides + 1), Face(way%sides + 1)}
			}
			if !yield(Throw{roll, v.Outcome(roll, safe)}) {
				return
			}
		}
	}
}

// Ways is how many different throws there are.
func (v Variant) Ways() int {
	if v.Count() > 1 {
		return v.Sides() * v.Sides()
	}
	return v.Sides()
}

// Risk sums up all the throws that are not safe.
type Risk struct {
	// Points are those of all the throws together. Losing counts the throws that lose the turn, and Wiping those that take the score too.
	Points, Losing, Wiping int
}

// Risk is that of a throw that is not safe.
func (v Variant) Risk() (risk Risk) {
	for throw := range v.Throws(false) {
		risk.Points += throw.Points
		if throw.LosesTurn {
			risk.Losing++
		}
		if throw.LosesScore {
			risk.Wiping++
		}
	}
	return risk
}

// BreakEven is the turn total at which a throw neither gains nor loses points on average, with so many banked: 20 in Classic.
func (r Risk) BreakEven(banked int) float64 {
	return max(0, float64(r.Points-r.Wiping*banked)/float64(r.Losing))
}

// ScoresFall reports whether some throw takes a banked score away.
func (v Variant) ScoresFall() bool { return v.Risk().Wiping > 0 }

// SafePoints is what a turn's safe throws add on average.
func (v Variant) SafePoints() (points float64) {
	for throw := range v.Throws(true) {
		points += float64(v.Safe()*throw.Points) / float64(v.Ways())
	}
	return points
}

// AfterSafe is the chance of each total, from 0, that so many safe throws add.
func (v Variant) AfterSafe(throws int) []float64 {
	chances := []float64{1}
	for range throws {
		var next []float64
		for throw := range v.Throws(true) {
			next = append(next, make([]float64, max(0, len(chances)+throw.Points-len(next)))...)
			for total, chance := range chances {
				next[total+throw.Points] += chance / float64(v.Ways())
			}
		}
		chances = next
	}
	return chances
}
