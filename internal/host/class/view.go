package class

// View is a class as one visitor may see it. docs/class-api.md describes its JSON.
type View struct {
	ID             string      `json:"id"`
	Version        int64       `json:"version"`
	Role           string      `json:"role"`
	DoorOpen       bool        `json:"door_open"`
	Paused         bool        `json:"paused"`
	Ended          bool        `json:"ended"`
	Activity       *string     `json:"activity"`
	ActivityNumber int         `json:"activity_number"`
	Shared         *SharedView `json:"shared"`
	Pairs          *PairsView  `json:"pairs"`
	League         *LeagueView `json:"league"`
	// You is for a pupil, and the rest for the teacher.
	You        *OwnView       `json:"you,omitzero"`
	Pupils     []PupilRow     `json:"pupils,omitzero"`
	Activities []ActivityName `json:"activities,omitzero"`
	Folder     string         `json:"folder,omitzero"`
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
}

// PupilRow is a pupil in the teacher's list, with their part in one die for everyone.
type PupilRow struct {
	Named
	Score    int  `json:"score"`
	Standing bool `json:"standing"`
	Place    *int `json:"place"`
	Away     bool `json:"away"`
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
	if v.class.gone.Load() {
		return nil, errGone
	}
	s := v.class.current()
	view := &View{
		ID: s.id, Version: s.version, Role: "guest",
		DoorOpen: !s.doorClosed, Paused: s.paused, Ended: s.ended, ActivityNumber: len(s.activities),
	}
	switch p := s.pupil(v.who); {
	case p != nil:
		view.Role, view.You = "pupil", &OwnView{Named: p.named()}
	case v.who == teacher:
		view.showTeacher(s, v.class.awayForTeacher(s))
	case v.who != guest:
		return nil, errRemoved
	}
	if a := s.latest(); a != nil {
		view.Activity = new(a.kind())
		a.show(view, viewer{v, s})
	}
	return view, nil
}

func (v *View) showTeacher(s *state, away map[int]bool) {
	v.Role, v.Folder = "teacher", s.folder()
	v.Pupils, v.Activities = make([]PupilRow, 0, len(s.pupils)), []ActivityName{}
	for p := range s.present() {
		v.Pupils = append(v.Pupils, PupilRow{Named: p.named(), Away: away[p.number]})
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
