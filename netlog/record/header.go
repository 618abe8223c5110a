package record

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"pig/internal/textfile"
	"pig/model"
)

// header is what the notes above a game say of it.
type header struct {
	game Game
	// lines has the line of each key that was given.
	lines map[string]int
	// These make the players, once the seats are known.
	names     string
	computers [model.MaxSeats]bool
	ids       [model.MaxSeats]string
}

// The values of "# result:".
const (
	resultUnfinished = "unfinished"
	resultResigned   = "player %d resigned"
	resultClaimed    = "player %d claimed the win"
	resultAwarded    = "player %d was awarded the win"
)

// helpedYes is the one value of "# helped:" that is no comment.
const helpedYes = "yes"

var hashForm = textfile.Pattern(`^[0-9a-f]{64}$`)

func newHeader() header {
	return header{game: Game{Match: model.Match{Record: model.Record{Rules: model.Rules{Goal: model.DefaultGoal}}}}}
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
		h.names = value
		return nil
	}
	if key == "helped" {
		h.game.Helped = strings.EqualFold(value, helpedYes)
		return nil
	}
	if key == "seed" && textfile.IsGarbled(value) && !strings.HasPrefix(value, `"`) {
		return errors.New("the seed has a letter that cannot be read; " + textfile.SaveAsUTF8)
	}
	value, err = unquoteValue(value)
	if err != nil {
		return err
	}
	switch key {
	case "goal":
		h.game.Rules, err = parseRules(value)
		return err
	case "computer seats":
		return h.setComputers(value)
	case "player ids":
		return h.setIDs(value)
	case "lobby game":
		h.game.Code = strings.ToUpper(value)
	case "first":
		return h.setFirst(value)
	case "result":
		return h.setResult(value)
	case "seed":
		h.game.Seed = model.Seed(value)
	case "hash":
		h.game.Hash = strings.ToLower(value)
		if !hashForm().MatchString(h.game.Hash) {
			return fmt.Errorf("the hash must be 64 hex digits, not %s", Excerpt(value))
		}
	}
	return h.checkHash()
}

// complete checks the notes that depend on the seats, whichever came first.
func (h *header) complete() error {
	record := &h.game.Record
	seats := record.Rules.Seats()
	names, err := parseNames(h.names, seats)
	if err != nil {
		return &textfile.LineError{Line: h.lines["names"], Cause: err}
	}
	h.game.Players = make(model.Players, seats)
	for seat := range seats {
		player := &h.game.Players[seat]
		player.ID = h.ids[seat]
		if seat < len(names) {
			player.Name = names[seat]
		}
		if h.computers[seat] {
			player.Strategy = model.UnknownStrategy
		}
	}
	switch {
	case record.First < 0 || int(record.First) >= seats:
		return &textfile.LineError{Line: h.lines["first"], Cause: fmt.Errorf("the first player must be %s, not %d", seatRange(seats), record.First)}
	case slices.Contains(h.computers[seats:], true):
		return &textfile.LineError{Line: h.lines["computer seats"], Cause: fmt.Errorf("a computer's seat must be %s", seatRange(seats))}
	case !slices.Contains(h.computers[:seats], false):
		return &textfile.LineError{Line: h.lines["computer seats"], Cause: errors.New("every seat is a computer's, but a game needs a person")}
	case seats > model.MinSeats && record.Forfeit.Happened():
		return &textfile.LineError{Line: h.lines["result"], Cause: errors.New("with three or more seats, each player who leaves has a RESIGNED or CLAIMED line among the moves")}
	}
	return nil
}

func seatRange(seats int) string {
	if seats == model.MinSeats {
		return "0 or 1"
	}
	return fmt.Sprintf("from 0 to %d", seats-1)
}

func (h *header) setComputers(value string) error {
	for _, field := range splitFields(value) {
		seat, ok := wholeNumber(field)
		if !ok || seat < 0 || seat >= model.MaxSeats {
			return fmt.Errorf("a computer's seat is a number from 0 to %d, not %s", model.MaxSeats-1, Excerpt(field))
		}
		h.computers[seat] = true
	}
	return nil
}

// noID stands for a computer, or a person without one. A hyphen could start a spreadsheet's formula.
const noID = "none"

func (h *header) setIDs(value string) error {
	ids := splitFields(strings.ToLower(value))
	if len(ids) > model.MaxSeats {
		return fmt.Errorf("there are %d player ids, and a game has at most %d seats", len(ids), model.MaxSeats)
	}
	for seat, id := range ids {
		if id != noID {
			h.ids[seat] = id
		}
	}
	return nil
}

func (h *header) setFirst(value string) error {
	seat, ok := wholeNumber(value)
	if !ok {
		return fmt.Errorf("the first player must be %s, not %s", seatRange(h.game.Rules.Seats()), Excerpt(value))
	}
	h.game.First = model.Seat(seat)
	return nil
}

func (h *header) setResult(value string) error {
	said := strings.ToLower(strings.Join(strings.Fields(value), " "))
	if said == resultUnfinished {
		return nil
	}
	for _, loser := range []model.Seat{0, 1} {
		for _, reason := range []model.ForfeitReason{model.Resigned, model.Claimed, model.Awarded} {
			if forfeit := (model.Forfeit{Reason: reason, Loser: loser}); said == forfeitResult(forfeit) {
				h.game.Forfeit = forfeit
				return nil
			}
		}
	}
	return fmt.Errorf(`the result must be "player N resigned", "player N claimed the win", "player N was awarded the win" or "unfinished", N being 0 or 1, not %s`, Excerpt(value))
}

func forfeitResult(forfeit model.Forfeit) string {
	switch forfeit.Reason {
	case model.Claimed:
		return fmt.Sprintf(resultClaimed, forfeit.Loser.Other())
	case model.Awarded:
		return fmt.Sprintf(resultAwarded, forfeit.Loser.Other())
	default:
		return fmt.Sprintf(resultResigned, forfeit.Loser)
	}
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
