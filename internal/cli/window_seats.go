package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"pig/ai"
	"pig/internal/words"
	"pig/model"
)

// parseSeats reads the values of --seat.
func parseSeats(seats []string) (players model.Players, err error) {
	if err := (model.Rules{Goal: model.DefaultGoal}).WithSeats(len(seats)).Check(); err != nil {
		return nil, err
	}
	for _, text := range seats {
		player, err := parseSeat(text)
		if err != nil {
			return nil, err
		}
		players = append(players, player)
	}
	if !slices.ContainsFunc(players, func(player model.Player) bool { return player.Name != "" }) {
		return nil, errors.New("at least one player must be a person; 'pig duel' sets computers against each other")
	}
	return players, nil
}

func parseSeat(text string) (player model.Player, err error) {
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

// parseStrategy checks one, and spells it in the usual way if it is built in.
func parseStrategy(text string) (string, error) {
	if strategy, named := ai.Named(text); named {
		text = strategy
	}
	_, err := ai.Parse(text)
	return text, err
}
