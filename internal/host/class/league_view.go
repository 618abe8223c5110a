package class

import (
	"cmp"
	"slices"

	"pig/internal/rulebook"
	"pig/internal/words"
)

// maxGridSize is the most entries whose duels a projector could show.
const maxGridSize = 40

// LeagueView is the league of rules. Only the teacher has Working and Table.
type LeagueView struct {
	Goal int `json:"goal"`
	rulebook.Terms
	Over    bool        `json:"over"`
	Working *int        `json:"working,omitzero"`
	Table   []EntryView `json:"table,omitzero"`
}

// OwnLeague is a pupil's part in the league.
type OwnLeague struct {
	Entry *EntryView `json:"entry"`
}

// EntryView is a pupil's latest rule, and how it does.
type EntryView struct {
	Named
	Rule    string         `json:"rule"`
	HandIns int            `json:"hand_ins"`
	Working bool           `json:"working"`
	Place   *int           `json:"place"`
	Chance  *float64       `json:"chance"`
	Problem *words.Message `json:"problem"`
	Against []*float64     `json:"against,omitzero"`

	row int // in the league's table; beyond it while Working
}

func (a *ruleLeague) show(view *View, v viewer) {
	view.League = &LeagueView{Goal: a.Goal, Terms: rulebook.TermsOf(a.Variant), Over: a.over}
	if view.You != nil {
		view.You.OwnLeague = new(OwnLeague)
		if a.entries[v.who].handIns > 0 {
			view.You.Entry = new(a.entryOf(v.pupil(v.who)))
		}
	} else if v.who == teacher {
		view.League.Table, view.League.Working = a.grid(v.state, maxGridSize), new(0)
		for _, entry := range view.League.Table {
			if entry.Working {
				*view.League.Working++
			}
		}
	}
}

func (a *ruleLeague) entryOf(p *pupil) EntryView {
	entry := a.entries[p.number]
	shown := EntryView{Named: p.named(), Rule: entry.rule, HandIns: entry.handIns, row: a.rowOf(p.number)}
	if shown.row < 0 {
		shown.Working, shown.row = true, len(a.table.Rows)
		return shown
	}
	row := a.table.Rows[shown.row]
	shown.Place, shown.Problem = orNull(row.Place), row.Problem
	if len(row.Against) > 1 {
		shown.Chance = &row.Chance
	}
	return shown
}

// grid is the entries, best first, with their duels unless more than widest have a place.
func (a *ruleLeague) grid(s *state, widest int) []EntryView {
	entries, placed := []EntryView{}, 0
	for _, p := range a.entrants(s) {
		entry := a.entryOf(p)
		entries = append(entries, entry)
		if entry.Place != nil {
			placed++
		}
	}
	slices.SortStableFunc(entries, func(p, q EntryView) int { return cmp.Compare(p.row, q.row) })
	for i := 0; i < placed && placed <= widest; i++ {
		entries[i].Against = make([]*float64, placed)
		for j, other := range entries[:placed] {
			if j != i {
				entries[i].Against[j] = &a.table.Rows[entries[i].row].Against[other.row]
			}
		}
	}
	return entries
}

// results have no marks until every rule is in the table, as each one changes them all.
func (a *ruleLeague) results(s *state) [][]any {
	rows := [][]any{{
		term("column.name"), term("column.chance"), term("column.place"), term("column.rule"), term("column.hand_ins"), term("column.problem"),
	}}
	entries := a.grid(s, len(a.entries))
	if !a.isRanked(s) {
		for i, entry := range entries {
			entries[i] = EntryView{Named: entry.Named, Rule: entry.Rule, HandIns: entry.HandIns, Problem: new(words.New("class.still_ranking"))}
		}
	}
	for _, entry := range entries {
		if entry.Place != nil {
			rows[0] = append(rows[0], term("column.against", words.With{"name": entry.Name}))
		}
	}
	for _, entry := range entries {
		row := []any{entry.Name, cell(entry.Chance), cell(entry.Place), ruleText(entry.Rule), entry.HandIns, cell(entry.Problem)}
		for _, chance := range entry.Against {
			row = append(row, cell(chance))
		}
		rows = append(rows, append(row, slices.Repeat([]any{""}, len(rows[0])-len(row))...))
	}
	return rows
}
