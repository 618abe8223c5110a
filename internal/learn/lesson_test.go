package learn

import (
	"math"
	"strings"
	"testing"

	"pig/ai"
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

func TestFollowedToTheLetterTheLessonsAreHard(t *testing.T) {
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
			} else if q.Turn >= target {
				right, wrong = wrong, right
			}
			perfect, err := q.Mark(right)
			if err != nil || !perfect.Right || !MarkByLesson(number, q, right).Right || !MarkByLesson(2, q, right).Right || MarkByLesson(number, q, wrong).Right {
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
	for i, want := range map[int]float64{0: 1 - (0.7303778821+0.6718786493)/2, 3: 1 - (0.5350527369+0.4741666669)/2, 4: 0.5} {
		if math.Abs(rungs[i].Chance-want) > 1e-9 {
			t.Errorf("%v, want %v", rungs[i], want)
		}
	}
}
