package storage

import (
	"errors"
	"maps"
	"math"

	"pig/controller"
	"pig/internal/learn"
	"pig/model"
)

// assessment is what Options.Assess said of a finished game, and the sums behind its accuracies.
type assessment struct {
	errors, perfectChance float64
	choices               [2]controller.Choices
}

// assessBatch games share one write, so that a long history from an older release is not synced game by game.
const assessBatch = 100

type assessor func(controller.SavedGame) (errors, perfectChance float64, err error)

// keepAssessing works through the games without an assessment, newest first. One
// that fails is logged, and left for the next launch.
func (s *History) keepAssessing(assess assessor) {
	failed := map[controller.GameKey]bool{}
	for !s.isClosing() {
		keys := s.nextToAssess(failed)
		if len(keys) == 0 {
			select {
			case <-s.toAssess:
			case <-s.closing:
			}
			continue
		}
		results := map[controller.GameKey]assessment{}
		for _, key := range keys {
			if s.isClosing() {
				return
			}
			game, err := s.Game(key)
			if err == nil {
				results[key], err = assess.game(game)
			}
			if err != nil {
				s.warnings.logf("game %d (%s) could not be assessed: %v", game.Number, key, err)
				failed[key] = true
				delete(results, key)
			}
		}
		s.change(func() { maps.Copy(s.unsaved.assessments, results) })
	}
}

func (s *History) isClosing() bool {
	select {
	case <-s.closing:
		return true
	default:
		return false
	}
}

func (assess assessor) game(game controller.SavedGame) (result assessment, err error) {
	result.errors, result.perfectChance, err = assess(game)
	if err != nil {
		return result, err
	}
	if math.IsNaN(result.errors + result.perfectChance) { // which SQLite would store as null
		return result, errors.New("the result is not a number")
	}
	result.choices, err = learn.MeasureChoices(game.Record)
	return result, err
}

func (s *History) nextToAssess(failed map[controller.GameKey]bool) (keys []controller.GameKey) {
	s.disk.Lock()
	defer s.disk.Unlock()
	unsaved := s.catchUp()
	wanted := func(key controller.GameKey) bool {
		_, done := unsaved.assessments[key]
		return !done && !failed[key]
	}
	for key, game := range unsaved.games {
		if game.state == finished && game.game.Record.Rules.Seats() == model.MinSeats && wanted(key) {
			return []controller.GameKey{key}
		}
	}
	const query = `SELECT key FROM games WHERE state = 'finished' AND ` + unassessed + ` ORDER BY number DESC LIMIT ?`
	for _, key := range s.keys(query, len(failed)+len(unsaved.assessments)+assessBatch) {
		if wanted(key) && len(keys) < assessBatch {
			keys = append(keys, key)
		}
	}
	return keys
}
