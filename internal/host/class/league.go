package class

import (
	"maps"
	"slices"

	"pig/ai"
	"pig/internal/host/room"
	"pig/model"
)

// maxLeagueGoal keeps a trial within a moment, and a table within a lesson.
const maxLeagueGoal = 200

// ruleLeague is a league of rules.
type ruleLeague struct {
	leagueStarted
	over bool
	// entries go by pupil's number.
	entries map[int]entry
	// table lags behind the entries while it is worked out.
	table *ranked
}

type entry struct {
	rule    string
	handIns int
	// version is the class's when the rule was handed in.
	version int64
}

func (a *ruleLeague) kind() string { return "league" }
func (a *ruleLeague) isOver() bool { return a.over }
func (a *ruleLeague) stop()        { a.over = true }
func (a *ruleLeague) join(int)     {}

// leave has nothing to do, as only the entries of pupils who are present count.
func (a *ruleLeague) leave(int) {}

// merge keeps the rule that was handed in last.
func (a *ruleLeague) merge(from, into int) {
	moved, kept := a.entries[from], a.entries[into]
	if moved.handIns == 0 {
		return
	}
	handIns := moved.handIns + kept.handIns
	if moved.version > kept.version {
		kept = moved
	}
	kept.handIns = handIns
	a.entries[into] = kept
	delete(a.entries, from)

	table := *a.table
	table.Rows = slices.Clone(table.Rows)
	for i := range table.Rows {
		if table.Rows[i].Pupil == from {
			table.Rows[i].Pupil = into
		}
	}
	a.table = &table
}

func (a *ruleLeague) rules() model.Rules { return model.Rules{Goal: a.Goal, Variant: a.Variant} }

func (a *ruleLeague) clone() activity {
	clone := *a
	clone.entries = maps.Clone(a.entries)
	return &clone
}

// entrants are the pupils who have handed a rule in, in the order of joining.
func (a *ruleLeague) entrants(s *state) (entrants []*pupil) {
	for p := range s.present() {
		if a.entries[p.number].handIns > 0 {
			entrants = append(entrants, p)
		}
	}
	return entrants
}

type leagueStarted struct {
	Goal    int           `json:"goal"`
	Variant model.Variant `json:"dice"`
}

func (e *leagueStarted) apply(d *draft) error {
	d.start(&ruleLeague{leagueStarted: *e, entries: map[int]entry{}, table: &ranked{}})
	return nil
}

// StartLeague starts a league of rules.
func (t Teacher) StartLeague(goal int, variant model.Variant) error {
	if goal < model.MinGoal || goal > maxLeagueGoal {
		return room.Refuse(room.Invalid, "class.league_goal", room.Most(maxLeagueGoal))
	}
	return t.startActivity(func(*state) (event, error) { return &leagueStarted{goal, variant}, nil })
}

type handedIn struct {
	Pupil int    `json:"pupil"`
	Rule  string `json:"rule"`
}

func (e *handedIn) apply(d *draft) error {
	a, err := editLatest[*ruleLeague](d)
	if err == nil {
		a.entries[e.Pupil] = entry{e.Rule, a.entries[e.Pupil].handIns + 1, d.version}
		d.markTaught()
		d.notify = append(d.notify, e.Pupil)
	}
	return err
}

// HandIn stores a rule in place of the pupil's last, if it can be read. Its trial and the table follow in the background.
func (p Pupil) HandIn(rule string) error {
	problem := ai.CheckHandIn(rule)
	err := p.change(func(s *state) (event, error) {
		a, err := p.mayHandIn(s)
		switch {
		case err != nil:
			return nil, err
		case problem != nil:
			return nil, refuseRule(problem)
		default:
			return onlyIf(a.entries[p.who].rule != rule, &handedIn{p.who, rule}), nil
		}
	})
	if err == nil {
		p.class.tryHandIn(p.who)
	}
	return err
}

func (p Pupil) mayHandIn(s *state) (*ruleLeague, error) {
	a, err := playing[*ruleLeague](s)
	switch limits := p.class.school.config.Limits; {
	case err != nil:
		return nil, err
	case a.entries[p.who].handIns >= limits.HandIns:
		return nil, room.Refuse(room.Conflict, "class.too_many_hand_ins", room.Most(limits.HandIns))
	case a.entries[p.who].handIns == 0 && len(a.entrants(s)) >= limits.Entries:
		return nil, room.Refuse(room.Conflict, "class.league_full", room.Most(limits.Entries))
	default:
		return a, nil
	}
}
