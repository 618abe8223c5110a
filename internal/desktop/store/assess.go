package store

import (
	"errors"
	"math"

	"pig/controller"
)

// assessment is what Options.Assess said of a finished game.
type assessment struct{ errors, perfectChance float64 }

// keepAssessing works through the games without an assessment, newest first. One
// that fails is logged, and left for the next launch.
func (s *Store) keepAssessing(assess func(controller.SavedGame) (errors, perfectChance float64, err error)) {
	failed := map[controller.GameKey]bool{}
	for {
		select {
		case <-s.closing:
			return
		default:
		}
		key, found := s.nextToAssess(failed)
		if !found {
			select {
			case <-s.toAssess:
			case <-s.closing:
			}
			continue
		}
		var result assessment
		game, err := s.Game(key)
		if err == nil {
			result.errors, result.perfectChance, err = assess(game)
		}
		// SQLite stores NaN as null, which would have the game assessed for ever.
		if err == nil && math.IsNaN(result.errors+result.perfectChance) {
			err = errors.New("the result is not a number")
		}
		if err != nil {
			s.warnings.logf("game %d (%s) could not be assessed: %v", game.Number, key, err)
			failed[key] = true
			continue
		}
		s.change(func() { s.unsaved.assessments[key] = result })
	}
}

func (s *Store) nextToAssess(failed map[controller.GameKey]bool) (key controller.GameKey, found bool) {
	s.disk.Lock()
	defer s.disk.Unlock()
	unsaved := s.catchUp()
	wanted := func(key controller.GameKey) bool {
		_, done := unsaved.assessments[key]
		return !done && !failed[key]
	}
	for key, game := range unsaved.games {
		if game.state == finished && game.game.Seating == (controller.Seating{}) && wanted(key) {
			return key, true
		}
	}
	const query = `SELECT key FROM games WHERE state = 'finished' AND errors IS NULL AND seating = '' ORDER BY number DESC LIMIT ?`
	for _, key := range s.keys(query, len(failed)+len(unsaved.assessments)+1) {
		if wanted(key) {
			return key, true
		}
	}
	return "", false
}
