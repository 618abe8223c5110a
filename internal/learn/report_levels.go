package learn

import (
	"strconv"

	"pig/ai"
	"pig/internal/memo"
	"pig/internal/words"
	"pig/model"
)

// LevelAccuracies are the accuracies of Easy, Medium and Hard.
type LevelAccuracies [ai.Perfect]float64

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
	levels := LevelsUnder(rules)
	for i := len(levels) - 1; i >= 0; i-- {
		// A level's own games scatter with what it gives away.
		switch alike := (1 - levels[i]) / 10; {
		case accuracy > levels[i]+alike:
			return words.New(labels[i][1])
		case accuracy >= levels[i]-alike:
			return words.New(labels[i][0])
		}
	}
	return words.New("compared.below_easy")
}

// LevelsUnder rates the levels by having each play itself, always with the same dice.
func LevelsUnder(rules model.Rules) LevelAccuracies { return ratedLevels(rules.OfTwo()) }

var ratedLevels = memo.Of(func(rules model.Rules) (levels LevelAccuracies) {
	for level := range ai.Perfect {
		levels[level], _ = rateLevel(level, rules).Accuracy()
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
