package learn

import (
	"slices"

	"pig/internal/words"
	"pig/model"
)

// RecordAt is a game that begins at s, with the mover in seat 0.
func RecordAt(s model.Situation) (model.Record, error) {
	record := model.Record{Rules: s.Rules(), SetUp: true, StartTotal: s.Turn}
	record.Rules.HeadStarts[0], record.Rules.HeadStarts[1] = s.Me, s.Opp
	if err := record.Rules.Check(); err != nil {
		return model.Record{}, err
	}
	if s.Turn < 0 || !PossibleTotals(s.Variant, s.Turn+1)[s.Turn] {
		return model.Record{}, words.New("map.no_such_total", words.With{"total": s.Turn})
	}
	return record, nil
}

// CanPlayFrom reports whether RecordAt makes a game with just this situation: one before any last turn, and not among the safe throws.
func CanPlayFrom(s model.Situation) bool {
	return !s.IsLastTurn() && (s.Turn == 0 || s.SafeLeft() == 0)
}

// FacesFor are those of as few throws as make a turn total, to picture it by. There are none if the dice cannot make it.
func FacesFor(variant model.Variant, total int) (faces []model.Face) {
	for way := shortestWays(variant, total)[max(0, total)]; way != nil; way = way.before {
		faces = slices.Insert(faces, 0, way.last.Faces()...)
	}
	return faces
}

// PossibleTotals says for each turn total below limit whether a turn can start with it, or have it once its safe throws are used.
func PossibleTotals(variant model.Variant, limit int) []bool {
	possible := make([]bool, limit)
	for total, way := range shortestWays(variant, limit)[:limit] {
		possible[total] = total == 0 || way != nil
	}
	return possible
}

// way is some throws, of which it has the last.
type way struct {
	last   model.Move
	before *way
	throws int
}

// shortestWays has one for each total up to most that a turn can have once its safe throws are used.
func shortestWays(variant model.Variant, most int) []*way {
	ways := make([]*way, max(0, most)+1)
	ways[0] = new(way)
	for range variant.Safe() {
		ways = extendWays(ways, make([]*way, len(ways)), slices.Collect(variant.Throws(true)))
	}
	harmless := slices.DeleteFunc(slices.Collect(variant.Throws(false)), func(throw model.Throw) bool { return throw.LosesTurn })
	return extendWays(ways, ways, harmless)
}

// extendWays improves longer by each of ways with one more throw. If both are the same list, that is any number more.
func extendWays(ways, longer []*way, throws []model.Throw) []*way {
	for total := range longer {
		for i := range throws {
			throw := throws[(i+total)%len(throws)] // so that the faces vary
			if total < throw.Points {
				continue
			}
			if before := ways[total-throw.Points]; before != nil && (longer[total] == nil || before.throws+1 < longer[total].throws) {
				longer[total] = &way{throw.Move, before, before.throws + 1}
			}
		}
	}
	return longer
}
