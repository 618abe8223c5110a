package lobby

import (
	"slices"
	"strings"
	"time"

	"pig/ai"
	"pig/internal/host/room"
	"pig/internal/words"
	"pig/model"
)

// computerFor seats a level or hold-at-N. A rule is refused: it would be a stranger's code on the host.
func computerFor(typed string, seats int) (model.Player, error) {
	strategy, _ := ai.Named(typed)
	level, isLevel := ai.LevelOf(strategy)
	switch {
	case strings.HasPrefix(strategy, "hold-at-") && strings.ContainsAny(typed, "0123456789"):
		return model.Player{Strategy: strategy}, nil
	case !isLevel:
		return model.Player{}, room.Refuse(room.Invalid, "refusal.unknown_computer", words.With{"typed": typed, "levels": strings.Join(ai.LevelNames(), ", ")})
	case level == ai.Perfect && seats > 2:
		return model.Player{}, room.Refuse(room.Invalid, "refusal.perfect_needs_two")
	default:
		return model.Player{Strategy: level.Name()}, nil
	}
}

// withComputersNamed numbers them only if there are several.
func withComputersNamed(players model.Players) model.Players {
	named, count := slices.Clone(players), 0
	for seat, player := range players {
		if player.IsComputer() {
			count++
			named[seat].Name = words.English.Say("lobby_name.computer", words.With{"number": count})
		}
	}
	if count == 1 {
		named[slices.IndexFunc(players, model.Player.IsComputer)].Name = words.English.Say("common.computer")
	}
	return named
}

// After makes a game the ai.Clock of its computer. The timer cannot be stopped, but Post drops what comes too late.
func (g *game) After(delay time.Duration, work func()) (stop func()) {
	g.lobby.config.After(delay, work)
	return func() {}
}

// Post runs work as a change to the game, unless the game has gone or the lobby has closed.
func (g *game) Post(work func()) {
	l := g.lobby
	l.closing.RLock()
	defer l.closing.RUnlock()
	g.changing.Lock()
	defer g.changing.Unlock()
	if !l.closed && g.gone == nil {
		work()
	}
}

// startComputer sets a game going that has just been listed: a computer may be the first to move.
func (g *game) startComputer() {
	g.changing.Lock()
	defer g.changing.Unlock()
	g.computer.TakeTurn()
}
