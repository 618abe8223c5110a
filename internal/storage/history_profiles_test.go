package storage

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"pig/internal/history"
	"pig/internal/learn"
	"pig/model"
)

func TestProfilesAndRatingsAreKept(t *testing.T) {
	dir, monday := t.TempDir(), time.Unix(1_800_000_000, 0)
	before, inMemory := openWindow(t, dir), openWindow(t, filepath.Join(os.DevNull, "\x00"))
	ratings := []learn.Rating{{Day: monday, Value: 1040.5, Answers: 2}, {Day: monday.AddDate(0, 0, 1), Value: 1010, Answers: 3}}
	for _, w := range []*window{before, inMemory} {
		w.SaveProfile(history.Profile{Name: "Ann", Pig: 3})
		w.NoteRating("Ann", learn.Rating{Day: monday, Value: 1020, Answers: 1})
		w.settle()
		w.SaveProfile(history.Profile{Name: "Ben", Pig: 1})
		w.SaveProfile(history.Profile{Name: "Ann", Pig: 4, Lessons: 5})
		w.NoteRating("ann", ratings[0])
		w.NoteRating("Ann", ratings[1])
	}
	before.quit()
	for _, w := range []*window{openWindow(t, dir), inMemory} {
		wantEqual(t, must(w.Profiles()), []history.Profile{{Name: "Ann", Pig: 4, Lessons: 5}, {Name: "Ben", Pig: 1}})
		wantEqual(t, must(w.Ratings("ANN")), ratings)
		wantEqual(t, len(must(w.Ratings("Ben"))), 0)
	}
	wantEqual(t, inMemory.Rename("Ann", "Anna") != nil, true)
}

func TestARenameTakesAllThatIsAPersonsAndNothingElse(t *testing.T) {
	const name = `Zoë "Z" O'Neil`
	w := openWindow(t, t.TempDir())
	seated := map[history.Key]model.Players{
		"solo":    {{Name: "You"}, {Name: "You", Strategy: "hold-at-20"}},
		"table":   {{Name: "Mum"}, {Name: "Player 1"}},
		"others":  {{Name: "Mum"}, {Name: "Player 2"}},
		"damaged": {{Name: "You"}, {Name: "Mum"}},
	}
	for key, players := range seated {
		played := game(key, won)
		played.Players, played.Rules.HeadStarts[1] = players, 2
		w.Finish(played, nil)
	}
	w.exec(`UPDATE games SET players = substr(players, 2) WHERE key = 'damaged'`)
	miss := learn.Miss{Situation: model.Situation{Turn: 22, Goal: 100}, Due: time.Unix(1_800_000_000, 0)}
	w.SaveProfile(history.Profile{Name: "You", Pig: 2, Lessons: 1})
	w.Note("You", miss)
	w.NoteRating("You", learn.Rating{Day: miss.Due, Value: 1200, Answers: 9})

	wantEqual(t, w.Rename("You", name), nil)
	seated["solo"][0].Name, seated["table"][1].Name = name, name
	for _, key := range []history.Key{"solo", "table", "others"} {
		stored := must(w.Game(key))
		wantEqual(t, []any{stored.Players, stored.Rules.HeadStarts[1]}, []any{seated[key], 2})
	}
	wantEqual(t, must(w.Profiles()), []history.Profile{{Name: name, Pig: 2, Lessons: 1}})
	wantEqual(t, []int{len(must(w.Misses(name))), len(must(w.Ratings(name))), len(must(w.Misses("You")))}, []int{1, 1, 0})

	wantEqual(t, w.Forget(name), nil)
	wantEqual(t, []int{len(must(w.Misses(name))), len(must(w.Ratings(name))), len(must(w.Profiles())), len(must(w.Overview()))}, []int{0, 0, 0, 3})
}

func TestTwoNamesMadeOneKeepAllMissesAndTheRatingWithMoreAnswers(t *testing.T) {
	day := time.Unix(1_800_000_000, 0)
	few, many := learn.Rating{Day: day.AddDate(0, 0, 1), Value: 900, Answers: 2}, learn.Rating{Day: day, Value: 1200, Answers: 30}
	for _, ratings := range [][2]learn.Rating{{few, many}, {many, few}} {
		w := openWindow(t, t.TempDir())
		for i, name := range []string{"Dda", "Dad"} {
			w.SaveProfile(history.Profile{Name: name})
			w.NoteRating(name, ratings[i])
			for _, turn := range []int{20, 21 + i} {
				w.Note(name, learn.Miss{Situation: model.Situation{Turn: turn, Goal: 100}, Due: day})
			}
		}
		wantEqual(t, w.Rename("Dda", "Dad"), nil)
		wantEqual(t, []any{must(w.Profiles()), must(w.Ratings("Dad")), len(must(w.Misses("Dad")))}, []any{[]history.Profile{{Name: "Dad"}}, []learn.Rating{many}, 3})
	}
}
