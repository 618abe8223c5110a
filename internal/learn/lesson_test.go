package learn

import (
	"math"
	"strconv"
	"strings"
	"testing"

	"pig/ai"
	"pig/ai/solver"
	"pig/model"
)

// byTheLetter follows the three rules as they are worded, with no formula of the program's.
func byTheLetter(s model.Situation) (hold bool) {
	if s.Me+s.Turn >= 100 {
		return true
	}
	if s.Me >= 71 || s.Opp >= 71 {
		return false
	}
	gap := max(s.Opp-s.Me, s.Me-s.Opp)
	target := func(eights int) int {
		if s.Opp > s.Me {
			return 21 + eights
		}
		return 21 - eights
	}
	switch down, up := target(gap/8), target(gap/8+1); {
	case gap%8 < 4:
		return s.Turn >= down
	case gap%8 > 4:
		return s.Turn >= up
	default:
		return s.Turn >= max(down, up)
	}
}

func TestFollowedToTheLetterTheFirstThreeLessonsAreHard(t *testing.T) {
	for i, phrases := range [][]string{
		{"target is 21", "Always hold if that wins"},
		{"Add 1 for every 8 points you are behind", "take 1 off for every 8", "nearest 8", "halfway, take the higher target"},
		{"either player has banked 71 or more"},
	} {
		for _, phrase := range phrases {
			if rule := Lessons()[i].Rule.String(); !strings.Contains(rule, phrase) {
				t.Errorf("lesson %d no longer says %q: %s", i+1, phrase, rule)
			}
		}
	}
	hard, err := ai.Parse("hard")
	if err != nil {
		t.Fatal(err)
	}
	for scores := range 100 * 100 {
		for s := (model.Situation{Me: scores / 100, Opp: scores % 100, Goal: 100}); s.Me+s.Turn <= 105; s.Turn++ {
			if want := hard(s); byTheLetter(s) != want || (s.Turn >= LessonTarget(2, s)) != want {
				t.Fatalf("at %+v Hard holds: %v, unlike the lessons", s, want)
			}
		}
	}
}

func TestNoQuestionTeachesWhatPerfectPlayOrALaterLessonDenies(t *testing.T) {
	for number, lesson := range Lessons() {
		for _, q := range lesson.Questions {
			right, wrong := RollOn, q.Hold()
			if target := LessonTarget(number, q.Situation); q.AsksWhere() {
				right, wrong = Answer(target), Answer(target+1)
			} else if lessonHolds(number, q.Situation) {
				right, wrong = wrong, right
			}
			perfect, err := q.Mark(right)
			if err != nil || !perfect.Right || !MarkByLesson(number, q, right).Right || !MarkByLesson(max(number, raceLesson), q, right).Right || !MarkByLesson(lastLesson, q, right).Right || MarkByLesson(number, q, wrong).Right {
				t.Errorf("lesson %d, %+v: %v, %v", number+1, q, perfect.Best, err)
			}
		}
	}
	if got := MarkByLesson(1, lessonQuestion(10, 50, 22), RollOn).Reason.String(); got != "You are 40 behind, so your target is 21 + 5 = 26." {
		t.Error(got)
	}
}

func TestEachLessonIsWorthSomething(t *testing.T) {
	rungs, err := Ladder()
	if err != nil {
		t.Fatal(err)
	}
	for i := range rungs[1:] {
		if rungs[i+1].Chance <= rungs[i].Chance {
			t.Errorf("%v is no step up", rungs[i+1])
		}
	}
	// From the reference duels of optimal against hold-at-10 and keep-pace.
	for i, want := range map[int]float64{0: 1 - (0.7303778821+0.6718786493)/2, 3: 1 - (0.5350527369+0.4741666669)/2, 5: 0.5} {
		if math.Abs(rungs[i].Chance-want) > 1e-9 {
			t.Errorf("%v, want %v", rungs[i], want)
		}
	}
}

// againstPerfect is the exact chance of holding by a rule.
func againstPerfect(t *testing.T) func(holds func(model.Situation) bool) float64 {
	t.Helper()
	arena := solver.Arena{Rules: lessonRules}
	policy, _ := ai.ParsePolicy("perfect")
	perfect, err := arena.Prepare(t.Context(), policy, 1)
	if err != nil {
		t.Fatal(err)
	}
	return func(holds func(model.Situation) bool) float64 {
		player, err := arena.Prepare(t.Context(), solver.Policy{Holds: func(s model.Situation) (bool, error) { return holds(s), nil }}, 0)
		if err != nil {
			t.Fatal(err)
		}
		chances, err := arena.Play(t.Context(), player, perfect)
		if err != nil {
			t.Fatal(err)
		}
		return chances.Mean()
	}
}

func TestTheFirstLessonIsRightThatAGameOpensWithARollAt20AndAHoldAt21(t *testing.T) {
	if got := firstHold(tableFor(t, lessonRules), model.Situation{Goal: 100}); got != 21 || !strings.Contains(Lessons()[0].Story.String(), "hold at is 21") {
		t.Errorf("perfect play holds at %d: %s", got, Lessons()[0].Story)
	}
}

func TestNoOtherRoundLimitsWinAsOften(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays 378 duels")
	}
	worth := againstPerfect(t)
	best := worth(BestLimits.holds)
	for opp := 70; opp <= 100; opp += 5 {
		for own := 75; own <= 100; own += 5 {
			for both := 130; both <= 170; both += 5 {
				if other := (Limits{opp, own, both}); worth(other.holds) > best {
					t.Errorf("%+v wins %v, more than %v", other, worth(other.holds), best)
				}
			}
		}
	}
}

func TestFollowedToTheLetterTheLastLessonPassesAnAccuracyOf99AndAHalf(t *testing.T) {
	asWorded := func(s model.Situation) bool {
		own := s.Me + s.Turn
		return own >= 100 || s.Opp < 80 && own < 90 && own+s.Opp < 150 && s.Turn >= LessonTarget(paceLesson, s)
	}
	var skill Skill
	for game := range 300 {
		review, _ := ReviewOf(selfPlay(asWorded, lessonRules, model.Seed(strconv.Itoa(game))))
		skill = skill.Plus(review.Skill(0)).Plus(review.Skill(1))
		for _, move := range review.Moves {
			if s := move.Before.Situation(); lessonHolds(lastLesson, s) != move.Move.IsHold() {
				t.Fatalf("at %+v the lesson's marks differ from its words", s)
			}
		}
	}
	accuracy, _ := skill.Accuracy()
	t.Logf("accuracy %.4f", accuracy)
	if accuracy < 0.997 {
		t.Errorf("the accuracy is %v", accuracy)
	}
}
