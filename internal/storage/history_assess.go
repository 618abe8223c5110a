package storage

import (
	"errors"
	"maps"
	"math"

	"pig/internal/history"
	"pig/model"
)

// assessBatch games share one write, so that a long history from an older release is not synced game by game.
const assessBatch = 100

// keepAssessing works through the games without an assessment, newest first. One
// that fails is logged, and left for the next launch.
func (s *History) keepAssessing(assess func(history.Game) (history.Assessment, error)) {
	failed := map[history.Key]bool{}
	for !s.isClosing() {
		keys := s.nextToAssess(failed)
		if len(keys) == 0 {
			select {
			case <-s.toAssess:
			case <-s.closing:
			}
			continue
		}
		results := map[history.Key]history.Assessment{}
		for _, key := range keys {
			if s.isClosing() {
				return
			}
			game, err := s.Game(key)
			if err == nil {
				results[key], err = assess(game)
			}
			if math.IsNaN(results[key].Errors + results[key].PerfectChance) { // which SQLite would store as null
				err = errors.New("the result is not a number")
			}
			if err != nil {
				s.warnings.log.Warn("a game could not be assessed", "key", key, "cause", err)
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

func (s *History) nextToAssess(failed map[history.Key]bool) (keys []history.Key) {
	s.disk.Lock()
	defer s.disk.Unlock()
	unsaved := s.catchUp()
	wanted := func(key history.Key) bool {
		_, done := unsaved.assessments[key]
		return !done && !failed[key]
	}
	for key, game := range unsaved.games {
		if game.state == finished && len(game.game.Players) == model.MinSeats && wanted(key) {
			return []history.Key{key}
		}
	}
	const query = `SELECT key FROM games WHERE state = 'finished' AND to_assess ORDER BY number DESC LIMIT ?`
	for _, key := range s.keys(query, len(failed)+len(unsaved.assessments)+assessBatch) {
		if wanted(key) && len(keys) < assessBatch {
			keys = append(keys, key)
		}
	}
	return keys
}
