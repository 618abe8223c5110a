package learn

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"time"

	"pig/ai"
	"pig/internal/history"
	"pig/internal/words"
	"pig/model"
)

const (
	// recentGames are those that the accuracy and the diagnosis rest on, so that an old habit is forgiven.
	recentGames = 10
	// enoughDecisions are needed for a diagnosis.
	enoughDecisions = 15
	// nearPerfect is the accuracy from which no habit is worth naming.
	nearPerfect = 0.995
)

// Progress is of the games that one person played against one computer. Its accuracies are of those finished without help.
type Progress struct {
	// Days are those with such a game, oldest first.
	Days []Day
	// Recent pools the latest RecentGames of those games, and Rules are the goal and dice that most of those had.
	Recent      Skill
	RecentGames int
	Rules       model.Rules
	// Habit is the one that has cost most of late, if any is worth naming.
	Habit Habit
	// Helped counts the finished games that were left out for that, and Unfinished their games of any kind that were broken off.
	Helped, Unfinished int
	// Levels has the finished games against each strategy, the most played first.
	Levels []LevelTally
	// Faces counts the person's rolls, and then the computer's; index 0 is the face 1.
	Faces [2][model.UsualSides]int
}

// Day is the accuracy at the end of a day: over that day's games, and as many before them as make ten.
type Day struct {
	Date time.Time
	Skill
}

// LevelTally is the finished games against one strategy.
type LevelTally struct {
	Opponent    string
	Played, Won int
	// PerfectWins is how many of them perfect play would be expected to win.
	PerfectWins float64
}

// ProgressOf goes by the name in each game. It takes the games newest first, as History has them.
func ProgressOf(name string, games []history.Summary) Progress {
	var p Progress
	var costs [Endgame + 1]float64
	var counted []Day // one for each game, newest first
	played, levels := map[model.Rules]int{}, map[string]LevelTally{}
	for _, game := range history.GamesOf(name, games) {
		if !game.Over {
			p.Unfinished++
		}
	}
	for game, seat := range soloGames(name, games) {
		p.countFaces(game, seat)
		if !game.Over {
			continue
		}
		opponent, choices := ai.InSetup(game.Players[seat.Other()].Strategy), game.Choices[seat]
		levels[opponent] = levels[opponent].plus(opponent, game, seat)
		if game.Helped {
			p.Helped++
		}
		if game.Helped || choices.Decisions == 0 {
			continue
		}
		counted = append(counted, Day{startOfDay(game.Started.Local()), SkillOf(choices)})
		if len(counted) <= recentGames {
			p.addRecent(choices, &costs)
			rules := game.Rules.OfTwo()
			played[rules]++
			if played[rules] > played[p.Rules] {
				p.Rules = rules
			}
		}
	}
	p.Days = poolByDay(counted)
	p.Levels = slices.SortedFunc(maps.Values(levels), func(a, b LevelTally) int {
		return cmp.Or(cmp.Compare(b.Played, a.Played), cmp.Compare(a.Opponent, b.Opponent))
	})
	if accuracy, _ := p.Recent.Accuracy(); p.Recent.Decisions >= enoughDecisions && accuracy < nearPerfect {
		p.Habit = Habit(slices.Index(costs[:], slices.Max(costs[:])))
	}
	return p
}

// addRecent also adds the game's errors to costs, by habit.
func (p *Progress) addRecent(choices history.Choices, costs *[Endgame + 1]float64) {
	p.Recent, p.RecentGames = p.Recent.Plus(SkillOf(choices)), p.RecentGames+1
	for habit := HoldingEarly; habit <= Endgame; habit++ {
		costs[habit] += CostOf(choices, habit)
	}
}

// poolByDay takes one entry for each game, and gives one for each day, oldest first.
func poolByDay(games []Day) (days []Day) {
	slices.SortStableFunc(games, func(a, b Day) int { return b.Date.Compare(a.Date) })
	for i, game := range games {
		if i > 0 && game.Date.Equal(games[i-1].Date) {
			continue
		}
		day := Day{Date: game.Date}
		for count, earlier := range games[i:] {
			if count >= recentGames && !earlier.Date.Equal(day.Date) {
				break
			}
			day.Skill = day.Plus(earlier.Skill)
		}
		days = append(days, day)
	}
	slices.Reverse(days)
	return days
}

func startOfDay(at time.Time) time.Time {
	year, month, day := at.Date()
	return time.Date(year, month, day, 0, 0, 0, 0, at.Location())
}

func (p *Progress) countFaces(game *history.Summary, seat model.Seat) {
	for face := range model.UsualSides {
		p.Faces[0][face] += int(game.Faces[seat][face])
		p.Faces[1][face] += int(game.Faces[seat.Other()][face])
	}
}

func (t LevelTally) plus(opponent string, game *history.Summary, seat model.Seat) LevelTally {
	t.Opponent, t.Played, t.PerfectWins = opponent, t.Played+1, t.PerfectWins+game.PerfectChance
	if game.Winner == seat {
		t.Won++
	}
	return t
}

// Diagnosis is one sentence on what to work at.
func (p Progress) Diagnosis() words.Message {
	switch {
	case p.Recent.Decisions < enoughDecisions:
		return words.New("progress.too_few")
	case p.Habit == HoldingEarly:
		return words.New("progress.holds_early")
	case p.Habit == RollingLong:
		return words.New("progress.rolls_long")
	case p.Habit == Endgame:
		return words.New("progress.endgame")
	default:
		return words.New("progress.near_perfect")
	}
}

// Rated is an accuracy with what it compares to. The first for a goal and dice has to rate the levels.
func Rated(accuracy float64, rules model.Rules) words.Message {
	return words.New("report.accuracy", words.With{"accuracy": AccuracyFigure(accuracy), "compared": CompareToLevels(accuracy, rules)})
}

// Level is the one whose accuracy is nearest to that of the recent games, if those have enough decisions.
func (p Progress) Level() (level ai.Level, known bool) {
	accuracy, _ := p.Recent.Accuracy()
	if p.Recent.Decisions < enoughDecisions {
		return 0, false
	}
	return slices.MinFunc(LevelsUnder(p.Rules), func(a, b RatedLevel) int {
		return cmp.Compare(math.Abs(a.Accuracy-accuracy), math.Abs(b.Accuracy-accuracy))
	}).Level, true
}
