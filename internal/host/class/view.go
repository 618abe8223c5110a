package class

import "time"

// View is a class as one visitor may see it. docs/class-api.md describes its JSON.
type View struct {
	ID             string        `json:"id"`
	Version        int64         `json:"version"`
	Role           string        `json:"role"`
	DoorOpen       bool          `json:"door_open"`
	Paused         bool          `json:"paused"`
	Ended          bool          `json:"ended"`
	Activity       *string       `json:"activity"`
	ActivityNumber int           `json:"activity_number"`
	Shared         *SharedView   `json:"shared"`
	Pairs          *PairsView    `json:"pairs"`
	League         *LeagueView   `json:"league"`
	Practice       *PracticeView `json:"practice"`
	WhatIf         *WhatIfView   `json:"what_if"`
	// You is for a pupil, and the rest for the teacher.
	You        *OwnView       `json:"you,omitzero"`
	Pupils     []PupilRow     `json:"pupils,omitzero"`
	Activities []ActivityName `json:"activities,omitzero"`
	Removed    []Removal      `json:"removed,omitzero"`
	Day        string         `json:"day,omitzero"`
	Folder     string         `json:"folder,omitzero"`
	Damaged    bool           `json:"damaged,omitzero"`
}

// Named is who a row is about.
type Named struct {
	Pupil int    `json:"pupil"`
	Name  string `json:"name"`
}

func (p *pupil) named() Named { return Named{p.number, p.Name} }

// OwnView is a pupil's part in the class. Only the present activity's keys are there.
type OwnView struct {
	Named
	*OwnShared
	*OwnPairs
	*OwnLeague
	*OwnPractice
	*OwnWhatIf
}

// PupilRow is a pupil in the teacher's list, with their part in one die for everyone.
type PupilRow struct {
	Named
	Score    int  `json:"score"`
	Standing bool `json:"standing"`
	Place    *int `json:"place"`
	Away     bool `json:"away"`
	// MayBe is an earlier pupil who may be the same person, and SameDevice counts the others who joined from this one's device.
	MayBe      int `json:"may_be,omitzero"`
	SameDevice int `json:"same_device,omitzero"`
}

// ActivityName is an activity that has results.
type ActivityName struct {
	Number   int    `json:"number"`
	Activity string `json:"activity"`
}

// viewer is a visitor at one moment.
type viewer struct {
	Visitor
	*state
}

// View is how the class stands for this visitor.
func (v Visitor) View() (*View, error) {
	s := v.class.current()
	return v.view(s, len(s.activities))
}

// ViewOf is the view with an activity, from 1, in place of the latest.
func (t Teacher) ViewOf(activity int) (*View, error) {
	s := t.class.current()
	if activity < 1 || activity > len(s.activities) {
		return nil, errNoResults
	}
	return t.view(s, activity)
}

func (v Visitor) view(s *state, activity int) (*View, error) {
	if err := v.class.whyGone(); err != nil {
		return nil, err
	}
	v, err := v.asOf(s)
	if err != nil {
		return nil, err
	}
	view := &View{
		ID: s.id, Version: s.version, Role: "guest",
		DoorOpen: !s.doorClosed, Paused: s.paused, Ended: s.ended, ActivityNumber: activity,
	}
	if p := s.pupil(v.who); p != nil {
		view.Role, view.You = "pupil", &OwnView{Named: p.named()}
	} else if v.who == teacher {
		view.showTeacher(s, v.class.awayForTeacher(s))
	}
	if activity > 0 {
		a := s.activities[activity-1]
		view.Activity = new(a.kind())
		a.show(view, viewer{v, s})
	}
	return view, nil
}

func (v *View) showTeacher(s *state, away map[int]bool) {
	v.Role, v.Day, v.Folder, v.Damaged = "teacher", s.day().Format(time.DateOnly), s.folder(), s.damaged
	v.Pupils, v.Activities, v.Removed = make([]PupilRow, 0, len(s.pupils)), []ActivityName{}, s.removals()
	returns, byDevice := s.likelyRejoins(away), map[string]int{}
	for p := range s.present() {
		byDevice[p.device()]++
	}
	for p := range s.present() {
		v.Pupils = append(v.Pupils, PupilRow{Named: p.named(), Away: away[p.number], MayBe: returns[p.number], SameDevice: byDevice[p.device()] - 1})
	}
	for i, a := range s.activities {
		v.Activities = append(v.Activities, ActivityName{i + 1, a.kind()})
	}
}

// orNull is nil for the zero value.
func orNull[T comparable](value T) *T {
	var zero T
	if value == zero {
		return nil
	}
	return &value
}
