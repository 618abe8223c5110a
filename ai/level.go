package ai

import "slices"

// Level is a strategy that is offered by name.
type Level int

// The levels. They are the same for every kind of dice: exact duels show that they keep their order.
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

// Strategy is how the level plays, such as "hold-at-10".
func (l Level) Strategy() string { return levels[l].strategy }
