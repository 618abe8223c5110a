package present

import (
	"pig/internal/words"
	"pig/model"
)

// Tension is how much is at stake, in steps. It knows nothing of the scores, and so is no advice.
type Tension int

// The steps.
const (
	Cool Tension = iota
	Warm
	Hot
	Burning
)

// TensionOf takes a step for each half of the total at which a throw risks as much as it promises: 20 with one die.
// A step is at least a point, and there is none while the next throw is safe.
func TensionOf(position model.Position) Tension {
	s := position.Situation()
	if s.SafeLeft() > 0 {
		return Cool
	}
	risk := s.Variant.Risk()
	return min(Burning, Tension(min(s.Turn, 2*s.Turn*risk.Losing/risk.Points)))
}

// Cry is zero while little is at stake.
func (t Tension) Cry() words.Message {
	return words.New([...]string{Warm: "window.stage.warm", Hot: "window.stage.hot", Burning: "window.stage.burning"}[t])
}

// Notice marks a throw that a house rule makes special.
type Notice struct {
	// Kind is "safe" or "last", and empty for any other throw.
	Kind string        `json:"kind"`
	Says words.Message `json:"says"`
}

// The kinds of notice.
const (
	SafeThrow = "safe"
	LastTurn  = "last"
)

// NoticeOf is that for the next throw of an unfinished game.
func NoticeOf(position model.Position) Notice {
	switch s := position.Situation(); {
	case s.IsLastTurn() && s.SafeLeft() > 0:
		return Notice{LastTurn, words.New("notice.last_and_safe", words.With{"score": s.Opp, "count": s.SafeLeft()})}
	case s.IsLastTurn():
		return Notice{LastTurn, words.New("notice.last", words.With{"score": s.Opp})}
	case s.SafeLeft() > 0:
		return Notice{SafeThrow, words.New("notice.safe", words.With{"count": s.SafeLeft()})}
	default:
		return Notice{}
	}
}
