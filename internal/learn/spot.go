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
	if s.Turn < 0 || !PossibleTotals(s.Dice, s.Turn+1)[s.Turn] {
		return model.Record{}, words.New("map.no_such_total", words.With{"total": s.Turn})
	}
	return record, nil
}

// FacesFor are those of as few throws as make a turn total, to picture it by. There are none if the dice cannot make it.
func FacesFor(dice model.Dice, total int) (faces []model.Face) {
	last := lastThrows(dice, total)
	for ; total > 0 && !last[total].IsHold(); total -= last[total].Outcome().Points {
		faces = append(faces, last[total].Faces()...)
	}
	return faces
}

// PossibleTotals says for each turn total below limit whether the dice can make it.
func PossibleTotals(dice model.Dice, limit int) []bool {
	possible := make([]bool, limit)
	for total, throw := range lastThrows(dice, limit)[:limit] {
		possible[total] = total == 0 || !throw.IsHold()
	}
	return possible
}

// lastThrows has, for each total up to most, a throw that ends a shortest way to it, or a hold if there is no way.
func lastThrows(dice model.Dice, most int) []model.Move {
	throws := slices.DeleteFunc(dice.Throws(), model.Move.LosesTurn)
	last, count := make([]model.Move, max(0, most)+1), make([]int, max(0, most)+1)
	for total := range last {
		for i := range throws {
			throw := throws[(i+total)%len(throws)] // so that the faces vary
			before := total - throw.Outcome().Points
			if reached := before == 0 || before > 0 && count[before] > 0; reached && (count[total] == 0 || count[before]+1 < count[total]) {
				last[total], count[total] = throw, count[before]+1
			}
		}
	}
	return last
}
