package learn

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"testing"

	"pig/ai"
	"pig/internal/words"
	"pig/model"
)

func reviewOfForReport(t *testing.T, record model.Record) Review {
	t.Helper()
	r, err := ReviewOf(record)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func recordOfForReport(t *testing.T, rules model.Rules, letters string) model.Record {
	t.Helper()
	moves, err := rules.Variant.ParseMoves(letters)
	if err != nil {
		t.Fatal(err)
	}
	return model.Record{Rules: rules, Moves: moves}
}

func playedForReport(t *testing.T, strategy string, rules model.Rules, seed model.Seed) model.Record {
	t.Helper()
	hold, err := ai.Parse(strategy)
	if err != nil {
		t.Fatal(err)
	}
	return selfPlay(hold, rules, seed)
}

func TestAccuracyMatchesTheReferenceGame(t *testing.T) {
	r := reviewOfForReport(t, playedForReport(t, "medium", model.Rules{Goal: 100}, "oink"))
	for seat, want := range []string{"0.9951415379 23", "0.9901470524 38"} {
		skill := r.Skill(model.Seat(seat))
		if accuracy, _ := skill.Accuracy(); fmt.Sprintf("%.10f %d", accuracy, skill.Decisions) != want {
			t.Errorf("seat %d: got %v of %+v, want %s", seat, accuracy, skill, want)
		}
	}
}

func TestTheLevelsAreRatedAsTheReferenceSays(t *testing.T) {
	rules := model.Rules{Goal: 100}
	got := LevelsUnder(rules)
	for i, want := range []float64{0.80, 0.96, 0.993} {
		if math.Abs(got[i].Accuracy-want) > (1-want)/4 {
			t.Errorf("%s: got %v, want about %v", ai.Level(i).Name(), got[i], want)
		}
	}
	for accuracy, want := range map[float64]string{
		0.5: "not yet as good as Easy", got[0].Accuracy: "as good as Easy", 0.9: "better than Easy", 0.98: "better than Medium", 0.9999: "better than Hard", 1: "perfect",
	} {
		if got := CompareToLevels(accuracy, rules).String(); got != want {
			t.Errorf("%v: got %q, want %q", accuracy, got, want)
		}
	}
}

func TestTheVerdictNamesWhatDecidedTheGame(t *testing.T) {
	resigned := recordOfForReport(t, model.Rules{Goal: 100}, "66")
	resigned.Forfeit = model.Forfeit{Reason: model.Resigned, Loser: 0}
	for want, record := range map[string]model.Record{
		"You lost mostly because of the dice.":                     recordOfForReport(t, model.Rules{Goal: 20}, "1 6666H"),
		"You lost mostly because of your choices.":                 recordOfForReport(t, model.Rules{Goal: 20}, "H H H 1 H 1 H 1 H 6666H"),
		"You won mostly because of your head start.":               recordOfForReport(t, model.Rules{Goal: 100, HeadStarts: [model.MaxSeats]int{95}}, "6H"),
		"You lost because you resigned.":                           resigned,
		"The game is not finished, so nothing has decided it yet.": recordOfForReport(t, model.Rules{Goal: 100}, ""),
	} {
		if got := ReportOf(record, reviewOfForReport(t, record), Subject{IsReader: true}).Verdict.String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestTheWorstChoiceIsNamedHoweverSmall(t *testing.T) {
	record := recordOfForReport(t, model.Rules{Goal: 100}, "6662H")
	r := reviewOfForReport(t, record)
	worst := ReportOf(record, r, Subject{Name: "Pink"}).Worst
	want := "Pink had 0 against 0, and held with 20 at stake. Rolling was better: the chance of winning was 62.0% instead of 61.9%."
	if worst == nil || worst.Move != 4 || worst.Summary.String() != want || !strings.HasSuffix(worst.Reason.String(), "hold at 21.") {
		t.Errorf("got %+v", worst)
	}
	if other := ReportOf(record, r, Subject{Seat: 1, Name: "Teal"}); other.Worst != nil || !strings.Contains(other.Accuracy.String(), "Teal had no real choice") {
		t.Errorf("without a move: %+v", other)
	}
}

func TestTheDiceFigureIsAShareThatAgreesWithTheVerdict(t *testing.T) {
	for i := range 200 {
		rules := model.Rules{Goal: 60, Variant: model.Kinds()[i%3]}
		record := playedForReport(t, []string{"hold-at-4", "medium", "turn >= (3 if me % 2 == 0 else 50)", "optimal"}[i%4], rules, model.Seed(strconv.Itoa(i)))
		r := reviewOfForReport(t, record)
		for seat := range model.Seat(2) {
			report := ReportOf(record, r, Subject{Seat: seat, IsReader: true})
			share, _ := report.Dice.With["share"].(words.WholePercent)
			won, helped := strings.Contains(report.Verdict.String(), "You won"), report.Dice.ID == "report.dice_for_you"
			if share < 0 || share > 1 || (share > 0.5) != (report.Cause == CauseDice) || report.Cause == CauseDice && won != helped {
				t.Fatalf("game %d: %v %v", i, report.Verdict, report.Dice)
			}
		}
	}
}

func TestOnlyFaultlessPlayIsShownAsAHundredPercent(t *testing.T) {
	if got := fmt.Sprint(AccuracyFigure(1), AccuracyFigure(0.99999), AccuracyFigure(0.96), AccuracyFigure(0.9951)); got != "100.0% 99.9% 96.0% 99.5%" {
		t.Errorf("got %s", got)
	}
}

func TestAGameThatWasNotPlayedOutGivesTheDiceNoShare(t *testing.T) {
	moves, _ := model.Classic.ParseMoves("6666H 1")
	for _, reason := range []model.ForfeitReason{"", model.Resigned, model.Claimed, model.Awarded} {
		record := model.Record{Rules: model.Rules{Goal: 100}, Moves: moves, Forfeit: model.Forfeit{Reason: reason}}
		r, err := ReviewOf(record)
		if got := ReportOf(record, r, Subject{IsReader: true}); err != nil || got.Dice.ID != "report.dice_helped_you" || reason != "" && string(got.Cause) != string(reason) {
			t.Errorf("%q: got %+v, %v", reason, got, err)
		}
	}
}

func TestAGameFromAChosenPositionHasNoHeadStart(t *testing.T) {
	moves, _ := model.Classic.ParseMoves("H 6H")
	record := model.Record{Rules: model.Rules{Goal: 100, HeadStarts: [model.MaxSeats]int{60, 95}}, Moves: moves, SetUp: true, StartTotal: 38}
	r, err := ReviewOf(record)
	if got := ReportOf(record, r, Subject{}); err != nil || got.Cause != CauseChoices || got.Worst.Move != 0 || r.Skill(0).Decisions != 1 {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestPraiseCountsTheBestChoicesAndPicksOneAgainstHabit(t *testing.T) {
	for letters, want := range map[string][2]string{
		"2H":                        {"", ""},
		"556H":                      {"You found the best move 2 of 3 times.", "dared to roll with 10 at stake"},
		"5556H":                     {"You made the best choice every time. Well played!", "held with 21 at stake"},
		"1 66666666666H 555555555H": {"You found the best move", "You had 0 against 66, and dared to roll with 20 at stake"},
	} {
		moves, _ := model.Classic.ParseMoves(letters)
		review, err := ReviewOf(model.Record{Rules: usual, Moves: moves})
		praise, best := PraiseOf(review, Subject{IsReader: true}), ""
		if praise.Best != nil {
			best = praise.Best.Summary.String()
		}
		if err != nil || !strings.HasPrefix(praise.Headline.String(), want[0]) || !strings.Contains(best, want[1]) || (best == "") != (want[1] == "") {
			t.Errorf("%s: %q, %q, %v", letters, praise.Headline, best, err)
		}
	}
}
