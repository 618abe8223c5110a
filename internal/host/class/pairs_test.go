package class

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pig/internal/host/lobby"
	"pig/internal/host/room"
	"pig/internal/learn"
	"pig/model"
)

func TestNobodyMeetsTwiceInHalfAsManyRoundsAsPlayers(t *testing.T) {
	// Up to there, a pairing without repeats is sure to exist.
	random := rand.New(rand.NewPCG(1, 3))
	for pupils := 1; pupils <= 31; pupils++ {
		var before []match
		met := map[[2]int]bool{}
		for range (pupils + 1) / 2 {
			order := random.Perm(pupils + 1)
			order = slices.DeleteFunc(order, func(p int) bool { return p == computer })
			seated := map[int]bool{}
			for _, pair := range pairUp(order, before) {
				if met[pair] || pair[0] == computer {
					t.Fatalf("%d pupils: %v after %v", pupils, pair, before)
				}
				met[pair], met[[2]int{pair[1], pair[0]}], seated[pair[0]], seated[pair[1]] = true, true, true, true
				before = append(before, match{table: table{Pupils: pair}})
			}
			if len(seated) != pupils+pupils%2 {
				t.Fatalf("%d pupils: seated %v", pupils, seated)
			}
		}
	}
}

func TestNeighboursMeetAndTheLowestWhoHasNotGetsTheComputer(t *testing.T) {
	before := []match{{table: table{Pupils: [2]int{2, 1}}}, {table: table{Pupils: [2]int{5, computer}}}}
	if got := pairUp([]int{1, 2, 3, 4, 5}, before); !slices.Equal(got, [][2]int{{1, 3}, {2, 5}, {4, computer}}) {
		t.Errorf("got %v", got)
	}
	if got := pairUp([]int{1, 2}, before); !slices.Equal(got, [][2]int{{1, 2}}) {
		t.Errorf("with no one else to meet, got %v", got)
	}
}

// playRound plays every game out, with each pupil holding at five times their number.
func (r *fixture) playRound() (records map[string]model.Record) {
	records = map[string]model.Record{}
	for _, shown := range r.wall().Pairs.Games {
		r.eventually(func() bool {
			game := r.game(shown.ID)
			records[shown.ID] = game.Match().Record
			if pupil := shown.Pupils[game.Position.Current()]; pupil != nil && game.Status != lobby.Over {
				move, match := r.lobby.Roll, r.phone(*pupil).You.Match
				if s := game.Position.Situation(); s.HoldWins() || s.Turn >= 5**pupil {
					move = r.lobby.Hold
				}
				r.ok(second(move(match.Game, match.Token, len(game.Match().Moves))))
			}
			return game.Status == lobby.Over
		})
	}
	r.eventually(func() bool { wall := r.wall().Pairs; return wall.Playing == 0 && wall.Reviewing == 0 })
	return records
}

func TestStandingsPoolTheReviewsOfAllRounds(t *testing.T) {
	r := newFixture(t, "Ada", "Bo", "Cy")
	r.ok(r.teacher.StartPairs(PairsSetup{Goal: 30, Computer: "Easy"}))
	r.expect("class.games_running", r.teacher.PairAgain(1, nil, false))
	skill, luck, wins := map[int]learn.Skill{}, map[int]float64{}, map[int]int{}
	for round := 1; round <= 2; round++ {
		records := r.playRound()
		for _, game := range r.wall().Pairs.Games {
			found := must(learn.ReviewOf(records[game.ID]))
			for seat := range model.Seat(2) {
				if p := game.Pupils[seat]; p != nil {
					skill[*p], luck[*p] = skill[*p].Plus(found.Skill(seat)), luck[*p]+found.Dice(seat)
					if game.Scores[seat] >= 30 {
						wins[*p]++
					}
				}
			}
		}
		r.restartUnchanged()
		r.ok(r.teacher.PairAgain(round, nil, false))
		r.expect("class.stale", r.teacher.PairAgain(round, nil, true))
	}
	r.ok(r.teacher.Stop())
	standings := r.wall().Pairs.Standings
	for i, got := range standings {
		accuracy, known := skill[got.Pupil].Accuracy()
		if got.Games != 2 || got.Wins != wins[got.Pupil] || known != (got.Accuracy != nil) || known && *got.Accuracy != accuracy ||
			math.Abs(*got.Luck-luck[got.Pupil]/2) > 1e-12 || i > 0 && got.Wins > standings[i-1].Wins || *r.phone(got.Pupil).You.Record.Place != *got.Place {
			t.Errorf("got %+v", got)
		}
	}
	if csv := r.csv(0); strings.Count(csv, "Computer") != 3 || strings.Count(csv, "none") != 3 {
		t.Errorf("got %s", csv)
	}
}

func TestTheLobbysGamesFollowAPauseAndARename(t *testing.T) {
	r := newFixture(t, "Ada", "Bo")
	r.ok(r.teacher.StartPairs(PairsSetup{Goal: 100, Computer: "easy"}), r.teacher.SetPaused(true), r.teacher.Rename(1, "Eve"))
	r.restart()
	shown := r.wall().Pairs.Games[0]
	mover := r.phone(*shown.Pupils[shown.Current]).You.Match
	r.expect("refusal.paused", second(r.lobby.Roll(mover.Game, mover.Token, 0)))
	for range 10 { // the mover stays, and the other is away
		r.wait(lobby.ClaimAfterAbsence / 6)
		r.ok(second(r.lobby.Look(mover.Game, mover.Token)))
	}
	r.ok(r.teacher.SetPaused(false))
	r.expect("refusal.claim_early", second(r.lobby.Claim(mover.Game, mover.Token)))
	wall := r.wakes(r.ticket.Token)
	if game := must(r.lobby.Roll(mover.Game, mover.Token, 0)); !slices.Contains(game.Match().Players.Names(), "Eve") || wall.Load() == 0 ||
		r.wall().Pairs.Games[0].TurnTotal != game.Position.TurnTotal() {
		t.Errorf("the game has %q, and the wall %+v", game.Match().Players.Names(), r.wall().Pairs.Games)
	}
}

func TestThereIsAWayOnWhenAPupilWalksOff(t *testing.T) {
	for name, c := range map[string]struct {
		act    func(r *fixture, game string) error
		result string
	}{
		"awarded":             {func(r *fixture, game string) error { return r.teacher.Settle(game, 1) }, "won"},
		"removed":             {func(r *fixture, _ string) error { return r.teacher.Remove(2) }, "won"},
		"resigned":            {func(r *fixture, game string) error { return second(r.lobby.Resign(game, r.tokens[1])) }, "won"},
		"called off":          {func(r *fixture, game string) error { return r.teacher.Settle(game, 0) }, "none"},
		"removed by the host": {func(r *fixture, game string) error { return r.lobby.Remove(game) }, "none"},
	} {
		r := newFixture(t, "Ada", "Bo", "Absent")
		r.ok(r.teacher.StartPairs(PairsSetup{Goal: 100, Computer: "easy", Without: []int{3}}))
		game := r.phone(1).You.Match.Game
		r.expect("class.not_in_game", r.teacher.Settle(game, 3))
		r.ok(c.act(r, game))
		r.eventually(func() bool { return r.wall().Pairs.Playing == 0 })
		r.expect("refusal.game_over", r.teacher.Settle(game, 1))
		r.restartUnchanged()
		own, left := r.phone(1).You, r.game(game)
		if *own.Match.Result != c.result || r.phone(3).You.Match != nil ||
			(left == nil || left.NoResult) != (c.result == "none") || c.result == "won" && (left.Status != lobby.Over || left.Winner != own.Match.Seat || own.Record.Wins != 1) {
			t.Errorf("%s: Ada has %+v, and the lobby %+v", name, own.Match, left)
		}
	}
}

func TestAForcedRoundEndsTheGamesAndSeatsALatecomer(t *testing.T) {
	r := newFixture(t, "Ada", "Bo")
	r.ok(r.teacher.StartPairs(PairsSetup{Goal: 100, Computer: "easy"}))
	first := r.phone(1).You.Match.Game
	r.join("Late")
	r.expect("class.nobody", r.teacher.PairAgain(1, []int{1, 2, 3}, true))
	r.ok(r.teacher.PairAgain(1, []int{2}, true))
	if match := r.phone(3).You.Match; !r.game(first).NoResult || *match.Opponent != "Ada" || r.wall().Pairs.Playing != 1 {
		t.Errorf("got %+v", match)
	}
}

func TestAMoveWaitsForNoReviewOrTable(t *testing.T) {
	r := newFixture(t, "Ada", "Bo")
	r.ok(r.school.tableQueue.Acquire(t.Context(), 1)) // as if it were busy for ever
	r.ok(r.teacher.StartLeague(20, model.Classic), r.pupil(1).HandIn("turn >= 9"))
	r.ok(r.teacher.StartPairs(PairsSetup{Goal: 100, Computer: "easy"}))
	shown := r.wall().Pairs.Games[0]
	r.ok(second(r.lobby.Roll(shown.ID, r.tokens[*shown.Pupils[shown.Current]-1], 0)), r.teacher.Settle(shown.ID, 1))
	if r.wall().Pairs.Reviewing != 1 {
		t.Error("the review did not wait")
	}
	r.school.tableQueue.Release(1)
	r.restart()
	r.eventually(func() bool { return r.wall().Pairs.Reviewing == 0 && r.phone(1).You.Record.Luck != nil })
}

func TestAGameThatTheTeacherEndsKeepsItsScoresAndBlamesNobody(t *testing.T) {
	for name, end := range map[string]func(r *fixture, game string) error{
		"awarded":    func(r *fixture, game string) error { return r.teacher.Settle(game, 1) },
		"called off": func(r *fixture, game string) error { return r.teacher.Settle(game, 0) },
		"stopped":    func(r *fixture, _ string) error { return r.teacher.Stop() },
		"removed":    func(r *fixture, _ string) error { return r.teacher.Remove(2) },
	} {
		r := newFixture(t, "Ada", "Bo")
		r.ok(r.teacher.StartPairs(PairsSetup{Goal: 100, Computer: "easy"}))
		shown := r.wall().Pairs.Games[0]
		for ; shown.Scores == [2]int{}; shown = r.wall().Pairs.Games[0] {
			move := map[bool]func(string, room.Token, int) (*lobby.State, error){true: r.lobby.Roll, false: r.lobby.Hold}[shown.TurnTotal == 0]
			r.ok(second(move(shown.ID, r.tokens[*shown.Pupils[shown.Current]-1], len(r.game(shown.ID).Match().Moves))))
		}
		r.ok(end(r, shown.ID))
		if game := r.game(shown.ID); game.Match().Forfeit.Reason != model.Awarded && !game.NoResult {
			t.Errorf("%s: the lobby has %+v", name, game.Match().Forfeit)
		}
		r.ok(r.lobby.Remove(shown.ID))
		r.restart()
		if after := r.wall().Pairs.Games[0]; !after.Over || after.Scores != shown.Scores {
			t.Errorf("%s: at %v, the wall has %+v", name, shown.Scores, after)
		}
	}
}

func TestInFourRoundsNobodyStartsAlwaysOrNever(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 1))
	for trial := range 200 {
		var before []match
		started := map[int]int{}
		pupils := 29 + trial%2
		for range 4 {
			history := startsIn(before)
			for _, pair := range pairUp(slices.DeleteFunc(random.Perm(pupils+1), func(p int) bool { return p == computer }), before) {
				first := history.firstOf(pair)
				started[pair[first]]++
				before = append(before, match{table: table{Pupils: pair, First: &first}})
			}
		}
		for pupil := 1; pupil <= pupils; pupil++ {
			if started[pupil] == 0 || started[pupil] == 4 {
				t.Fatalf("pupil %d of %d started %d games", pupil, pupils, started[pupil])
			}
		}
	}
}

func TestTwoPupilsTakeTurnsToStartAcrossARestart(t *testing.T) {
	r := newFixture(t, "Ada", "Bo")
	r.ok(r.teacher.StartPairs(PairsSetup{Goal: 50, Computer: "easy"}))
	last := 0
	for round := 1; round <= 6; round++ {
		game := r.wall().Pairs.Games[0]
		starter := *game.Pupils[r.game(game.ID).Match().First]
		if starter == last {
			t.Fatalf("pupil %d starts round %d too", starter, round)
		}
		last = starter
		r.restart()
		r.ok(r.teacher.PairAgain(round, nil, true))
	}
}
