package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"pig/ai"
	"pig/controller"
	"pig/internal/words"
	"pig/model"
)

// parseSeats reads the values of --seat.
func parseSeats(seats []string) (seating controller.Seating, err error) {
	if err := (model.Rules{Goal: model.DefaultGoal}).WithSeats(len(seats)).Check(); err != nil {
		return seating, err
	}
	for seat, text := range seats {
		seating[seat], err = parseSeat(text)
		if err != nil {
			return seating, err
		}
	}
	if !slices.ContainsFunc(seating[:], func(player controller.Player) bool { return player.Name != "" }) {
		return seating, errors.New("at least one player must be a person; 'pig duel' sets computers against each other")
	}
	return seating, nil
}

func parseSeat(text string) (player controller.Player, err error) {
	switch kind, strategy, found := strings.Cut(text, ":"); {
	case !strings.EqualFold(strings.TrimSpace(kind), "computer"):
		player.Name, err = model.CleanName(text)
		if err != nil {
			return player, fmt.Errorf("%.60q: %w", text, words.Of(err))
		}
	case !found:
		err = errors.New("say how the computer plays, as in computer:medium")
	default:
		player.Strategy, err = parseStrategy(strategy)
	}
	return player, err
}

// parseStrategy checks one, and gives a level's own strategy for its name.
func parseStrategy(text string) (string, error) {
	if strategy, named := ai.Named(text); named {
		text = strategy
	}
	_, err := ai.Parse(text)
	return text, err
}
