package web

import (
	"reflect"
	"slices"
	"time"

	"pig/internal/learn"
	"pig/internal/words"
)

// A notebook keeps only the latest so many, so that it always fits in a request.
const maxMisses, maxRatings = 200, 100

// notebookJSON is one person's practice and lessons, as their browser stores it. It is a learn.Notebook for them alone.
type notebookJSON struct {
	Missed  []missJSON       `json:"misses,omitempty"`
	Rated   []ratingJSON     `json:"ratings,omitempty"`
	Lessons []learn.LessonID `json:"lessons,omitempty"`
}

type missJSON struct {
	learn.SituationJSON
	Streak int       `json:"streak"`
	Due    time.Time `json:"due"`
}

type ratingJSON struct {
	Day     time.Time `json:"day"`
	Value   float64   `json:"value"`
	Answers int       `json:"answers"`
}

// Misses passes over one that no game has.
func (n *notebookJSON) Misses(string) (misses []learn.Miss, _ error) {
	for _, miss := range latest(n.Missed, maxMisses) {
		if situation, err := miss.Situation(); err == nil {
			misses = append(misses, learn.Miss{Situation: situation, Streak: miss.Streak, Due: miss.Due})
		}
	}
	return misses, nil
}

func (n *notebookJSON) Note(_ string, miss learn.Miss) {
	noted := missJSON{learn.SituationToJSON(miss.Situation), miss.Streak, miss.Due}
	n.Missed = slices.DeleteFunc(n.Missed, func(other missJSON) bool { return reflect.DeepEqual(other.SituationJSON, noted.SituationJSON) })
	if !miss.Due.IsZero() {
		n.Missed = latest(append(n.Missed, noted), maxMisses)
	}
}

func (n *notebookJSON) Ratings(string) (ratings []learn.Rating, _ error) {
	for _, rating := range n.Rated {
		ratings = append(ratings, learn.Rating(rating))
	}
	return ratings, nil
}

func (n *notebookJSON) NoteRating(_ string, rating learn.Rating) {
	n.Rated = slices.DeleteFunc(n.Rated, func(other ratingJSON) bool { return other.Day.Equal(rating.Day) })
	n.Rated = latest(append(n.Rated, ratingJSON(rating)), maxRatings)
}

func (n *notebookJSON) noteLesson(id learn.LessonID) {
	if !slices.Contains(n.Lessons, id) {
		n.Lessons = append(n.Lessons, id)
	}
}

// notes give the rating, and how many questions are due.
func (n *notebookJSON) notes(now time.Time) []words.Message {
	notes := []words.Message{words.New("progress.unrated")}
	if ratings, _ := n.Ratings(owner); len(ratings) > 0 {
		notes = []words.Message{
			words.New("progress.rating", words.With{"rating": learn.LatestRating(ratings).Shown()}), words.New("progress.rating_note", words.With{"first": learn.FirstRating}),
		}
	}
	misses, _ := n.Misses(owner)
	if due := learn.DueCount(misses, now); due > 0 {
		notes = append(notes, words.New("window.shelf.due", words.With{"count": due}))
	}
	return notes
}

func latest[T any](list []T, most int) []T { return list[max(0, len(list)-most):] }
