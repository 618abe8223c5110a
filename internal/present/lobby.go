package present

import (
	"slices"

	"pig/internal/host/lobby"
	"pig/internal/rulebook"
	"pig/internal/words"
	"pig/model"
)

// Says is all that the page says of a lobby's game at one moment.
type Says struct {
	// Prompts tell each seat what is expected of it, and Watching tells anyone without a seat.
	Prompts  []Line `json:"prompts"`
	Watching Line   `json:"watching"`
	// Hold is that button's label for the player whose turn it is.
	Hold Line `json:"hold"`
	// LastTurn is the latest that has ended, or the goal before any has.
	LastTurn Line `json:"last_turn"`
	// LastMove is for a screen reader, and Bonus explains it if it added more than its faces.
	LastMove Line `json:"last_move,omitzero"`
	Bonus    Line `json:"bonus,omitzero"`
	// Stage is nil unless the game is under way, or has been played to its end.
	Stage *Stage `json:"stage,omitempty"`
	// Out has a line for each seat that has left the game.
	Out []Line `json:"out,omitempty"`
	// Result is a title and a detail, once the game is over. Offers tell a seat who wants a rematch.
	Result []Line `json:"result,omitempty"`
	Offers []Line `json:"offers,omitempty"`
}

// Lobby chooses the messages for a state.
func Lobby(state *lobby.State) *Says {
	game := lobbyGame{state, state.Match()}
	win := rulebook.Win(game.match.Rules.Variant, game.match.Rules.Goal)
	says := &Says{Watching: game.watching(), LastTurn: plain(win.ID, win.With)}
	hold := Hold(state.Position)
	says.Hold = plain(hold.ID, hold.With)
	for seat := range model.Seat(state.Seats()) {
		says.Prompts = append(says.Prompts, game.prompt(seat, says.Watching))
		if state.Out(seat) != "" {
			says.Out = append(says.Out, game.out(seat))
		}
		if offer := game.offer(seat); offer.Code != "" {
			says.Offers = append(says.Offers, offer)
		}
	}
	for _, turn := range slices.Backward(state.Recent) {
		if turn.Ending != model.Underway {
			says.LastTurn = Turn(turn)
			break
		}
	}
	if len(state.Recent) > 0 {
		latest := state.Recent[len(state.Recent)-1]
		says.LastMove, says.Bonus = lastMove(latest), Bonus(latest)
	}
	if state.Status != lobby.Waiting && game.match.Forfeit.Reason == "" {
		says.Stage = game.stage()
	}
	if state.Status == lobby.Over {
		says.Result = game.result()
	}
	return says
}

func plain(code string, values words.With) Line { return Line{Code: code, Values: values} }

type lobbyGame struct {
	*lobby.State
	match model.Match
}

func (g *lobbyGame) watching() Line {
	switch {
	case g.Status == lobby.Playing:
		return About(g.Position.Current(), "play.watching", "", nil)
	case g.Next() != "":
		return plain("ending.rematch_started", nil)
	case g.Status == lobby.Over:
		return plain("ending.over", nil)
	case g.FreeSeats() == 0:
		return About(0, "invite.full", "invite.full_you", nil)
	case g.Seats() == model.MinSeats:
		return plain("invite.waiting_second", nil)
	default:
		return plain("invite.waiting", words.With{"count": g.FreeSeats()})
	}
}

func (g *lobbyGame) prompt(seat model.Seat, watching Line) Line {
	switch mover := g.Position.Current(); {
	case g.Next() != "" && !slices.Contains(g.RematchSeats(), seat):
		return plain("ending.rematch_without_you", nil)
	case g.Status == lobby.Waiting || g.Next() != "":
		return watching
	case g.Status == lobby.Over:
		return g.promptAfterwards(seat)
	case g.Out(seat) == model.Resigned:
		return About(mover, "play.watching_resigned", "", nil)
	case g.Out(seat) != "":
		return About(mover, "play.watching_claimed", "", nil)
	case seat != mover:
		return About(mover, "play.wait", "", nil)
	default:
		return moverPrompt(g.Position, len(g.match.Moves) > 0)
	}
}

func (g *lobbyGame) promptAfterwards(seat model.Seat) Line {
	declined := g.ofOthers(seat, "ending.declined", func(other model.Seat) bool { return g.Rematch(other) == lobby.Declined })
	hasLeft := func(other model.Seat) bool { return g.Away[other] }
	gone, enoughLeft := g.ofOthers(seat, "ending.left", hasLeft), len(g.RematchSeats()) >= model.MinSeats
	awaited := g.ofOthers(seat, "ending.waiting_for", func(other model.Seat) bool { return g.Rematch(other) != lobby.Offered && !hasLeft(other) })
	switch offer := g.offer(seat); {
	case g.Class() != "":
		return plain("classroom.game_over", nil)
	case declined.Code != "":
		return declined
	case g.Rematch(seat) == lobby.Offered && awaited.Code != "":
		return awaited
	case g.Rematch(seat) != lobby.Offered && offer.Code != "":
		return offer
	case gone.Code != "" && enoughLeft:
		return g.ofOthers(seat, "ending.left_rest_play", hasLeft)
	case gone.Code != "":
		return gone
	default:
		return plain("ending.again", nil)
	}
}

func (g *lobbyGame) offer(seat model.Seat) Line {
	return g.ofOthers(seat, "ending.offered", func(other model.Seat) bool { return g.Rematch(other) == lobby.Offered && g.Next() == "" })
}

// ofOthers is a message for a seat that names some of the other people, or the zero Line if there are none.
func (g *lobbyGame) ofOthers(seat model.Seat, code string, selected func(model.Seat) bool) Line {
	var others []model.Seat
	for other := range model.Seat(g.Seats()) {
		if other != seat && !g.match.Players[other].IsComputer() && selected(other) {
			others = append(others, other)
		}
	}
	if others == nil {
		return Line{}
	}
	return Line{Seat: seat, Code: code, Names: others, Values: words.With{"count": len(others)}}
}

func (g *lobbyGame) out(seat model.Seat) Line {
	switch g.Out(seat) {
	case model.Awarded:
		return About(seat, "ending.awarded", "", nil)
	case model.Resigned:
		return About(seat, "ending.resigned", "ending.resigned_you", nil)
	default:
		return About(seat, "ending.claimed", "ending.claimed_you", nil)
	}
}

func (g *lobbyGame) result() []Line {
	if g.NoResult {
		return []Line{plain("ending.no_result", nil), plain(g.whyNoResult(), nil)}
	}
	var detail Line
	switch pair, forfeit := g.Seats() == model.MinSeats, g.match.Forfeit; {
	case pair && forfeit.Reason != "":
		detail = g.out(forfeit.Loser)
	case pair && g.Position.Score(0) == g.Position.Score(1):
		detail = plain("ending.tie", words.With{"score": g.Position.Score(0)})
	case pair:
		detail = plain("ending.scores", words.With{"winner": g.Position.Score(g.Winner), "loser": g.Position.Score(1 - g.Winner)})
	case forfeit.Reason != "":
		detail = plain("ending.last_left", nil)
	case g.match.Rules.Variant.LastTurn():
		detail = plain("ending.highest", nil)
	default:
		detail = plain("ending.first_to_bank", words.With{"goal": g.match.Rules.Goal})
	}
	return []Line{Wins(g.Winner), detail}
}

func (g *lobbyGame) whyNoResult() string {
	switch {
	case g.Class() != "" && g.match.Forfeit.Reason == "":
		return "ending.awarded"
	case len(g.match.Moves) == 0:
		return "ending.no_move"
	case slices.ContainsFunc(g.match.Players, model.Player.IsComputer):
		return "ending.only_computers"
	default:
		return "ending.never_came"
	}
}
