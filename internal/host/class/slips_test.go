package class

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"pig/internal/host/lobby"
	"pig/internal/host/room"
	"pig/internal/words"
	"pig/model"
)

func (r *fixture) scores() (text string) {
	for _, p := range r.wall().Pupils {
		text += fmt.Sprintf("%s %d%s, ", p.Name, p.Score, map[bool]string{true: "*"}[p.Standing])
	}
	return strings.TrimSuffix(text, ", ")
}

// expectScores marks those who stand with a star.
func (r *fixture) expectScores(want string) {
	r.t.Helper()
	if got := r.scores(); got != want {
		r.t.Fatalf("got %q, want %q", got, want)
	}
}

func TestAnUndoGivesBackTheScoresTheActivityAndItsFile(t *testing.T) {
	r := newFixture(t, "Ada", "Bo", "Cy")
	r.ok(r.teacher.StartShared(SharedSetup{Rounds: 2, Variant: model.TwoDice, RealDice: true}))
	r.expect("shared.nothing_to_undo", r.teacher.Undo(0))
	r.ok(r.teacher.Roll(0, []model.Face{4, 5}), r.hold(1), r.hold(2), r.hold(3), r.teacher.Roll(1, []model.Face{2, 3}), r.hold(1))
	before := r.files()
	r.ok(r.teacher.CountDown(2, 1))
	r.timers[0]()
	r.eventually(func() bool { return r.wall().Shared.HoldsClosed })
	r.ok(r.teacher.Roll(2, []model.Face{1, 1}))
	r.expectScores("Ada 14, Bo 0, Cy 0")
	r.files()

	r.expect("class.stale", r.teacher.Undo(2))
	r.ok(r.teacher.Undo(3))
	r.expect("class.stale", r.teacher.Undo(3))
	r.expect("class.holds_closed", r.hold(2))
	r.expectScores("Ada 14, Bo 9*, Cy 9*")
	if wall := r.wall().Shared; wall.Over || !wall.Undone || !maps.Equal(r.files(), before) {
		t.Errorf("the wall has %+v, and the files are %q", wall, r.files())
	}
	r.restartUnchanged()

	r.ok(r.teacher.Roll(2, []model.Face{2, 1}), r.teacher.Remove(3))
	r.join("Late")
	r.ok(r.teacher.Undo(3), r.teacher.Undo(2), r.teacher.Roll(1, []model.Face{6, 6}))
	r.expectScores("Ada 9*, Bo 9*, Late 0*")
	if strings.Contains(r.csv(1), "Cy") {
		t.Errorf("got %s", r.csv(1))
	}
	r.ok(r.teacher.StartShared(SharedSetup{Rounds: 2}), r.teacher.Roll(0, nil))
	r.expect("class.undo_seeded", r.teacher.Undo(1))
}

func TestANewPhoneGetsItsPlaceBackWithAllItsResults(t *testing.T) {
	r := newFixture(t, "Bob", "Ada")
	r.playOneRound(6)
	r.ok(r.teacher.StartLeague(20, model.Classic), r.pupil(1).HandIn("turn >= 9"), r.pupil(2).HandIn("turn >= 5"))
	again := room.Applicant{Name: "bo\u200bb", Key: "k"}
	r.tokens = append(r.tokens, must(r.class.Join(again, "")).Token)
	r.ok(r.pupil(3).HandIn("turn >= 15"), r.teacher.StartShared(SharedSetup{Rounds: 3, RealDice: true}))
	r.throw(4)
	r.ok(r.hold(3))
	r.throw(1, 5)
	phone, stale := r.class.Watch(), r.pupil(3)
	defer phone.Close()
	r.ok(phone.Sit(r.tokens[2]))
	if rows := r.wall().Pupils; rows[2].MayBe != 1 || rows[1].MayBe != 0 {
		t.Fatalf("got %+v", rows)
	}

	r.expect("class.same_pupil", r.teacher.Merge(1, 1))
	r.ok(r.teacher.Merge(3, 1))
	r.expect("class.no_pupil", r.teacher.Merge(3, 1))
	r.expect("class.not_removed", r.teacher.Restore(3))
	r.expect("class.moved", second(r.class.Visit(r.tokens[0])))
	r.expect("refusal.try_again", stale.Hold(3))
	r.tokens[0] = r.tokens[2]
	r.ok(r.hold(1))
	r.expectScores("Bob 9, Ada 0*")
	if you, ticket := must(phone.View()).You, must(r.class.Join(again, "")); you.Name != "Bob" || ticket.Pupil != 1 || phone.class.audience.Watchers(1) != 1 {
		t.Errorf("the phone has %+v, and a retry gives %+v", you, ticket)
	}
	if first, league := r.csv(1), r.csv(2); !strings.Contains(first, "Bob,6") || !strings.Contains(league, ",turn >= 15,2,") || strings.Count(league, "\n") != 3 {
		t.Errorf("got\n%s%s", first, league)
	}
	r.restartUnchanged()
}

func TestAMergeInPairsHasTheGamesOfBothAndHandsOverTheSeat(t *testing.T) {
	r := newFixture(t, "Bob", "Ada")
	r.ok(r.teacher.StartPairs(PairsSetup{Goal: 20, Computer: "easy"}))
	r.ok(r.teacher.Settle(r.phone(1).You.Match.Game, 1))
	r.join("Bob")
	r.ok(r.teacher.PairAgain(1, []int{1}, false))
	r.ok(r.teacher.Settle(r.phone(3).You.Match.Game, 3), r.teacher.PairAgain(2, []int{2}, false))
	againstSelf := r.phone(3).You.Match.Game
	r.ok(r.teacher.Merge(3, 1))
	r.tokens[0] = r.tokens[2]
	if you := r.phone(1).You; you.Record.Wins != 2 || you.Record.Games != 2 || you.Match != nil || !r.game(againstSelf).NoResult {
		t.Errorf("got %+v", you.OwnPairs)
	}

	r.ok(r.teacher.PairAgain(3, nil, false))
	old, game := r.tokens[0], r.phone(1).You.Match.Game
	r.tokens[0] = r.join("Bob").Token
	r.ok(r.teacher.Merge(4, 1))
	r.expect("refusal.stranger", second(r.lobby.Resign(game, old)))
	r.playRound()
	r.restartUnchanged()
	if got := r.phone(1).You.Record; got.Games != 3 || !strings.Contains(r.csv(1), "Ada,won,Ada,won,,,Ada,") {
		t.Errorf("got %+v and %s", got, r.csv(1))
	}
}

func TestARemovalLeavesFinishedFilesAloneAndCanBeUndone(t *testing.T) {
	r := newFixture(t, "Ada", "Bo")
	r.playOneRound(6)
	r.ok(r.teacher.StartLeague(20, model.Classic), r.pupil(1).HandIn("turn >= 9"), r.pupil(2).HandIn("turn >= 5"))
	r.ok(r.teacher.StartShared(SharedSetup{Rounds: 1, RealDice: true}))
	r.throw(4)
	r.ok(r.hold(2))
	r.eventually(func() bool { r.class.export(); return r.class.isCaughtUp() })
	before := r.files()

	r.ok(r.teacher.Remove(1))
	r.restart()
	if got := r.files(); got["1-shared.csv"] != before["1-shared.csv"] || got["2-league.csv"] != before["2-league.csv"] || strings.Contains(got["3-shared.csv"], "Ada") {
		t.Errorf("got %q", got)
	}
	if earlier := must(r.teacher.ViewOf(2)); len(earlier.League.Table) != 1 || !r.wall().Shared.Over {
		t.Errorf("the wall has %+v", earlier.League)
	}
	r.ok(r.teacher.Restore(1))
	r.expect("class.not_removed", r.teacher.Restore(1))
	r.expectScores("Ada 0*, Bo 4")
	if !maps.Equal(r.files(), before) {
		t.Errorf("got %q", r.files())
	}

	r.ok(r.teacher.Remove(2), r.teacher.Rename(1, "Bo"), r.teacher.End(), r.teacher.Restore(2))
	r.expectScores("Bo 0, Bo 2 4")
	r.restartUnchanged()
}

func TestAGameThatARemovalEndedGoesOnOnceThatIsUndone(t *testing.T) {
	r := newFixture(t, "Ada", "Bo")
	r.ok(r.teacher.StartPairs(PairsSetup{Goal: 20, Computer: "easy"}))
	shown := r.wall().Pairs.Games[0]
	before := must(r.lobby.Roll(shown.ID, r.tokens[*shown.Pupils[shown.Current]-1], 0))
	r.ok(r.teacher.Remove(1), r.teacher.Remove(2))
	r.restart()
	if r.game(shown.ID).Match().Seed != "" {
		t.Error("the rolls to come can be read")
	}
	r.ok(r.teacher.Restore(1), r.teacher.Restore(2))
	r.restartUnchanged()
	if game, wall := r.game(shown.ID), r.wall().Pairs; game.Status != lobby.Playing || game.Position != before.Position ||
		!slices.Equal(game.Match().Players.Names(), before.Match().Players.Names()) || wall.Playing != 1 || wall.Standings[0].Games != 0 {
		t.Errorf("the lobby has %+v, and the wall %+v", game, wall.PairsOverview)
	}
	r.playRound()
}

func TestOneActionRemovesAFloodAndOneBringsItBack(t *testing.T) {
	r := newFixture(t, "Ada", "Bo")
	for i := range 50 {
		r.ok(second(r.class.Join(room.Applicant{Name: fmt.Sprint("Fake ", i), Address: "school", Device: "one phone"}, "")))
	}
	r.join("Late")
	if rows := r.wall().Pupils; rows[0].SameDevice != 0 || rows[9].SameDevice != 49 {
		t.Errorf("got %+v", rows)
	}
	r.ok(r.teacher.RemoveAfter(2))
	r.expectScores("Ada 0, Bo 0")
	removed := r.wall().Removed
	r.ok(r.teacher.UndoRemoval(removed[0].Removal), r.teacher.RemoveDevice(9))
	r.expectScores("Ada 0, Bo 0, Late 0")
	if len(removed) != 1 || removed[0].Count != 51 || len(removed[0].Pupils) != maxNamed {
		t.Errorf("got %+v", removed)
	}
	r.restart()
	r.expectScores("Ada 0, Bo 0, Late 0")
}

func TestTheWorkbookHasASheetForEachActivityAndARowForEveryPupil(t *testing.T) {
	r := newFixture(t, "José", "=1+1")
	r.playOneRound(6)
	r.join("007")
	r.ok(r.teacher.Remove(r.join("Fake").Pupil))
	r.ok(r.teacher.StartLeague(20, model.Classic), r.pupil(2).HandIn("turn >= 9"), r.pupil(3).HandIn("turn >= 9"))
	name, content, err := r.teacher.Workbook(t.Context(), words.Match("de"))
	book := must(excelize.OpenReader(bytes.NewReader(must(content, err))))
	defer book.Close()
	var got []string
	for _, sheet := range book.GetSheetList() {
		got = append(got, fmt.Sprint(sheet, must(book.GetRows(sheet))[1:], must(book.GetCellValue(sheet, "B1")), must(book.GetCellFormula(sheet, "A3"))))
	}
	want := []string{
		"1 Ein Würfel[[José 6 1 6 1 6] [=1+1 0 2  0 0] [007]]Punkte",
		"2 Liga[[=1+1 50.0% 1 turn >= 9 1   50.0%] [007 50.0% 1 turn >= 9 1  50.0%] [José]]Siegchance",
	}
	if !slices.Equal(got, want) || name != "2026-03-09-"+r.ticket.ID+".xlsx" {
		t.Errorf("%s has %q", name, got)
	}
}

func TestAStoppedGameIsLeftAsItIsByAnUndoOrAnotherPupilsReturn(t *testing.T) {
	r := newFixture(t, "Ada", "Cy")
	r.ok(r.teacher.StartShared(SharedSetup{Rounds: 2, RealDice: true}))
	r.throw(6)
	r.ok(r.hold(2), r.teacher.Remove(1), r.teacher.Stop(), r.teacher.Remove(2))
	r.join("Late")
	r.expect("shared.over", r.teacher.Undo(1))
	r.ok(r.teacher.Restore(1))
	if got := r.csv(1); !strings.Contains(got, "Cy,6") || !strings.Contains(got, "Ada,0") || strings.Contains(got, "Late") {
		t.Errorf("got %s", got)
	}
}

func TestTheLobbyFollowsAWinThatPassesToTheOtherPupil(t *testing.T) {
	r := newFixture(t, "Ada", "Bo")
	r.ok(r.teacher.StartPairs(PairsSetup{Goal: 20, Computer: "easy"}), r.teacher.Remove(1), r.teacher.Remove(2), r.teacher.Restore(1))
	if match := r.phone(1).You.Match; *match.Result != "won" || r.game(match.Game).Winner != match.Seat {
		t.Errorf("Ada has %+v, and the lobby %+v", match, r.game(match.Game))
	}
	r.ok(r.teacher.Stop())
	if r.game(r.phone(1).You.Match.Game).Match().Seed == "" {
		t.Error("the seed is still secret")
	}
}

func TestAPupilWhoJoinedAgainAfterARemovalGetsTheirOwnNameBack(t *testing.T) {
	r := newFixture(t, "Ann")
	r.ok(r.teacher.Remove(1))
	r.join("Ann")
	r.ok(r.teacher.Restore(1))
	r.expectScores("Ann 0, Ann 2 0")
	r.ok(r.teacher.Merge(2, r.wall().Pupils[1].MayBe))
	r.expectScores("Ann 0")
}
