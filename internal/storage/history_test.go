package storage

import (
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"pig/internal/history"
	"pig/internal/learn"
	"pig/internal/words"
	"pig/model"
)

func allAssessed(w *window) func() bool {
	return func() bool {
		return !slices.ContainsFunc(must(w.Overview()), func(game history.Summary) bool {
			return game.Over && !game.Assessed
		})
	}
}

func byLength(game history.Game) (history.Assessment, error) {
	assessment, err := learn.Assess(game.Match)
	assessment.Errors, assessment.PerfectChance = float64(len(game.Moves))/100, 0.5
	return assessment, err
}

// playSample plays the games that testdata/1.0.0/pig.db holds.
func playSample(w *window) {
	second, friend, perfect := game("second", lost), game("friend", won), game("perfect", won)
	second.First, second.Helped = 1, true
	friend.Players[1] = model.Player{Name: "Teal"}
	perfect.Players[1].Strategy = "optimal"
	w.Finish(game("lost", lost), server)
	w.Finish(second, nil)
	w.Finish(friend, nil)
	w.Finish(perfect, &history.Destination{})
	w.Save(game("shelved", "2"))
	w.Shelve("shelved")
	w.Save(game("playing", "2H3"))
	w.Reserve("perfect")
	w.Report(history.Delivery{Key: "perfect", State: history.Refused, Reason: "line 1: no"},
		words.New("sending.unsendable", words.With{"detail": "line 1: no"}))
	w.Release("perfect")
	w.NoteConfirming(server.Server)
	eventually(w.t, "the games are assessed", allAssessed(w))
}

func wantSample(t *testing.T, reader history.Reader, numberOfSecond int64) {
	t.Helper()
	wantHistory(t, reader, "playing:3 shelved:1 perfect:8:refused friend:8 second:5 lost:5:waiting")
	overview := must(reader.Overview())
	own := learn.ProgressOf("Pink", overview)
	wantEqual(t, own.Levels, []learn.LevelTally{
		{Opponent: "hold-at-20", Played: 2, Won: 1, PerfectWins: 1},
		{Opponent: "optimal", Played: 1, Won: 1, PerfectWins: 0.5},
	})
	wantEqual(t, own.Faces, [2][model.UsualSides]int{{2, 2, 1, 1, 2, 2}, {1, 1, 3, 0, 2, 0}})
	overview[4].Choices = [2]history.Choices{} // which a file of version 1 lacks at first
	wantEqual(t, overview[4], history.Summary{
		Key: "second", Number: numberOfSecond, Started: time.Unix(1_800_000_000, 5), Helped: true, Rules: model.Rules{Goal: 10}, Players: model.Players{{Name: "Pink"}, {Name: "Computer", Strategy: "hold-at-20"}},
		Result:     model.Result{Scores: []int{10, 0}, Moves: 5, Over: true, Faces: [2][model.UsualSides]int32{{4: 2}, {1, 0, 1}}, Feats: [6]model.Feats{{BestTurn: 10}, {MostBehind: 10, LostATurn: true}}},
		Assessment: history.Assessment{Assessed: true, Errors: 0.05, PerfectChance: 0.5},
	})
	wantEqual(t, overview[2].Delivery.Reason, "line 1: no")
	wantEqual(t, overview[5].Delivery.To, *server)
	wantEqual(t, must(reader.Game("lost")).Record, game("lost", lost).Record)
}

func TestHistoryIsTheSameFromTheFileFromMemoryAndForCommands(t *testing.T) {
	dir := t.TempDir()
	onDisk, inMemory := openAssessing(t, dir, byLength), openAssessing(t, filepath.Join(os.DevNull, "\x00"), byLength)
	playSample(onDisk)
	playSample(inMemory)
	wantSample(t, onDisk, 2)
	wantSample(t, inMemory, 0)
	wantEqual(t, must(onDisk.Latest(2)), must(onDisk.Overview())[:2])
	reader := must(ReadHistory(dir))
	defer reader.Close()
	wantSample(t, reader, 2)
}

// The first release wrote testdata/1.0.0/pig.db. It must never be made anew.
func TestAFileOfVersion1StillOpens(t *testing.T) {
	dir := t.TempDir()
	wantEqual(t, os.WriteFile(historyPath(dir), must(os.ReadFile("testdata/1.0.0/pig.db")), 0o600), nil)
	reader := must(ReadHistory(dir))
	wantSample(t, reader, 2)
	reader.Close()
	wantEqual(t, must(os.ReadFile(historyPath(dir))), must(os.ReadFile("testdata/1.0.0/pig.db")))

	w := openWindow(t, dir)
	wantSample(t, w, 2)
	wantEqual(t, w.wantResumed("playing").Seed, "seed of playing")
	wantEqual(t, w.Confirming(server.Server), true)
	w.Finish(game("playing", "2H3 55H"), nil)
	w.Finish(familyGame(model.TwoDice, 3), nil)
	wantEqual(t, w.settle(), true)
	w.wantWarnings()
}

func TestReadingAMissingFolderCreatesNothing(t *testing.T) {
	parent := t.TempDir()
	reader := must(ReadHistory(filepath.Join(parent, "data")))
	defer reader.Close()
	wantHistory(t, reader, "")
	wantEqual(t, len(must(os.ReadDir(parent))), 0)
}

func TestASlowAssessmentDelaysNothingAndIsMadeUpNextTime(t *testing.T) {
	dir := t.TempDir()
	begun, never := make(chan struct{}), make(chan struct{})
	defer close(never)
	slow := openAssessing(t, dir, func(history.Game) (history.Assessment, error) {
		close(begun)
		<-never
		return history.Assessment{}, nil
	})
	slow.Finish(game("a", won), nil)
	<-begun
	slow.Finish(game("b", lost), nil)
	slow.quit()

	next := openAssessing(t, dir, byLength)
	eventually(t, "the games are assessed", allAssessed(next))
	next.quit()
	games := must(openWindow(t, dir).Overview())
	wantEqual(t, []float64{games[0].Errors, games[1].Errors}, []float64{0.05, 0.08})
}

func TestAFailedAssessmentIsNotRepeatedAndHoldsUpNoOther(t *testing.T) {
	var calls atomic.Int32
	w := openAssessing(t, t.TempDir(), func(game history.Game) (history.Assessment, error) {
		calls.Add(1)
		switch game.Key {
		case "fails":
			return history.Assessment{}, errors.New("no such strategy")
		case "nonsense":
			return history.Assessment{Errors: math.NaN()}, nil
		default:
			return byLength(game)
		}
	})
	for _, key := range []history.Key{"sound", "fails", "nonsense"} {
		w.Finish(game(key, won), nil)
	}
	eventually(t, "each has had a turn", func() bool { return calls.Load() >= 3 && must(w.Overview())[2].Assessed })
	w.quit()
	wantEqual(t, calls.Load(), 3)
	eventually(t, "the failures are logged", func() bool {
		w.heard.Lock()
		defer w.heard.Unlock()
		log := w.logged.String()
		return strings.Contains(log, `key=fails cause="no such strategy"`) && strings.Contains(log, "not a number")
	})
}

func TestAGameWithAnyRulesIsKeptWhole(t *testing.T) {
	for _, saved := range []history.Game{familyGame(model.Classic, 6), familyGame(model.TwoDice, 3), familyGame(model.BigPig, 2), familyGame(must(model.ParseVariant("sides 20, bad 3 17, safe 2, last turn")), 4)} {
		dir := t.TempDir()
		before := openAssessing(t, dir, byLength)
		before.Finish(saved, nil)
		before.Finish(game("plain", won), nil)
		eventually(t, "the plain game is assessed", func() bool { return must(before.Overview())[0].Assessed })
		before.quit()
		before.wantWarnings()

		after, replay := openWindow(t, dir), must(saved.Replay())
		saved.Number = 1
		wantEqual(t, must(after.Game(saved.Key)), saved)
		summary := must(after.Overview())[1]
		winner, _ := replay.Winner()
		wantEqual(t, []any{summary.Rules, summary.Players, summary.Scores, summary.Winner},
			[]any{saved.Rules, saved.Players, replay.End.Scores(), winner})
		if summary.Assessed && summary.Rules.Seats() > 2 {
			t.Error("a game without chances was assessed")
		}
	}
}

// The codec names each rule, so a new one must be added to it.
func TestTheCodecHasEveryRule(t *testing.T) {
	wantEqual(t, reflect.TypeFor[model.Rules]().NumField(), len([]string{"goal", "dice", "seats", "head starts"}))
}

// familyGame has a head start and a computer in the last seat. Of three or more, seat 0 resigns.
func familyGame(dice model.Variant, seats int) history.Game {
	saved := game("family", "")
	players := make(model.Players, seats)
	for seat := range players {
		players[seat].Name = fmt.Sprint("Pig ", seat)
	}
	players[seats-1].Strategy = "keep-pace"
	saved.Players = players
	rules := model.Rules{Goal: 60, Variant: dice}.WithSeats(seats)
	rules.HeadStarts[seats-1] = 50
	play := must(model.NewGame(model.Record{Rules: rules}, saved.Seed))
	must(0, play.Roll(0))
	if seats > 2 {
		must(0, play.Forfeit(model.Forfeit{Reason: model.Resigned}))
	}
	saved.Record = playOut(play)
	return saved
}

// wholeGame is a game to 100 in which both sides hold at 20.
func wholeGame(n int) history.Game {
	saved := game(history.Key(fmt.Sprintf("%032x", n)), "")
	saved.Started = saved.Started.Add(time.Duration(n) * time.Minute)
	play := must(model.NewGame(model.Record{Rules: model.Rules{Goal: model.DefaultGoal}, First: model.Seat(n % 2)}, saved.Seed))
	saved.Record = playOut(play)
	return saved
}

func playOut(play *model.Game) model.Record {
	for {
		move, now := play.Roll, play.Position().Situation()
		if now.Turn >= 20 || now.HoldWins() {
			move = play.Hold
		}
		if move(play.Position().Current()) != nil {
			return play.Record()
		}
	}
}
