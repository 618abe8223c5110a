package lobby

import (
	"errors"
	"slices"
	"strings"
	"sync"
	"time"

	"pig/ai"
	"pig/internal/words"
	"pig/model"
)

// Levels are the computers that are offered by name, the weakest first.
func Levels() []string { return []string{"easy", "medium", "hard", perfect} }

const (
	perfect = "perfect"
	// UsualPace is slow enough to follow each throw, and the same as in the window.
	UsualPace = 700 * time.Millisecond
	// moveRetry is how soon a computer tries again after its move could not be stored.
	moveRetry = 2 * time.Second
)

// computerFor seats a level or hold-at-N. A rule is refused: it would be a stranger's code on the host.
func computerFor(typed string, seats int) (Player, error) {
	strategy, _ := ai.Named(typed)
	level := slices.IndexFunc(Levels(), func(level string) bool { named, _ := ai.Named(level); return named == strategy })
	switch {
	case strings.HasPrefix(strategy, "hold-at-") && strings.ContainsAny(typed, "0123456789"):
		return Player{Computer: strategy}, nil
	case level < 0:
		return Player{}, refuse(Invalid, "refusal.unknown_computer", words.With{"typed": typed, "levels": strings.Join(Levels(), ", ")})
	case Levels()[level] == perfect && seats > 2:
		return Player{}, refuse(Invalid, "refusal.perfect_needs_two")
	default:
		return Player{Computer: Levels()[level]}, nil
	}
}

// promptComputer has the computer move after delay, if it is a computer's turn. Prompting
// twice does no harm: like a person's repeated request, the second move is stale.
// The caller holds g.changing.
func (g *game) promptComputer(delay time.Duration) {
	state := g.current()
	seat := state.Position.Current()
	strategy := g.strategies[seat]
	if state.Status != Playing || strategy == nil {
		return
	}
	situation := g.model.Situation()
	g.lobby.config.After(delay, func() {
		move := (*model.Game).Roll
		// The choice holds no lock, as it may wait for a solve.
		if strategy(situation) {
			move = (*model.Game).Hold
		}
		g.lobby.computers.run(func() {
			_, _ = g.change(func() error { // any other refusal means that the game has moved on or gone
				err := g.move(seat, len(state.Record().Moves), move)
				if errors.Is(err, errUnsaved) {
					g.promptComputer(moveRetry)
				}
				return err
			})
		})
	})
}

// strategiesOf are by seat, and nil for people.
func strategiesOf(players []Player) (strategies [model.MaxSeats]ai.Strategy, err error) {
	for seat, player := range players {
		if player.isComputer() {
			strategies[seat], err = ai.Parse(player.Computer)
			if err != nil {
				break
			}
		}
	}
	return strategies, err
}

// gate lets work through until it is shut.
type gate struct {
	mu   sync.RWMutex
	shut bool
}

func (g *gate) run(work func()) {
	g.mu.RLock()
	defer g.mu.RUnlock()
	if !g.shut {
		work()
	}
}

// close waits for the work under way.
func (g *gate) close() {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.shut = true
}
