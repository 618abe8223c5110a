package model

import (
	"errors"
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
// the next throw starts the next. Players are numbered from 0.
type SharedGame struct {
	variant Variant
	rounds  int
	// played has a turn for each round begun, as for a player who never holds. The first is there from the start.
	played   []Turn
	players  []sharedPlayer
	standing int
	rolls    int
	stopped  bool
}

type sharedPlayer struct {
	standing, left bool
	// turns go by round, up to the last that the player has ended. One that they were
	// not in is Underway. Clones share them, so they are clipped before they grow.
	turns []Turn
}

// NewSharedGame is a game with no players yet.
func NewSharedGame(variant Variant, rounds int) (*SharedGame, error) {
	switch {
	case variant.lastTurn:
		return nil, problem("shared.last_turn", nil, "one die for everyone has rounds and no goal, so it has no last turn")
	case rounds < 1 || rounds > MaxRounds:
		return nil, problem("shared.rounds", values{"most": MaxRounds, "rounds": rounds},
			"a game has 1 to %d rounds, not %d", MaxRounds, rounds)
	}
	return &SharedGame{variant: variant, rounds: rounds, played: []Turn{{Variant: variant}}}, nil
}

// Clone is a copy that can be played on without changing this game.
func (g *SharedGame) Clone() *SharedGame {
	clone := *g
	clone.played, clone.players = slices.Clone(g.played), slices.Clone(g.players)
	return &clone
}

// Join adds a player, or brings back one who left. Once the dice have been thrown, they stand from
// the next round, unless they left on this very throw: they would get the total without having risked it.
func (g *SharedGame) Join(player int) {
	g.makeRoomFor(player)
	p := &g.players[player]
	if !p.left {
		return
	}
	p.left = false
	if !g.stopped && (g.rolls == 0 || g.leftOnLastThrow(player)) {
		g.stand(player)
	}
}

func (g *SharedGame) leftOnLastThrow(player int) bool {
	turn, _ := g.Turn(player, g.Round())
	return turn.Ending == Abandoned && g.isOnLastThrow(turn)
}

func (g *SharedGame) makeRoomFor(player int) {
	for len(g.players) <= player {
		g.players = append(g.players, sharedPlayer{left: true})
	}
}

// Leave takes a player out, with nothing banked from this round.
func (g *SharedGame) Leave(player int) {
	if g.IsStanding(player) {
		g.sit(player, Abandoned)
	}
	if g.Has(player) {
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
	if err := throw.Check(g.variant); err != nil {
		return err
	}
	if g.round().Ending != Underway {
		g.startRound()
	}
	round := g.round()
	g.rolls++
	round.Faces = append(slices.Clip(round.Faces), throw.Faces()...)
	thrown, _ := round.LastThrow()
	round.Points += thrown.Points
	if thrown.LosesTurn {
		g.endRound(Lost)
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
	g.sit(player, Banked)
	return nil
}

// Stop ends the game early. Those who stand neither bank nor lose anything.
func (g *SharedGame) Stop() {
	if g.round().Ending == Underway {
		g.endRound(Abandoned)
	}
	g.stopped = true
}

var errSharedOver = problem("shared.over", nil, "the game is over")

func (g *SharedGame) round() *Turn { return &g.played[len(g.played)-1] }

func (g *SharedGame) isOnLastThrow(turn Turn) bool { return len(turn.Faces) == len(g.round().Faces) }

func (g *SharedGame) startRound() {
	g.played = append(g.played, Turn{Variant: g.variant})
	for player, p := range g.players {
		if !p.left {
			g.stand(player)
		}
	}
}

func (g *SharedGame) endRound(ending Ending) {
	for player := range g.players {
		if g.IsStanding(player) {
			g.sit(player, ending)
		}
	}
	g.round().Ending = ending
}

// stand puts a player who sits into the round, whatever they had made of it.
func (g *SharedGame) stand(player int) {
	p := &g.players[player]
	p.standing, p.turns = true, p.turns[:min(len(p.turns), g.Round()-1)]
	g.standing++
	g.round().Ending = Underway
}

func (g *SharedGame) sit(player int, ending Ending) {
	turn := *g.round()
	turn.Ending = ending
	p := &g.players[player]
	for len(p.turns) < g.Round()-1 {
		p.add(Turn{})
	}
	p.add(turn)
	p.standing = false
	g.standing--
	g.endIfAllSit()
}

func (g *SharedGame) endIfAllSit() {
	if g.standing == 0 && g.rolls > 0 && g.round().Ending == Underway {
		g.round().Ending = Banked
	}
}

// add works out the turn's score.
func (p *sharedPlayer) add(turn Turn) {
	turn.Score, turn.ScoreLost = p.score(), 0
	switch {
	case turn.Ending == Banked:
		turn.Score += turn.Points
	case turn.IsWiped():
		turn.Score, turn.ScoreLost = 0, turn.Score
	}
	p.turns = append(slices.Clip(p.turns), turn)
}

func (p *sharedPlayer) score() int { return p.turn(len(p.turns)).Score }

// turn is Underway for a round that the player has not ended.
func (p *sharedPlayer) turn(round int) Turn {
	if round < 1 || round > len(p.turns) {
		return Turn{}
	}
	return p.turns[round-1]
}
