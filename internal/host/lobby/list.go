package lobby

import (
	"slices"
	"strconv"
	"strings"

	"pig/internal/host/room"
)

// maxUnattendedInPlace is how many unattended games a list shows in their usual places. More
// would push people's games off its first page, so then they all go last.
const maxUnattendedInPlace = 20

// Query picks a page from the list of waiting and running games.
type Query struct {
	// Status is Waiting or Playing, or empty for both.
	Status Status
	// AllRules adds the games that a program written for two seats and one die cannot play.
	AllRules    bool
	NewestFirst bool
	// Finished adds the games that have a result, whatever the Status.
	Finished bool
	// After is the Next of the page before, or empty for the first.
	After string
	Limit int
}

// Page is a stretch of the list of games.
type Page struct {
	Games []*State
	// Total counts the whole list, and Unattended those of its games that are.
	Total, Unattended int
	// Waiting and Playing count regardless of the query's Status.
	Waiting, Playing int
	// Next is the After of the following page, and empty on the last.
	Next string
}

// List gives one page. Following Next gives each game once, though games come and go.
func (l *Lobby) List(query Query) (Page, error) {
	after, err := parseCursor(query.After)
	if err != nil {
		return Page{}, err
	}
	page, listed := l.count(query)
	if query.NewestFirst {
		slices.Reverse(listed)
	}
	// The first page decides, so that all the pages are cut from one order.
	split := after.part != wholeList || query.After == "" && page.Unattended > maxUnattendedInPlace
	parts := []listPart{wholeList}
	if split {
		parts = []listPart{attendedPart, unattendedPart}
	}
	var last cursor
	for _, part := range parts {
		for _, state := range listed {
			at := cursor{part, state.saved.Number}
			if split && state.Unattended() != (part == unattendedPart) || query.After != "" && !at.follows(after, query.NewestFirst) {
				continue
			}
			if len(page.Games) == query.Limit {
				page.Next = last.String()
				return page, nil
			}
			page.Games, last = append(page.Games, state), at
		}
	}
	return page, nil
}

// count fills in a page's counts, and gives the games of the whole list, oldest first.
func (l *Lobby) count(query Query) (page Page, listed []*State) {
	l.mu.RLock()
	defer l.mu.RUnlock()
	for _, g := range l.order {
		state := g.current()
		switch {
		case state.saved.Expired || state.Class() != "" || !query.AllRules && !state.saved.Rules.IsPlain():
			continue
		case state.Status == Over:
			if query.Finished && !state.NoResult {
				listed = append(listed, state)
			}
			continue
		case state.Status == Waiting:
			page.Waiting++
		default:
			page.Playing++
		}
		if query.Status == "" || query.Status == state.Status {
			listed = append(listed, state)
			if state.Unattended() {
				page.Unattended++
			}
		}
	}
	page.Total = len(listed)
	return page, listed
}

// listPart is the letter that a cursor starts with. The parts sort in the order of the list.
type listPart string

const (
	wholeList      listPart = ""
	attendedPart   listPart = "a"
	unattendedPart listPart = "u"
)

// cursor is a game's place in the list.
type cursor struct {
	part   listPart
	number int64
}

func (c cursor) String() string { return string(c.part) + strconv.FormatInt(c.number, 10) }

func (c cursor) follows(other cursor, newestFirst bool) bool {
	switch {
	case c.part != other.part:
		return c.part > other.part
	case newestFirst:
		return c.number < other.number
	default:
		return c.number > other.number
	}
}

func parseCursor(text string) (c cursor, err error) {
	if text == "" {
		return c, nil
	}
	for _, part := range []listPart{attendedPart, unattendedPart} {
		if strings.HasPrefix(text, string(part)) {
			c.part = part
		}
	}
	c.number, err = strconv.ParseInt(text[len(c.part):], 10, 64)
	if err != nil {
		return c, room.Refuse(room.Invalid, "refusal.bad_after")
	}
	return c, nil
}
