package review

// Grade is how bad a choice was.
type Grade int

// The grades, in rising order.
const (
	Fine Grade = iota
	Inaccuracy
	Mistake
	Blunder
)

// GradeOf grades a choice by the win chance that it gave up.
func GradeOf(cost float64) Grade {
	switch {
	case cost >= 0.04:
		return Blunder
	case cost >= 0.015:
		return Mistake
	case cost >= 0.005:
		return Inaccuracy
	default:
		return Fine
	}
}

// String is the grade's name in lower case.
func (g Grade) String() string {
	switch g {
	case Inaccuracy:
		return "inaccuracy"
	case Mistake:
		return "mistake"
	case Blunder:
		return "blunder"
	default:
		return "fine"
	}
}
