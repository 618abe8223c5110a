package lobby

import (
	"fmt"
	"slices"
	"testing"

	"pig/internal/host/room"
	"pig/model"
)

// gather creates a game to 100, and has people join until there are so many.
func (r *fixture) gather(rules model.Rules, people int, computers ...string) match {
	rules.Goal = 100
	ticket := must(r.Create(room.Applicant{Name: "Pink"}, Setup{Rules: rules, Computers: computers}))
	m := match{r, ticket.ID, [model.MaxSeats]room.Token{ticket.Token}}
	for seat := 1; seat < people; seat++ {
		m.tokens[seat] = must(r.Join(m.id, room.Applicant{Name: fmt.Sprint("Guest ", seat)}, "")).Token
	}
	return m
}

func seats(n int) model.Rules { return model.Rules{}.WithSeats(n) }

func TestAnEarlyStartMovesTheComputersUpWithTheirHeadStarts(t *testing.T) {
	r, rules := newFixture(), seats(6)
	rules.HeadStarts = [model.MaxSeats]int{1, 2, 3, 4, 5, 6}
	m := r.gather(rules, 2, " Hard", "Hold at 20")
	if _, err := r.Start(m.id, m.tokens[1], ""); !refused(err, room.Forbidden) || !refused(r.Cancel(m.id, m.tokens[1]), room.Forbidden) {
		t.Errorf("a guest's start got %v", err)
	}
	r.beforeSave = func() error { return errDisk }
	if _, err := r.Start(m.id, m.tokens[0], ""); !refused(err, room.Unavailable) || m.state().Seats() != 6 {
		t.Errorf("got %v", err)
	}
	r.beforeSave = nil
	must(r.Start(m.id, m.tokens[0], ""))
	state := must(r.Start(m.id, m.tokens[0], "easy")) // as after a lost answer
	got := fmt.Sprintln(state.Status, state.Match().Players.Names(), state.Position.Scores(), state.Match().Players[2].Strategy, state.Match().Players[3].Strategy)
	if want := "playing [Pink Guest 1 Computer 1 Computer 2] [1 2 5 6] hard hold-at-20\n"; got != want {
		t.Errorf("got %s", got)
	}
	alone := r.create(100)
	if _, err := r.Start(alone.id, alone.tokens[0], ""); codeOf(err) != "refusal.start_alone" {
		t.Errorf("got %v", err)
	}
}

func TestASeatThatIsGivenUpGoesToTheNextAndNobodyElseMoves(t *testing.T) {
	r := newFixture()
	m := r.gather(seats(4), 3)
	oldTab := m.sit(1)
	must(r.Leave(m.id, m.tokens[1]))
	if _, err := r.Start(m.id, m.tokens[0], ""); codeOf(err) != "refusal.start_gap" {
		t.Errorf("got %v", err)
	}
	next := must(r.Join(m.id, room.Applicant{Name: "Jade"}, m.tokens[1]))
	r.wait(room.RequestGrace)
	if next.Seat != 1 || !m.state().Away[1] {
		t.Errorf("%+v is kept here by the last player's tab", next)
	}
	oldTab.Close()
	state := must(r.Start(m.id, m.tokens[0], "medium"))
	if !slices.Equal(state.Match().Players.Names(), []string{"Pink", "Jade", "Guest 2", "Computer"}) || state.Status != Playing || !state.Away[1] {
		t.Errorf("got %+v", state)
	}
	if _, err := r.Leave(m.id, next.Token); codeOf(err) != "refusal.leave_started" {
		t.Errorf("got %v", err)
	}
}

func TestThoseWhoGoOutArePassedOverAndTheLastOneLeftWins(t *testing.T) {
	r := newFixture()
	m := r.gather(seats(4), 4)
	must(m.play((*Lobby).Hold))
	must(r.Resign(m.id, m.tokens[0]))
	r.restart()
	m.sit(0)
	m.sit(1)
	m.sit(3)
	r.wait(ClaimAfterAbsence)
	if !slices.Equal(m.mayClaim(), []int{1, 3}) {
		t.Errorf("%v may claim", m.mayClaim())
	}
	state := must(r.Claim(m.id, m.tokens[3]))
	if state.Status != Playing || state.Out(0) != model.Resigned || state.Out(1) != "" || state.Out(2) != model.Claimed || m.mayClaim() != nil {
		t.Errorf("got %+v", state)
	}
	for range 4 {
		if seat := must(m.play((*Lobby).Hold)).Position.Current(); seat != 1 && seat != 3 {
			t.Errorf("seat %d has a turn", seat)
		}
	}
	if _, err := r.Resign(m.id, m.tokens[2]); codeOf(err) != "refusal.you_are_out" {
		t.Errorf("got %v", err)
	}
	if state := must(r.Resign(m.id, m.tokens[1])); state.Status != Over || state.Winner != 3 || state.NoResult {
		t.Errorf("got %+v", state)
	}
	for seat := range 4 {
		if next := must(r.Rematch(m.id, m.tokens[seat])).Next(); (next != "") != (seat == 3) {
			t.Errorf("after seat %d asked, the rematch is %q", seat, next)
		}
	}
	if next := must(r.Look(m.state().Next(), "")); next.Match().First != (m.state().Match().First+1)%4 || next.Out(0) != "" {
		t.Errorf("got %+v", next)
	}
}

func TestOnlyAListOfAllRulesOffersMoreThanThePlainGame(t *testing.T) {
	r := newFixture()
	plain := r.create(50)
	for _, rules := range []model.Rules{seats(3), {Variant: model.BigPig}, {HeadStarts: [model.MaxSeats]int{0, 4}}} {
		r.gather(rules, 1)
	}
	page, all := must(r.List(Query{Limit: 9})), must(r.List(Query{AllRules: true, Limit: 9}))
	if len(page.Games) != 1 || page.Games[0].ID() != plain.id || page.Total != 1 || page.Waiting != 1 || len(all.Games) != 4 {
		t.Errorf("got %+v and %+v", page, all)
	}
}

func TestTheCreatorGivesHeadStartsToPeopleAndNoneGoesToAComputer(t *testing.T) {
	r, rules := newFixture(), model.Rules{Goal: 100, ExtraSeats: 1, HeadStarts: [model.MaxSeats]int{0, 20}}
	create := func() Ticket {
		return must(r.Create(room.Applicant{Name: "Pink"}, Setup{Rules: rules, AssignHeadStarts: true}))
	}
	own := create()
	parent := must(r.Join(own.ID, room.Applicant{Name: "Parent"}, ""))
	must(r.Join(own.ID, room.Applicant{Name: "Child"}, ""))
	r.restart()
	if _, err := r.Join(own.ID, room.Applicant{Name: "Late"}, ""); codeOf(err) != "refusal.join_full" {
		t.Errorf("a fourth player got %v", err)
	}
	for want, err := range map[string]error{
		"refusal.creator_only":          second(r.SetHeadStarts(own.ID, parent.Token, []int{0, 50})),
		"setup.head_start":              second(r.SetHeadStarts(own.ID, own.Token, []int{0, 100})),
		"setup.head_start_without_seat": second(r.SetHeadStarts(own.ID, own.Token, []int{0, 0, 0, 1})),
	} {
		if codeOf(err) != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	if state := must(r.SetHeadStarts(own.ID, own.Token, []int{0, 0, 20})); state.Status != Waiting {
		t.Errorf("it started by itself: %+v", state)
	}
	if state := must(r.Start(own.ID, own.Token, "")); state.Status != Playing || !slices.Equal(state.Position.Scores(), []int{0, 0, 20}) {
		t.Errorf("got %+v", state)
	}
	if _, err := r.SetHeadStarts(own.ID, own.Token, nil); codeOf(err) != "refusal.head_starts_started" {
		t.Errorf("got %v", err)
	}
	own = create()
	if got := must(r.Start(own.ID, own.Token, "easy")).Position.Scores(); !slices.Equal(got, []int{0, 0, 0}) {
		t.Errorf("with computers in their place, the scores are %v", got)
	}
}

func second[T any](_ T, err error) error { return err }
