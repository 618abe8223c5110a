package web

import (
	"math"
	"time"

	"pig/ai"
	"pig/internal/learn"
	"pig/internal/words"
)

// progressJSON is how a person does against the computer, and in Practice.
type progressJSON struct {
	// Recent names the games that Accuracy is of. Without an accuracy both are zero, and so is Diagnosis.
	Recent    words.Message `json:"recent,omitzero"`
	Accuracy  words.Message `json:"accuracy,omitzero"`
	Diagnosis words.Message `json:"diagnosis,omitzero"`
	// Focus is for a quiz on the habit that the diagnosis names.
	Focus  string          `json:"focus,omitempty"`
	Days   []dayJSON       `json:"days"`
	Levels []levelJSON     `json:"levels"`
	Notes  []words.Message `json:"notes"`
}

type dayJSON struct {
	Day      string  `json:"day"`
	Accuracy float64 `json:"accuracy"`
}

type levelJSON struct {
	Level       string `json:"level"`
	Played      int    `json:"played"`
	Won         int    `json:"won"`
	PerfectWins int    `json:"perfect_wins"`
}

var habitNames = []string{learn.NoHabit: "", learn.HoldingEarly: "holding-early", learn.RollingLong: "rolling-long", learn.Endgame: "endgame"}

func progressToJSON(p learn.Progress, notebook *notebookJSON, now time.Time) progressJSON {
	out := progressJSON{Focus: habitNames[p.Habit], Days: []dayJSON{}, Levels: []levelJSON{}, Notes: notebook.notes(now)}
	if accuracy, known := p.Recent.Accuracy(); known {
		out.Recent, out.Accuracy, out.Diagnosis = words.New("progress.recent", words.With{"count": p.RecentGames}), learn.Rated(accuracy, p.Rules), p.Diagnosis()
	}
	for _, day := range p.Days {
		accuracy, _ := day.Accuracy()
		out.Days = append(out.Days, dayJSON{day.Date.Format(time.DateOnly), float64(learn.AccuracyFigure(accuracy))})
	}
	for _, tally := range p.Levels {
		name := tally.Opponent
		if level, isLevel := ai.LevelOf(name); isLevel {
			name = level.Name()
		}
		out.Levels = append(out.Levels, levelJSON{name, tally.Played, tally.Won, int(math.Round(tally.PerfectWins))})
	}
	if p.Helped > 0 {
		out.Notes = append(out.Notes, words.New("progress.helped", words.With{"count": p.Helped}))
	}
	return out
}
