package learn

import (
	"time"

	"pig/model"
)

// Miss is a question that was answered wrongly.
type Miss struct {
	model.Situation
	// Streak counts the right answers since.
	Streak int
	// Due is the start of the day on which it comes back, and zero once it is learnt.
	Due time.Time
}

// Notebook keeps each player's misses between runs, by their name in any case.
type Notebook interface {
	// Misses may wait for the disk.
	Misses(player string) ([]Miss, error)
	// Note replaces the miss at that situation, or drops it if it is learnt. It returns at once.
	Note(player string, miss Miss)
}

// intervals are the days until a miss comes back, by its streak. After the last it is learnt.
var intervals = [...]int{1, 3, 7, 14, 30}

// after is the miss once it has been answered again.
func (m Miss) after(right bool, now time.Time) Miss {
	next := Miss{Situation: m.Situation}
	if right {
		next.Streak = max(0, m.Streak) + 1
	}
	if next.Streak < len(intervals) {
		year, month, day := now.Date()
		next.Due = time.Date(year, month, day+intervals[next.Streak], 0, 0, 0, 0, now.Location())
	}
	return next
}
