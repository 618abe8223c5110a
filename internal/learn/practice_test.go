package learn

import (
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"pig/ai"
	"pig/ai/solver"
	"pig/internal/history"
	"pig/model"
)

// fakeHistory is a history with a notebook.
type fakeHistory struct {
	games   []model.Record
	misses  map[model.Situation]Miss
	ratings []Rating
	fault   error
}

func (s *fakeHistory) Overview() (overview []history.Summary, err error) {
	for i, record := range s.games {
		reviewed, _ := ReviewOf(record)
		key := history.Key(strings.Repeat("k", i))
		overview = append(overview, history.Summary{
			Key: key, Rules: record.Rules, Players: model.Players{{}, {Strategy: "optimal"}},
			Result:     model.Result{Over: true},
			Assessment: history.Assessment{Choices: ChoicesIn(reviewed)},
		})
	}
	return overview, s.fault
}

func (s *fakeHistory) Game(key history.Key) (history.Game, error) {
	return history.Game{Match: model.Match{Record: s.games[len(key)], Players: model.Players{{}, {Strategy: "optimal"}}}}, nil
}

func (s *fakeHistory) Misses(string) ([]Miss, error) {
	return slices.Collect(maps.Values(s.misses)), nil
}

func (s *fakeHistory) Note(_ string, miss Miss) {
	s.misses[miss.Situation] = miss
	if miss.Due.IsZero() {
		delete(s.misses, miss.Situation)
	}
}

func (s *fakeHistory) Ratings(string) ([]Rating, error) { return s.ratings, nil }

func (s *fakeHistory) NoteRating(_ string, rating Rating) { s.ratings = append(s.ratings, rating) }

var (
	usual   = model.Rules{Goal: 100}
	evening = time.Date(2026, 3, 4, 23, 30, 0, 0, time.UTC)
)

func deal(t *testing.T, request RoundRequest, seed uint64) *Round {
	t.Helper()
	request.Chance = rand.New(rand.NewPCG(seed, 0))
	round, err := NewRound(request)
	if err != nil || len(round.Questions) != RoundLength {
		t.Fatalf("%+v: %d questions, %v", request, len(round.Questions), err)
	}
	return round
}

func from(round *Round, source Source) []Question {
	return slices.DeleteFunc(slices.Clone(round.Questions), func(q Question) bool { return q.Source != source })
}

func holds(q Question) bool {
	table, _ := solver.ForRules(q.Rules())
	return table.HoldIsBest(q.Situation)
}

func TestWithoutHistoryARoundIsTenFairQuestionsOfEveryKind(t *testing.T) {
	for _, rules := range []model.Rules{usual, {Goal: 2}, {Goal: 45}, {Goal: 60, Variant: model.TwoDice}, usual.WithSeats(4), {Goal: 100, Variant: model.BigPig}} {
		for seed := range uint64(12) {
			kinds, seen := map[string]int{}, map[model.Situation]bool{}
			focus := Habit(seed % 4)
			for _, q := range deal(t, RoundRequest{History: &fakeHistory{}, Notebook: &fakeHistory{}, Rules: rules, Focus: focus}, seed).Questions {
				_, err := RecordAt(q.Situation)
				if err != nil || seen[q.Situation] || q.Variant != rules.Variant || !(&picker{focus: focus}).fits(q.Situation) {
					t.Fatalf("%+v: %+v, %v", rules, q, err)
				}
				seen[q.Situation] = true
				switch {
				case q.AsksWhere():
					kinds["where"]++
				case holds(q):
					kinds["hold"]++
				default:
					kinds["roll"]++
				}
			}
			if kinds["where"] != whereQuestions || min(kinds["hold"], kinds["roll"]) < 2 {
				t.Errorf("%+v, seed %d: %v", rules, seed, kinds)
			}
		}
	}
}

func TestOwnErrorsComeWithNearPositionsThatHaveTheOtherAnswer(t *testing.T) {
	game := func(me, opp int, letters string) model.Record {
		moves, _ := model.Classic.ParseMoves(letters)
		return model.Record{Rules: model.Rules{Goal: 100, HeadStarts: [model.MaxSeats]int{me, opp}}, Moves: moves}
	}
	past := &fakeHistory{games: []model.Record{game(0, 0, "44H 2H"), game(10, 10, "6666661"), game(50, 90, "6666H")}}
	errs := map[Habit]model.Situation{
		HoldingEarly: {Turn: 8, Goal: 100}, RollingLong: {Me: 10, Opp: 10, Turn: 36, Goal: 100}, Endgame: {Me: 50, Opp: 90, Turn: 24, Goal: 100},
	}
	for habit, want := range errs {
		round := deal(t, RoundRequest{History: past, Notebook: past, Rules: usual, Focus: habit}, 1)
		own, near := from(round, OwnError), from(round, NearOwnError)
		if !slices.ContainsFunc(own, func(q Question) bool { return q.Situation == want }) || len(near) != len(own) || holds(near[0]) == holds(own[0]) {
			t.Errorf("habit %d: own %+v, near %+v", habit, own, near)
		}
		if slices.ContainsFunc(own, func(q Question) bool { return q.Me != want.Me || q.Opp != want.Opp }) {
			t.Errorf("habit %d asks another's error, or the opponent's: %+v", habit, own)
		}
	}
}

func TestAMissComesBackAtGrowingIntervalsUntilItIsLearnt(t *testing.T) {
	past := &fakeHistory{misses: map[model.Situation]Miss{}}
	on := func(now time.Time) *Round {
		return deal(t, RoundRequest{History: past, Notebook: past, Rules: usual, Now: now}, 1)
	}
	round := on(evening)
	missed := round.Questions[0]
	if round.Answered(round.Questions[1], true, evening) || !round.Answered(missed, false, evening) {
		t.Fatal("only a miss comes back")
	}
	if slices.ContainsFunc(on(evening.Add(20*time.Minute)).Questions, func(q Question) bool { return q.Situation == missed.Situation }) {
		t.Error("it came back on the same day")
	}
	var days []int
	for day := 1; day < 100; day++ {
		morning := evening.AddDate(0, 0, day).Add(-15 * time.Hour)
		round := on(morning)
		for _, q := range from(round, Missed) {
			days = append(days, day)
			round.Answered(q, len(days) != 2, morning) // it is missed once more
		}
	}
	if want := []int{1, 4, 5, 8, 15, 29, 59}; !slices.Equal(days, want) || len(past.misses) > 0 {
		t.Errorf("asked on days %v, want %v", days, want)
	}
}

func TestWhereToHoldIsRightWithinTheLeeway(t *testing.T) {
	level, race := Question{Situation: model.Situation{Goal: 100}}, Question{Situation: model.Situation{Me: 50, Opp: 90, Goal: 100}}
	for _, c := range []struct {
		q      Question
		answer Answer
		right  bool
	}{{level, 18, false}, {level, 19, true}, {level, 23, true}, {level, 24, false}, {level, RollOn, false}, {race, RollOn, true}, {race, 50, true}, {race, 20, false}} {
		if mark, err := c.q.Mark(c.answer); err != nil || mark.Right != c.right || len(mark.Reason.Sentences) == 0 {
			t.Errorf("%+v: %+v, %v", c, mark, err)
		}
	}
}

func TestAHistoryThatCannotBeReadStillGivesARound(t *testing.T) {
	fault := errors.New("the disk is gone")
	round, err := NewRound(RoundRequest{History: &fakeHistory{fault: fault}, Notebook: &fakeHistory{fault: fault}, Rules: usual, Chance: rand.New(rand.NewPCG(1, 0))})
	if !errors.Is(err, fault) || len(round.Questions) != RoundLength {
		t.Errorf("%d questions, %v", len(round.Questions), err)
	}
}

func TestASmallErrorIsPractisedToo(t *testing.T) {
	moves, _ := model.Classic.ParseMoves("5555H") // which gives away 0.06%
	past := &fakeHistory{games: []model.Record{{Rules: usual, Moves: moves}}}
	own := from(deal(t, RoundRequest{History: past, Notebook: past, Rules: usual}, 1), OwnError)
	if len(own) != 1 || own[0].Situation != (model.Situation{Turn: 20, Goal: 100}) {
		t.Errorf("got %+v", own)
	}
}

// answerBy is the answer of someone who always follows strategy.
func answerBy(strategy ai.Strategy, q Question) Answer {
	for s := q.Situation; q.AsksWhere(); s.Turn++ {
		if strategy(s) {
			return Answer(s.Turn)
		}
	}
	if strategy(q.Situation) {
		return q.Hold()
	}
	return RollOn
}

// practise has a strategy answer 30 rounds, and gives its mean rating and its share of right answers in the last 20.
func practise(t *testing.T, text string, pause time.Duration) (rating, share float64) {
	t.Helper()
	strategy, err := ai.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	past := &fakeHistory{misses: map[model.Situation]Miss{}}
	for number := range 30 {
		now := evening.Add(time.Duration(number) * pause)
		round := deal(t, RoundRequest{History: past, Notebook: past, Rules: usual, Now: now}, uint64(number))
		for _, q := range round.Questions {
			mark, _ := q.Mark(answerBy(strategy, q))
			round.Answered(q, mark.Right, now)
			if number >= 10 && mark.Right {
				share += 1.0 / 200
			}
		}
		if number >= 10 {
			rating += round.Rating.Value / 20
		}
	}
	return rating, share
}

func TestBetterPlayersSettleAtHigherRatingsAndAllButPerfectOnesAreStretched(t *testing.T) {
	if testing.Short() {
		t.Skip("it deals 240 rounds")
	}
	// In one sitting, and with a round a day, when the misses come back to players who never learn.
	for _, pause := range []time.Duration{0, 24 * time.Hour} {
		below := 0.0
		for _, strategy := range []string{"easy", "hold-at-20", "keep-pace", "optimal"} {
			rating, share := practise(t, strategy, pause)
			t.Logf("%s, %v between rounds: rating %.0f, %.0f%% right", strategy, pause, rating, 100*share)
			if stretched := strategy == "hold-at-20" || strategy == "keep-pace"; rating < below+150 || stretched && (share < 0.5 || share > 0.75) {
				t.Errorf("%s is rated %.0f, after %.0f, with %.2f right", strategy, rating, below, share)
			}
			below = rating
		}
	}
}
