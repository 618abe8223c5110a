package model

import (
	"errors"
	"fmt"
	"slices"
)

// How many rounds a shared game may have.
const (
	DefaultRounds = 5
	MaxRounds     = 20
)

// SharedGame is Pig for any number of players on the same dice. All stand. After
// each throw a player may hold, which banks the total and sits them down, and a
// losing throw costs those who stand. A round ends on that or when all sit, and
// the next throw starts the next. Players are numbered from 0 as they join.
type SharedGame struct {
	dice   Dice
	rounds int
	// played has a turn for each round begun, as for a player who never holds. The first is there from the start.
	played   []Turn
	players  []sharedPlayer
	standing int
	rolls    int
	stopped  bool
}

type sharedPlayer struct {
	standing, left bool
	// first is the round that turns begin at, from 1.
	first int
	// turns have all ended. Clones share them, so they are clipped before they grow.
	turns []Turn
}

// NewSharedGame is a game with no players yet.
func NewSharedGame(dice Dice, rounds int) (*SharedGame, error) {
	switch {
	case !dice.known():
		return nil, fmt.Errorf("there is no such kind as %v", dice)
	case rounds < 1 || rounds > MaxRounds:
		return nil, problem("shared.rounds", values{"most": MaxRounds, "rounds": rounds},
			"a game has 1 to %d rounds, not %d", MaxRounds, rounds)
	}
	return &SharedGame{dice: dice, rounds: rounds, played: []Turn{{Dice: dice}}}, nil
}

// Clone is a copy that can be played on without changing this game.
func (g *SharedGame) Clone() *SharedGame {
	clone := *g
	clone.played, clone.players = slices.Clone(g.played), slices.Clone(g.players)
	return &clone
}

// Join adds a player. Once the dice have been thrown, they stand from the next
// round: in this one they would get the total without having risked it.
func (g *SharedGame) Join() (player int) {
	g.players = append(g.players, sharedPlayer{first: g.Round() + 1})
	player = len(g.players) - 1
	if g.rolls == 0 && !g.stopped {
		g.players[player] = sharedPlayer{first: 1, standing: true}
		g.standing++
	}
	return player
}

// Leave takes a player out for good, with nothing banked from this round.
func (g *SharedGame) Leave(player int) {
	if g.IsStanding(player) {
		g.sit(player, Abandoned, false)
	}
	if g.has(player) {
		g.players[player].left = true
	}
}

// Throw plays a throw for all who stand. Between rounds, it starts the next.
func (g *SharedGame) Throw(throw Move) error {
	switch {
	case g.Over():
		return errSharedOver
	case throw.IsHold():
		return errors.New("a throw is needed, not a hold")
	case !slices.ContainsFunc(g.players, func(p sharedPlayer) bool { return !p.left }):
		return problem("shared.nobody", nil, "nobody has joined the game")
	}
	if err := throw.Check(g.dice); err != nil {
		return err
	}
	if g.round().Ending != Underway {
		g.startRound()
	}
	round, outcome := g.round(), throw.Outcome()
	g.rolls++
	round.Faces = append(slices.Clip(round.Faces), throw.Faces()...)
	round.Points += outcome.Points
	if outcome.LosesTurn {
		g.endRound(Lost, outcome.LosesScore)
	}
	return nil
}

// Hold banks the total for a player who stands, and sits them down.
func (g *SharedGame) Hold(player int) error {
	switch {
	case g.Over():
		return errSharedOver
	case g.TurnTotal() == 0:
		return problem("shared.nothing_at_stake", nil, "there is nothing to hold until the next throw")
	case !g.IsStanding(player):
		return problem("shared.sitting", nil, "only a player who stands can hold")
	}
	g.sit(player, Banked, false)
	return nil
}

// Stop ends the game early. Those who stand neither bank nor lose anything.
func (g *SharedGame) Stop() {
	if g.round().Ending == Underway {
		g.endRound(Abandoned, false)
	}
	g.stopped = true
}

var errSharedOver = problem("shared.over", nil, "the game is over")

func (g *SharedGame) round() *Turn { return &g.played[len(g.played)-1] }

func (g *SharedGame) startRound() {
	g.played = append(g.played, Turn{Dice: g.dice})
	for i := range g.players {
		if p := &g.players[i]; !p.left {
			p.standing = true
			g.standing++
		}
	}
}

func (g *SharedGame) endRound(ending Ending, losesScore bool) {
	for player := range g.players {
		if g.IsStanding(player) {
			g.sit(player, ending, losesScore)
		}
	}
	g.round().Ending = ending
}

func (g *SharedGame) sit(player int, ending Ending, losesScore bool) {
	turn := *g.round()
	turn.Ending, turn.Score = ending, g.Score(player)
	if ending == Banked {
		turn.Score += turn.Points
	} else if losesScore {
		turn.Score, turn.ScoreLost = 0, turn.Score
	}
	p := &g.players[player]
	p.standing, p.turns = false, append(slices.Clip(p.turns), turn)
	if g.standing--; g.standing == 0 && g.rolls > 0 {
		g.round().Ending = Banked
	}
}
