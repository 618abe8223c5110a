package progress

import (
	"slices"

	"pig/ai/review"
	"pig/controller"
	"pig/internal/learn/report"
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

// Progress is of the games that the player finished against one computer, without help.
type Progress struct {
	// Games are those with a decision, oldest first.
	Games []review.Skill
	// Recent pools the latest RecentGames of them, and Rules are the goal and dice that most of those had.
	Recent      review.Skill
	RecentGames int
	Rules       model.Rules
	// Habit is the one that has cost most of late, if any is worth naming.
	Habit Habit
	// Helped counts the finished games that were left out for that, and Unfinished those of any kind that were broken off.
	Helped, Unfinished int
}

// Of takes the games newest first, as History has them.
func Of(games []controller.GameSummary) Progress {
	var p Progress
	var costs [Endgame + 1]float64
	played := map[model.Rules]int{}
	for i := range games {
		game := &games[i]
		seat, known := OwnSeat(game.Players())
		switch {
		case !game.Finished:
			p.Unfinished++
		case !known || game.Rules.Seats() > model.MinSeats:
		case game.Helped:
			p.Helped++
		case game.Choices[seat].Decisions > 0:
			choices := game.Choices[seat]
			if p.Games = append(p.Games, Skill(choices)); len(p.Games) > recentGames {
				continue
			}
			p.Recent, p.RecentGames = p.Recent.Plus(Skill(choices)), len(p.Games)
			for habit := HoldingEarly; habit <= Endgame; habit++ {
				costs[habit] += Cost(choices, habit)
			}
			rules := model.Rules{Goal: game.Rules.Goal, Dice: game.Rules.Dice}
			if played[rules]++; played[rules] > played[p.Rules] {
				p.Rules = rules
			}
		}
	}
	slices.Reverse(p.Games)
	if accuracy, _ := p.Recent.Accuracy(); p.Recent.Decisions >= enoughDecisions && accuracy < nearPerfect {
		p.Habit = Habit(slices.Index(costs[:], slices.Max(costs[:])))
	}
	return p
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
	return words.New("report.accuracy", words.With{"accuracy": report.Figure(accuracy), "compared": report.Compare(accuracy, rules)})
}

// Dots pools the games into at most so many accuracies, each of the same number of games but perhaps the first.
func (p Progress) Dots(most int) (dots []float64, gamesEach int) {
	gamesEach = max(1, (len(p.Games)+most-1)/most)
	for end := len(p.Games); end > 0; end -= gamesEach {
		var pooled review.Skill
		for _, game := range p.Games[max(0, end-gamesEach):end] {
			pooled = pooled.Plus(game)
		}
		accuracy, _ := pooled.Accuracy()
		dots = append(dots, accuracy)
	}
	slices.Reverse(dots)
	return dots, gamesEach
}
