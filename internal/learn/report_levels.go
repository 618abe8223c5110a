package learn

import (
	"slices"
	"strconv"

	"pig/ai"
	"pig/internal/memo"
	"pig/internal/words"
	"pig/model"
)

// RatedLevel is Easy, Medium or Hard with its accuracy.
type RatedLevel struct {
	Level    ai.Level
	Accuracy float64
}

// CompareToLevels says which level an accuracy is like, as a label: "better than Medium".
func CompareToLevels(accuracy float64, rules model.Rules) words.Message {
	if accuracy == 1 {
		return words.New("compared.perfect")
	}
	labels := [ai.Perfect][2]string{
		{"compared.like_easy", "compared.above_easy"},
		{"compared.like_medium", "compared.above_medium"},
		{"compared.like_hard", "compared.above_hard"},
	}
	for _, rated := range slices.Backward(LevelsUnder(rules)) {
		// A level's own games scatter with what it gives away.
		switch alike := (1 - rated.Accuracy) / 10; {
		case accuracy > rated.Accuracy+alike:
			return words.New(labels[rated.Level][1])
		case accuracy >= rated.Accuracy-alike:
			return words.New(labels[rated.Level][0])
		}
	}
	return words.New("compared.below_easy")
}

// LevelsUnder rates the levels by having each play itself, always with the same dice. Easy comes first, and the accuracies rise:
// a level that wins more games than a weaker one but is less accurate, as can be under house rules, is left out.
func LevelsUnder(rules model.Rules) []RatedLevel { return ratedLevels(rules.OfTwo()) }

var ratedLevels = memo.Of(func(rules model.Rules) (levels []RatedLevel) {
	for level := range ai.Perfect {
		if accuracy, _ := rateLevel(level, rules).Accuracy(); level == ai.Easy || accuracy > levels[len(levels)-1].Accuracy {
			levels = append(levels, RatedLevel{level, accuracy})
		}
	}
	return levels
})

// enoughMoves rate a level to a few tenths of a percent.
const enoughMoves = 6000

// rateLevel is zero for rules that cannot be reviewed.
func rateLevel(level ai.Level, rules model.Rules) (skill Skill) {
	hold, err := ai.Parse(level.Name())
	for games, moves := 0, 0; err == nil && moves < enoughMoves; games++ {
		var r Review
		r, err = ReviewOf(selfPlay(hold, rules, model.Seed(strconv.Itoa(games))))
		skill, moves = skill.Plus(r.Skill(0)).Plus(r.Skill(1)), moves+len(r.Moves)
	}
	return skill
}

// selfPlay breaks off a game that has enough moves by itself.
func selfPlay(hold ai.Strategy, rules model.Rules, seed model.Seed) model.Record {
	game, err := model.NewGame(model.Record{Rules: rules}, seed)
	if err != nil {
		return model.Record{Rules: rules}
	}
	for moves, over := 0, false; err == nil && !over && moves < enoughMoves; _, over = game.Winner() {
		moves++
		if seat := game.Position().Current(); hold(game.Situation()) {
			err = game.Hold(seat)
		} else {
			err = game.Roll(seat)
		}
	}
	return game.Record()
}
