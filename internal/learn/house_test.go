package learn

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pig/ai"
	"pig/internal/dev/recordtest"
	"pig/model"
)

// playedAtRandom holds and rolls on a whim, even where no screen would offer it.
func playedAtRandom(rules model.Rules, chance *rand.Rand) model.Record {
	game := recordtest.Must(model.NewGame(model.Record{Rules: rules}, "oink"))
	for range 200 {
		move := game.Roll
		if chance.IntN(4) == 0 {
			move = game.Hold
		}
		if move(game.Position().Current()) != nil {
			break
		}
	}
	return game.Record()
}

func TestAReviewUnderAnyRulesAccountsForTheWholeGameAndGivesTrueReasons(t *testing.T) {
	chance := rand.New(rand.NewPCG(1, 0))
	for range 60 {
		rules := model.Rules{Goal: 10 + chance.IntN(50), Variant: recordtest.RandomVariant(chance)}
		r := recordtest.Must(ReviewOf(playedAtRandom(rules, chance)))
		if gap := r.End - r.Start - (r.Luck[0] - r.Luck[1] - r.Errors[0] + r.Errors[1]); math.Abs(gap) > 1e-11 {
			t.Errorf("%+v: %g is not accounted for", rules, gap)
		}
		for _, move := range r.Moves {
			s := move.Before.Situation()
			said := ReasonFor(s, move.Odds).String()
			// With a last turn, reaching the goal neither wins nor leaves the opponent without a turn.
			claimsTheEnd := strings.Contains(said, "no more turns") || strings.Contains(said, "could win next turn") || strings.Contains(said, "roll for the goal")
			if said == "" || strings.Contains(said, "wins the game") != s.HoldWins() || rules.Variant.LastTurn() && claimsTheEnd || strings.Contains(said, " -") {
				t.Fatalf("%+v: %s", s, said)
			}
		}
		for _, q := range QuestionsOn(r, 0, chance) {
			if replay := recordtest.Must(recordtest.Must(RecordAt(q.Situation)).Replay()); replay.End.Situation() != q.Situation {
				t.Fatalf("%+v is shown as %+v", q.Situation, replay.End.Situation())
			}
		}
	}
}

func TestPerfectPlayIsFaultlessUnderAnyRules(t *testing.T) {
	chance, perfect := rand.New(rand.NewPCG(2, 0)), recordtest.Must(ai.Parse(ai.Perfect.Name()))
	for range 30 {
		rules := model.Rules{Goal: 30, Variant: recordtest.RandomVariant(chance)}
		if r := recordtest.Must(ReviewOf(selfPlay(perfect, rules, "oink"))); r.Errors[0]+r.Errors[1] > 1e-12 {
			t.Errorf("%v: the errors are %v", rules.Variant, r.Errors)
		}
	}
}

func TestPracticeUnderHouseRulesAsksOnlyWhatATurnCanComeTo(t *testing.T) {
	chance := rand.New(rand.NewPCG(3, 0))
	for _, text := range []string{"bad 2, safe 2", "sides 2, bad 2", "last turn", "sides 12", "sides 20", "bad 1 2 3 4", "bad 1 6, safe 3", "two-dice, bad 6, safe 1, last turn"} {
		variant := recordtest.Variant(text)
		questions := CommonRound(variant, chance)
		if len(questions) != RoundLength {
			t.Errorf("%s: %d questions", text, len(questions))
		}
		holds := 0
		for _, q := range questions {
			throws, total := model.Turn{Variant: variant, Faces: FacesFor(variant, q.Turn)}.Throws(), 0
			for _, throw := range throws {
				total += throw.Points
			}
			lost := slices.ContainsFunc(throws, func(throw model.Throw) bool { return throw.LosesTurn })
			roll, hold := recordtest.Must(q.Mark(RollOn)), recordtest.Must(q.Mark(q.Hold()))
			if total != q.Turn || lost || !q.AsksWhere() && (len(throws) < variant.Safe() || roll.Right == hold.Right) {
				t.Errorf("%+v is shown by %v", q, throws)
			}
			if !q.AsksWhere() && hold.Right {
				holds++
			}
		}
		if holds < 3 || holds > 7 {
			t.Errorf("%s: holding is right %d times", text, holds)
		}
	}
}

func TestAnswersThatAreTheSamePlayGetTheSameMark(t *testing.T) {
	q := Question{Situation: model.Situation{Me: 41, Goal: 100, Variant: recordtest.Variant("sides 20, bad 1 2 3 4 5 6 7 8 9 10 11 12")}}
	for answer, want := range map[Answer]bool{1: true, 9: true, 13: true, 15: true, 16: false, RollOn: false} {
		mark := recordtest.Must(q.Mark(answer))
		if said := mark.Best.String(); mark.Right != want || said != "The best total to hold at is 13. Anything from 1 to 15 is fine." {
			t.Errorf("%d is right: %v. %s", answer, mark.Right, said)
		}
	}
}

func TestAnAccuracyBelowEasysIsNeverLikeAStrongerLevel(t *testing.T) {
	rules := model.Rules{Goal: 10, Variant: model.Piglet} // whose Medium wins more than Easy, and is less accurate
	for _, share := range []float64{0.2, 0.8} {
		if got := CompareToLevels(share*LevelsUnder(rules)[0].Accuracy, rules).ID; got != "compared.below_easy" {
			t.Errorf("%v of Easy's is %s", share, got)
		}
	}
}
