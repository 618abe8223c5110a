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

// Notebook keeps each player's misses and ratings between runs, by their name. Its reads may wait for the disk, and its writes return at once.
type Notebook interface {
	Misses(player string) ([]Miss, error)
	// Note replaces the miss at that situation, or drops it if it is learnt.
	Note(player string, miss Miss)
	// Ratings has one for each day of practice, oldest first.
	Ratings(player string) ([]Rating, error)
	// NoteRating replaces that day's.
	NoteRating(player string, rating Rating)
}

// DueCount is how many of misses are waiting to be asked again.
func DueCount(misses []Miss, now time.Time) (count int) {
	for _, miss := range misses {
		if !miss.Due.After(now) {
			count++
		}
	}
	return count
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
		next.Due = startOfDay(now).AddDate(0, 0, intervals[next.Streak])
	}
	return next
}
