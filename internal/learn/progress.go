package learn

import (
	"cmp"
	"maps"
	"slices"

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
	// Games are those with a decision, oldest first.
	Games []Skill
	// Recent pools the latest RecentGames of them, and Rules are the goal and dice that most of those had.
	Recent      Skill
	RecentGames int
	Rules       model.Rules
	// Habit is the one that has cost most of late, if any is worth naming.
	Habit Habit
	// Helped counts the finished games that were left out for that, and Unfinished their games of any kind that were broken off.
	Helped, Unfinished int
	// Others counts the games against one computer that were played under other names.
	Others int
	// Levels has the finished games against each strategy, the most played first.
	Levels []LevelTally
	// Faces counts the person's rolls, and then the computer's; index 0 is the face 1.
	Faces [2][model.Sides]int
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
	played, levels := map[model.Rules]int{}, map[string]LevelTally{}
	for i := range games {
		game, players := &games[i], games[i].Players
		if !game.Over && slices.ContainsFunc(players, func(player model.Player) bool { return isNamed(player, name) }) {
			p.Unfinished++
		}
		seat, isOwn := SeatOf(name, players)
		if _, isSolo := players.Solo(); isSolo && !isOwn {
			p.Others++
		}
		if !isOwn {
			continue
		}
		p.countFaces(game, seat)
		if !game.Over {
			continue
		}
		opponent, choices := players[seat.Other()].Strategy, game.Choices[seat]
		levels[opponent] = levels[opponent].plus(opponent, game, seat)
		if game.Helped {
			p.Helped++
		} else if choices.Decisions > 0 && p.addGame(choices, &costs) {
			rules := model.Rules{Goal: game.Rules.Goal, Dice: game.Rules.Dice}
			played[rules]++
			if played[rules] > played[p.Rules] {
				p.Rules = rules
			}
		}
	}
	slices.Reverse(p.Games)
	p.Levels = slices.SortedFunc(maps.Values(levels), func(a, b LevelTally) int {
		return cmp.Or(cmp.Compare(b.Played, a.Played), cmp.Compare(a.Opponent, b.Opponent))
	})
	if accuracy, _ := p.Recent.Accuracy(); p.Recent.Decisions >= enoughDecisions && accuracy < nearPerfect {
		p.Habit = Habit(slices.Index(costs[:], slices.Max(costs[:])))
	}
	return p
}

// addGame reports whether the game is among the recent ones, whose errors it adds to costs, by habit.
func (p *Progress) addGame(choices history.Choices, costs *[Endgame + 1]float64) (isRecent bool) {
	p.Games = append(p.Games, SkillOf(choices))
	if len(p.Games) > recentGames {
		return false
	}
	p.Recent, p.RecentGames = p.Recent.Plus(SkillOf(choices)), len(p.Games)
	for habit := HoldingEarly; habit <= Endgame; habit++ {
		costs[habit] += CostOf(choices, habit)
	}
	return true
}

func (p *Progress) countFaces(game *history.Summary, seat model.Seat) {
	for face := range model.Sides {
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

// Dots pools the games into at most so many accuracies, each of the same number of games but perhaps the first.
func (p Progress) Dots(most int) (dots []float64, gamesEach int) {
	gamesEach = max(1, (len(p.Games)+most-1)/most)
	for end := len(p.Games); end > 0; end -= gamesEach {
		var pooled Skill
		for _, game := range p.Games[max(0, end-gamesEach):end] {
			pooled = pooled.Plus(game)
		}
		accuracy, _ := pooled.Accuracy()
		dots = append(dots, accuracy)
	}
	slices.Reverse(dots)
	return dots, gamesEach
}
