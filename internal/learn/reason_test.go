package learn

import (
	"math"
	"slices"
	"strings"
	"testing"

	"pig/ai/solver"
	"pig/internal/words"
	"pig/model"
)

func tableFor(t *testing.T, rules model.Rules) *solver.Table {
	t.Helper()
	table, err := solver.ForRules(rules)
	if err != nil {
		t.Fatal(err)
	}
	return table
}

func TestAReasonNamesWhatDecidesThePosition(t *testing.T) {
	table := tableFor(t, model.Rules{Goal: 100})
	for at, want := range map[[3]int]string{
		{90, 95, 10}: "Holding now wins the game.",
		{0, 99, 0}:   "nothing at stake",
		{0, 0, 8}:    "With less than 20 at stake, a roll gains more points than it loses, on average. Here only 8 are at stake. At these scores, hold at 21.",
		{0, 0, 20}:   "It is a close call. With 20 at stake",
		{0, 0, 30}:   "With more than 20 at stake",
		{41, 49, 22}: "It is a close call. Holding leaves 37 to go",
		{0, 17, 12}:  "whoever is behind must risk more to catch up. At these scores, hold at 23.",
		{47, 44, 26}: "which would hold at 21. Going on to 25 leaves only 28 to go",
		{41, 49, 27}: "can save a whole turn. At these scores, once past 26,",
		{61, 27, 20}: "lead of 54",
		{4, 68, 28}:  "36 points behind",
		{0, 99, 50}:  "needs only 1 point and could win next turn, so this may be the last chance. At these scores, roll for the goal.",
		{43, 74, 32}: "exception to the lesson “When to race”, which would roll for the goal. Going for the last 25 points works about 30% of the time.",
		{60, 59, 18}: "exception to the lesson “Keep pace”, which would hold at 21. Holding leaves 22 to go, which is about one good turn.",
		{60, 59, 8}:  "which would hold at 21. Holding at 18 leaves 22 to go, about one good turn, and more is not worth the risk. At these scores, hold at 18.",
		{77, 34, 12}: "only 11 points away",
	} {
		s := model.Situation{Me: at[0], Opp: at[1], Turn: at[2], Goal: 100}
		if got := ReasonFor(s, table.Odds(s)).String(); !strings.Contains(got, want) {
			t.Errorf("%v: got %q, want %q in it", at, got, want)
		}
	}
}

func TestAReasonForWhereToHoldSaysWhichTotalItSpeaksOf(t *testing.T) {
	for at, want := range map[[2]int]string{
		{80, 50}: "Imagine a turn total of 19. The goal is only 1 point away.",
		{23, 35}: "Imagine a turn total of 22. Starting the turn 12 points behind", // the lesson's 23 is a right answer, and so no exception
		{60, 59}: "These scores are an exception to the lesson “Keep pace”, which would hold at 21. Imagine a turn total of 18.",
	} {
		mark, err := Question{Situation: model.Situation{Me: at[0], Opp: at[1], Goal: 100}}.Mark(BreakEven)
		if got := mark.Reason.String(); err != nil || !strings.HasPrefix(got, want) {
			t.Errorf("%v: got %q, %v", at, got, err)
		}
	}
}

func TestTheBreakEvenComesFromTheDice(t *testing.T) {
	for want, got := range map[int]int{
		20: breakEven(model.Classic, 90), 18: breakEven(model.TwoDice, 0), 10: breakEven(model.TwoDice, 90), 27: breakEven(model.BigPig, 90),
	} {
		if got != want {
			t.Errorf("got %d, want %d", got, want)
		}
	}
}

func TestNoReasonArguesForTheOtherMove(t *testing.T) {
	games := []model.Rules{{Goal: 100}, {Goal: 100, Variant: model.TwoDice}, {Goal: 100, Variant: model.BigPig}, {Goal: 35}}
	if testing.Short() {
		games = games[3:]
	}
	for _, rules := range games {
		table := tableFor(t, rules)
		for pair := range rules.Goal * rules.Goal {
			s := model.Situation{Me: pair / rules.Goal, Opp: pair % rules.Goal, Goal: rules.Goal, Variant: rules.Variant}
			for turn, odds := range table.Turn(s.Me, s.Opp) {
				s.Turn = turn
				if r := ReasonFor(s, odds); !fits(r.Sentences, s, odds) || !agreesWithLessons(r, s, odds.HoldIsBest()) {
					t.Fatalf("%+v with %+v: %s", s, odds, r)
				}
			}
		}
	}
}

// fits checks each thing that the sentences claim against the situation.
func fits(sentences []words.Message, s model.Situation, odds solver.Odds) bool {
	isClose := strings.HasPrefix(sentences[0].ID, "reason.close")
	if isClose != (math.Abs(odds.Roll-odds.Hold) < 0.005) {
		return false
	}
	why := sentences[slices.IndexFunc(sentences, func(m words.Message) bool {
		return strings.HasPrefix(m.ID, "reason.hold_") || strings.HasPrefix(m.ID, "reason.roll_")
	})]
	advice, hold := sentences[len(sentences)-1], odds.HoldIsBest()
	total, namesTotal := advice.With["total"].(int)
	passed, _ := advice.With["passed"].(int)
	if strings.HasPrefix(why.ID, "reason.hold_") != hold || hold != (namesTotal && s.Turn >= total) || passed > 0 && s.Turn <= passed {
		return false
	}
	even, _ := why.With["even"].(int)
	if strings.HasSuffix(why.ID, "_even") && (total < even || total > even+1) {
		return false // it argues from one number and advises another
	}
	switch lead := s.Me + s.Turn - s.Opp; why.ID {
	case "reason.hold_past_even", "reason.hold_banked_at_risk":
		return s.Turn > even
	case "reason.roll_below_even":
		return s.Turn < even
	case "reason.hold_ahead", "reason.hold_far_ahead":
		return lead > 1 && why.With["lead"] == lead
	case "reason.roll_behind":
		return lead < -1 && why.With["behind"] == -lead
	case "reason.roll_even_ahead":
		return s.Me > s.Opp
	case "reason.roll_started_behind", "reason.hold_caught_up":
		return s.Opp > s.Me+1
	default:
		return true
	}
}

// agreesWithLessons wants the linked lesson to make the same move, and a word of warning if one that has the say would not.
func agreesWithLessons(r Reason, s model.Situation, hold bool) bool {
	if s.Rules() != lessonRules || s.Turn == 0 {
		return r.Lesson == NoLesson
	}
	isException := slices.ContainsFunc(r.Sentences, func(m words.Message) bool { return strings.HasPrefix(m.ID, "reason.exception") })
	if !isException && (lessonHolds(raceLesson, s) != hold || lessonHolds(lastLesson, s) != hold) {
		return false
	}
	number := slices.IndexFunc(lessons(), func(l Lesson) bool { return l.ID == r.Lesson })
	if number < 0 {
		return isException
	}
	total, namesTotal := r.Sentences[len(r.Sentences)-1].With["total"].(int)
	return lessonHolds(number, s) == hold && (!namesTotal || isNear(LessonTarget(number, s), total) || isNear(s.Goal-s.Me, total))
}
