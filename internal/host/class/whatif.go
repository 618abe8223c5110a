package class

import (
	"maps"
	"slices"

	"pig/internal/host/room"
	"pig/internal/learn"
	"pig/internal/rulebook"
	"pig/model"
)

// whatIf has the class guess the best total to hold at under some rules, before it sees the answer.
type whatIf struct {
	whatIfStarted
	// best are the totals that are right.
	best []int
	over bool
	// guesses go by pupil's number.
	guesses map[int]guess
}

// guess is a pupil's latest, and zero until they make one. tries counts the earlier ones too.
type guess struct{ holdAt, tries int }

// maxGuesses bounds what one pupil can make the class store.
const maxGuesses = 50

func (a *whatIf) kind() string { return "what_if" }
func (a *whatIf) isOver() bool { return a.over }
func (a *whatIf) stop()        { a.over = true }

func (a *whatIf) join(pupil int) {
	if _, joined := a.guesses[pupil]; !joined {
		a.guesses[pupil] = guess{}
	}
}

// leave has nothing to do, as only the guesses of pupils who are present count.
func (a *whatIf) leave(int) {}

func (a *whatIf) merge(from, into int) {
	if moved, joined := a.guesses[from]; joined && a.guesses[into].tries == 0 {
		a.guesses[into] = moved
	}
	delete(a.guesses, from)
}

func (a *whatIf) clone() activity {
	clone := *a
	clone.guesses = maps.Clone(a.guesses)
	return &clone
}

type whatIfStarted struct {
	Goal    int           `json:"goal"`
	Variant model.Variant `json:"dice"`
}

func (e *whatIfStarted) apply(d *draft) error {
	d.start(&whatIf{whatIfStarted: *e, best: learn.CurveOf(e.Variant).Best(), guesses: map[int]guess{}})
	return nil
}

// StartWhatIf asks the class for its guesses. Stop ends them, and gives the answer.
func (t Teacher) StartWhatIf(goal int, variant model.Variant) error {
	if err := learn.CheckWhatIf(model.Rules{Goal: goal, Variant: variant}); err != nil {
		return room.RefuseFor(room.Invalid, err)
	}
	return t.startActivity(func(*state) (event, error) { return &whatIfStarted{goal, variant}, nil })
}

type guessed struct {
	Pupil  int `json:"pupil"`
	HoldAt int `json:"hold_at"`
}

func (e *guessed) apply(d *draft) error {
	a, err := editLatest[*whatIf](d)
	if err == nil {
		a.guesses[e.Pupil], d.notify = guess{e.HoldAt, a.guesses[e.Pupil].tries + 1}, append(d.notify, e.Pupil)
		d.markTaught()
	}
	return err
}

// Guess may be changed until the answer is given.
func (p Pupil) Guess(holdAt int) error {
	if holdAt < 1 || holdAt > learn.HighestHold {
		return room.Refuse(room.Invalid, "practice.bad_total", room.Most(learn.HighestHold))
	}
	return p.change(func(s *state) (event, error) {
		a, err := playing[*whatIf](s)
		if err != nil {
			return nil, err
		}
		changes := a.guesses[p.who].holdAt != holdAt
		if changes && a.guesses[p.who].tries >= maxGuesses {
			return nil, room.Refuse(room.Conflict, "class.too_many_guesses", room.Most(maxGuesses))
		}
		return onlyIf(changes, &guessed{p.who, holdAt}), nil
	})
}

// WhatIfView has the answer once it is over. Only the teacher gets everyone's guesses, and until then only who has made one.
type WhatIfView struct {
	Goal int `json:"goal"`
	rulebook.Terms
	Over bool `json:"over"`
	// Most is the highest total that may be guessed.
	Most   int        `json:"most"`
	Best   []int      `json:"best,omitzero"`
	Pupils []GuessRow `json:"pupils,omitzero"`
}

// GuessRow is one pupil's guess. Off is how far it is from the nearest right one.
type GuessRow struct {
	Named
	Guessed bool `json:"guessed"`
	Guess   *int `json:"guess"`
	Off     *int `json:"off"`
}

// OwnWhatIf is a pupil's guess, and how far off it was once that may be told.
type OwnWhatIf struct {
	Guess *int `json:"guess"`
	Off   *int `json:"off"`
}

func (a *whatIf) show(view *View, v viewer) {
	view.WhatIf = &WhatIfView{Goal: a.Goal, Terms: rulebook.TermsOf(a.Variant), Over: a.over, Most: learn.HighestHold}
	if a.over {
		view.WhatIf.Best = a.best
	}
	if view.You != nil {
		view.You.OwnWhatIf = &OwnWhatIf{orNull(a.guesses[v.who].holdAt), a.off(a.guesses[v.who].holdAt)}
	} else if v.who == teacher {
		view.WhatIf.Pupils = a.rows(v.state)
	}
}

// off is nil without a guess, or before the answer.
func (a *whatIf) off(holdAt int) *int {
	if holdAt == 0 || !a.over {
		return nil
	}
	return new(max(0, slices.Min(a.best)-holdAt, holdAt-slices.Max(a.best)))
}

func (a *whatIf) rows(s *state) []GuessRow {
	rows := []GuessRow{}
	for p := range s.present() {
		made, joined := a.guesses[p.number]
		row := GuessRow{Named: p.named(), Guessed: made.tries > 0, Off: a.off(made.holdAt)}
		if a.over {
			row.Guess = orNull(made.holdAt)
		}
		if joined {
			rows = append(rows, row)
		}
	}
	return rows
}

func (a *whatIf) results(s *state) [][]any {
	rows := [][]any{{term("column.name"), term("column.guess"), term("column.off")}}
	for _, row := range a.rows(s) {
		rows = append(rows, []any{row.Name, cell(orNull(a.guesses[row.Pupil].holdAt)), cell(row.Off)})
	}
	return rows
}
