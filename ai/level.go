package ai

import (
	"slices"
	"strings"

	"pig/model"
)

// Level is a strategy that is offered by name.
type Level int

// The levels. Exact duels show that they keep their order under any rules, at least up to highestTunedGoal.
const (
	Easy Level = iota
	Medium
	Hard
	Perfect
)

var levels = [...]struct{ name, strategy string }{
	Easy:    {"easy", "hold-at-10"},
	Medium:  {"medium", "hold-at-20"},
	Hard:    {"hard", keepPaceName},
	Perfect: {"perfect", optimalName},
}

// Levels go from the weakest to the strongest.
func Levels() []Level { return []Level{Easy, Medium, Hard, Perfect} }

// LevelNames are those of Levels.
func LevelNames() (names []string) {
	for _, level := range levels {
		names = append(names, level.name)
	}
	return names
}

// LevelOf is the level that has this name or this strategy, in its usual spelling.
func LevelOf(text string) (level Level, found bool) {
	at := slices.IndexFunc(Levels(), func(l Level) bool { return l.Name() == text || l.Strategy() == text })
	return Level(at), at >= 0
}

// Name is what flags and JSON call the level, such as "easy".
func (l Level) Name() string { return levels[l].name }

// Strategy is how the level plays without house rules, such as "hold-at-10". Its name is how it plays under any.
func (l Level) Strategy() string { return levels[l].strategy }

// InGame is a setup's strategy as a game of the variant keeps it. Under house rules a level goes by its name, since its numbers are others.
func InGame(strategy string, variant model.Variant) string {
	if level, isLevel := LevelOf(strategy); isLevel && variant.HasHouseRules() {
		return level.Name()
	}
	return strategy
}

// InSetup undoes InGame.
func InSetup(strategy string) string {
	if level, isLevel := LevelOf(strategy); isLevel {
		return level.Strategy()
	}
	return strategy
}

// AsTyped is InSetup for what Named gives. Under house rules a hold-at-10 is not Easy, and so becomes the rule that it stands for.
func AsTyped(strategy string, variant model.Variant) string {
	if threshold, holds := strings.CutPrefix(strategy, holdAt); holds && InGame(strategy, variant) != strategy {
		return "turn >= " + threshold
	}
	return InSetup(strategy)
}
