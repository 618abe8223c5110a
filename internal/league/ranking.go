package league

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"pig/ai/solver"
	"pig/internal/learn"
	"pig/model"
	"pig/netlog/record"
)

const (
	// MinDecisions is the fewest that earn a rank: with less, one slip decides too much.
	MinDecisions = 15
	// MaxRows bounds the memory that a ranking takes.
	MaxRows = 50_000
	// maxCodes is how many lobby games are remembered, to count each once however many copies there are.
	maxCodes = 100_000
)

// Ranking orders people by accuracy, pooled over their games. It takes games one
// at a time, so that a folder of any size fits in memory. Its zero value has none.
type Ranking struct {
	rows    map[place]*RankingRow
	counted map[string]counted
	leftOut LeftOut
}

type place struct {
	rules  model.Rules
	person string
}

// counted is what a lobby game has added, by seat.
type counted struct {
	length int
	helped bool
	rows   [2]*RankingRow
	parts  [2]Totals
}

// RankingRow is one person under one set of rules.
type RankingRow struct {
	// Name is told apart from an equal one: "Pink (2)". ID is the lobby's lasting one, or empty.
	Name, ID string
	// Rank counts from 1, and equal accuracies share one. It is 0 under MinDecisions.
	Rank int
	Totals

	person string // a key
	order  int
	isHost bool
}

// SeatIn is the seat that the row's person had in a game, if they played in it.
func (r RankingRow) SeatIn(game record.Game) (model.Seat, bool) {
	for seat := range model.Seat(2) {
		if who, isPerson := personAt(game, seat); isPerson && who.key == r.person {
			return seat, true
		}
	}
	return 0, false
}

// Totals are sums over games, those cut short included.
type Totals struct {
	learn.Skill
	Games, Wins int
}

func (t *Totals) add(more Totals, times int) {
	t.Skill = t.Plus(learn.Skill{Decisions: times * more.Decisions, Stake: float64(times) * more.Stake, Cost: float64(times) * more.Cost})
	t.Games, t.Wins = t.Games+times*more.Games, t.Wins+times*more.Wins
}

// RankingTable is the people who played under one set of rules: the ranked ones in order, and then the rest.
type RankingTable struct {
	Rules model.Rules
	Rows  []RankingRow
}

// LeftOut counts the games that no table has.
type LeftOut struct {
	// WithoutChances had three or more players.
	WithoutChances int
	// Helped were played with hints or the coach.
	Helped int
	// HostsOwn are this computer's own games against the computer, among other people's.
	HostsOwn int
	// PastLimit are of people after the first MaxRows.
	PastLimit int
}

// Add reviews a game and counts it. One without a move is no result, and counts for nothing.
func (r *Ranking) Add(game record.Game) error {
	if len(game.Moves) == 0 {
		return nil
	}
	result, err := game.Result()
	if err != nil {
		return err
	}
	if errors.Is(solver.Check(game.Rules), solver.ErrTooManySeats) {
		r.leftOut.WithoutChances++
		return nil
	}
	if r.rows == nil {
		r.rows, r.counted = map[place]*RankingRow{}, map[string]counted{}
	}
	winner, over := result.Winner, result.Over
	now := counted{length: len(game.Moves), helped: game.Helped}
	if over {
		now.length++
	}
	code := fmt.Sprint(game.Code, game.Players[0].ID, " ", game.Players[1].ID) // codes are used again, but not by the same two
	earlier, copied := r.counted[code]
	if copied && earlier.length >= now.length {
		return nil
	}
	reviewed, err := learn.ReviewOf(game.Record)
	if err != nil {
		return err
	}
	if game.Helped && !earlier.helped {
		r.leftOut.Helped++
	}
	for seat := range model.Seat(2) {
		if row := earlier.rows[seat]; row != nil { // it was saved before its end
			row.add(earlier.parts[seat], -1)
		}
		now.rows[seat] = r.rowFor(game, seat)
		if now.rows[seat] == nil {
			continue
		}
		now.parts[seat] = (Totals{Skill: reviewed.Skill(seat), Games: 1})
		if over && winner == seat {
			now.parts[seat].Wins = 1
		}
		now.rows[seat].add(now.parts[seat], 1)
	}
	if game.Code != "" && (copied || len(r.counted) < maxCodes) {
		r.counted[code] = now
	}
	return nil
}

// rowFor is nil for a computer, for a game with help, and past the limit.
func (r *Ranking) rowFor(game record.Game, seat model.Seat) *RankingRow {
	who, isPerson := personAt(game, seat)
	at := place{game.Rules, who.key}
	switch {
	case game.Helped:
		return nil
	case !isPerson || r.rows[at] != nil:
	case len(r.rows) == MaxRows:
		r.leftOut.PastLimit++
	default:
		r.rows[at] = &RankingRow{Name: who.name, ID: who.id, person: who.key, order: len(r.rows), isHost: who.isHost}
	}
	return r.rows[at]
}

// Tables has one for each set of rules, the most played first.
func (r *Ranking) Tables() ([]RankingTable, LeftOut) {
	places := slices.SortedFunc(maps.Keys(r.rows), func(a, b place) int { return r.rows[a].order - r.rows[b].order })
	amongOthers := slices.ContainsFunc(places, func(at place) bool { return !r.rows[at].isHost })
	leftOut, names, namesakes := r.leftOut, map[string]string{}, map[string]int{}
	var tables []RankingTable
	tableOf, decisions := map[model.Rules]int{}, map[model.Rules]int{}
	for _, at := range places {
		row := *r.rows[at]
		if row.Games == 0 { // its only game was saved before it had help
			continue
		}
		if row.isHost && amongOthers {
			leftOut.HostsOwn += row.Games
			continue
		}
		if _, named := names[at.person]; !named { // once, so that a person has one name in every table
			folded := model.FoldName(row.Name)
			names[at.person], namesakes[folded] = row.Name, namesakes[folded]+1
			if namesakes[folded] > 1 {
				names[at.person] = fmt.Sprintf("%s (%d)", row.Name, namesakes[folded])
			}
		}
		if _, begun := tableOf[at.rules]; !begun {
			tableOf[at.rules], tables = len(tables), append(tables, RankingTable{Rules: at.rules})
		}
		row.Name, decisions[at.rules] = names[at.person], decisions[at.rules]+row.Decisions
		tables[tableOf[at.rules]].Rows = append(tables[tableOf[at.rules]].Rows, row)
	}
	slices.SortStableFunc(tables, func(a, b RankingTable) int { return decisions[b.Rules] - decisions[a.Rules] })
	for _, table := range tables {
		rank(table.Rows)
	}
	return tables, leftOut
}

func rank(rows []RankingRow) {
	order := func(a, b RankingRow) int {
		if a.Decisions < MinDecisions || b.Decisions < MinDecisions {
			return min(b.Decisions, MinDecisions) - min(a.Decisions, MinDecisions)
		}
		ofA, _ := a.Accuracy()
		ofB, _ := b.Accuracy()
		return cmp.Compare(ofB, ofA)
	}
	slices.SortStableFunc(rows, order)
	for i := 0; i < len(rows) && rows[i].Decisions >= MinDecisions; i++ {
		rows[i].Rank = i + 1
		if i > 0 && order(rows[i-1], rows[i]) == 0 {
			rows[i].Rank = rows[i-1].Rank
		}
	}
}
