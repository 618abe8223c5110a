package format

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"pig/model"
)

// header is what the notes above a game say of it.
type header struct {
	game Game
	// lines has the line of each key that was given.
	lines map[string]int
}

// The values of "# result:".
const (
	resultUnfinished = "unfinished"
	resultResigned   = "player %d resigned"
	resultClaimed    = "player %d claimed the win"
)

var hashForm = regexp.MustCompile(`^[0-9a-f]{64}$`)

func newHeader() header {
	return header{game: Game{Record: model.Record{Rules: model.Rules{Goal: model.DefaultGoal}}}}
}

func (h *header) has(key string) bool { return h.lines[key] != 0 }

func (h *header) set(line int, key, value string) error {
	if h.has(key) {
		return fmt.Errorf(`"# %s" was given on line %d already, and no game came between`, key, h.lines[key])
	}
	if h.lines == nil {
		h.lines, h.game.Line = map[string]int{}, line
	}
	h.lines[key] = line
	var err error
	if key == "names" {
		h.game.Names, err = parseNames(value)
		return err
	}
	if value, err = unquoteValue(value); err != nil {
		return err
	}
	switch key {
	case "goal":
		return h.setGoal(value)
	case "first":
		return h.setFirst(value)
	case "result":
		return h.setResult(value)
	case "seed":
		h.game.Seed = model.Seed(value)
	case "hash":
		if h.game.Hash = strings.ToLower(value); !hashForm.MatchString(h.game.Hash) {
			return fmt.Errorf("the hash must be 64 hex digits, not %s", Excerpt(value))
		}
	}
	return h.checkHash()
}

func (h *header) setGoal(value string) error {
	goal, ok := wholeNumber(value)
	if !ok {
		return fmt.Errorf("the goal must be a whole number, not %s", Excerpt(value))
	}
	h.game.Record.Rules.Goal = goal
	return h.game.Record.Rules.Check()
}

func (h *header) setFirst(value string) error {
	seat, ok := wholeNumber(value)
	if !ok || seat != 0 && seat != 1 {
		return fmt.Errorf("the first player must be 0 or 1, not %s", Excerpt(value))
	}
	h.game.Record.First = model.Seat(seat)
	return nil
}

func (h *header) setResult(value string) error {
	said := strings.ToLower(strings.Join(strings.Fields(value), " "))
	if said == resultUnfinished {
		return nil
	}
	for _, loser := range []model.Seat{0, 1} {
		for _, reason := range []model.ForfeitReason{model.Resigned, model.Claimed} {
			if forfeit := (model.Forfeit{Reason: reason, Loser: loser}); said == forfeitResult(forfeit) {
				h.game.Record.Forfeit = forfeit
				return nil
			}
		}
	}
	return fmt.Errorf(`the result must be "player N resigned", "player N claimed the win" or "unfinished", N being 0 or 1, not %s`, Excerpt(value))
}

func forfeitResult(forfeit model.Forfeit) string {
	if forfeit.Reason == model.Claimed {
		return fmt.Sprintf(resultClaimed, forfeit.Loser.Other())
	}
	return fmt.Sprintf(resultResigned, forfeit.Loser)
}

func (h *header) checkHash() error {
	game := &h.game
	if game.Seed == "" || game.Hash == "" || game.Seed.Hash() == game.Hash {
		return nil
	}
	// The hash proves it if a change to capitals is all that befell the seed.
	if lower := model.Seed(strings.ToLower(string(game.Seed))); lower.Hash() == game.Hash {
		game.Seed = lower
		return nil
	}
	return errors.New("the hash is not that of the seed, so one of them was changed")
}
