package web

import (
	"encoding/json"
	"math"
	"net/http"
	"slices"
	"sync"
	"time"

	"pig/internal/host/lobby"
	"pig/internal/present"
	"pig/internal/rulebook"
	"pig/model"
)

// summaryJSON is a game in a list.
type summaryJSON struct {
	ID     string       `json:"id"`
	Status lobby.Status `json:"status"`
	Names  []string     `json:"names"`
	Scores []int        `json:"scores"`
	Goal   int          `json:"goal"`
	rulebook.Terms
	Seats      int         `json:"seats"`
	HeadStarts []int       `json:"head_starts"`
	Computers  []*string   `json:"computers"`
	Away       []bool      `json:"away"`
	Winner     *model.Seat `json:"winner"`
	NoResult   bool        `json:"no_result"`
	Forfeit    *string     `json:"forfeit"`
	Helped     bool        `json:"helped"`
}

// stateJSON says enough that a client needs no rules of its own.
type stateJSON struct {
	summaryJSON
	Version         int64         `json:"version"`
	Current         model.Seat    `json:"current"`
	TurnTotal       int           `json:"turn_total"`
	Moves           int           `json:"moves"`
	Out             []*string     `json:"out"`
	DiceHash        string        `json:"dice_hash"`
	DiceSeed        model.Seed    `json:"dice_seed,omitempty"`
	HoldWins        bool          `json:"hold_wins"`
	MustRoll        bool          `json:"must_roll,omitempty"`
	SafeLeft        int           `json:"safe_left,omitempty"`
	InLastTurn      bool          `json:"in_last_turn,omitempty"`
	Hints           bool          `json:"hints"`
	RecentTurns     []turnJSON    `json:"recent_turns"`
	MayClaim        []bool        `json:"may_claim"`
	ClaimIn         []*int        `json:"claim_in"`
	ClaimAgainst    []*model.Seat `json:"claim_against"`
	ClaimNoResult   []bool        `json:"claim_no_result"`
	Rematch         []bool        `json:"rematch"`
	RematchDeclined []bool        `json:"rematch_declined"`
	Previous        *string       `json:"previous"`
	Next            *string       `json:"next"`
	NextSeats       []model.Seat  `json:"next_seats,omitempty"`
	SeatedAt        time.Time     `json:"seated_at,omitzero"`
	Class           string        `json:"class,omitempty"`
	Says            *present.Says `json:"says"`
}

type turnJSON struct {
	Number    int          `json:"number"`
	Seat      model.Seat   `json:"seat"`
	Faces     []model.Face `json:"faces"`
	Points    int          `json:"points"`
	Score     int          `json:"score"`
	ScoreLost int          `json:"score_lost,omitempty"`
	Ending    string       `json:"ending"`
	Outcome   string       `json:"outcome"`
}

var endings = map[model.Ending]string{model.Underway: "underway", model.Banked: "banked", model.Lost: "lost", model.Abandoned: "left"}

func endingOf(turn model.Turn) string {
	if turn.IsWiped() {
		return "wiped"
	}
	return endings[turn.Ending]
}

func summaryToJSON(state *lobby.State) summaryJSON {
	match := state.Match()
	rules, names := match.Rules, match.Players.Names()
	for names[len(names)-1] == "" { // the creator always has a name
		names = names[:len(names)-1]
	}
	summary := summaryJSON{
		ID:         state.ID(),
		Status:     state.Status,
		Names:      names,
		Scores:     state.Position.Scores(),
		Goal:       rules.Goal,
		Terms:      rulebook.TermsOf(rules.Variant),
		Seats:      rules.Seats(),
		HeadStarts: rules.HeadStarts[:rules.Seats()],
		Computers:  bySeat(state, func(seat model.Seat) *string { return orNull(match.Players[seat].Strategy) }),
		Away:       state.Away[:state.Seats()],
		NoResult:   state.NoResult,
		Forfeit:    orNull(string(match.Forfeit.Reason)),
		Helped:     state.Helped(),
	}
	if state.Status == lobby.Over && !state.NoResult {
		summary.Winner = &state.Winner
	}
	return summary
}

// stateToJSON does not call present.Lobby itself: their two frames together take each
// player's stack past 8 KB, which costs 55 MB with 2,000 games.
func stateToJSON(state *lobby.State, says *present.Says, now time.Time) *stateJSON {
	position, match := state.Position, state.Match()
	answered := func(answer lobby.Answer) []bool {
		return bySeat(state, func(seat model.Seat) bool { return state.Rematch(seat) == answer })
	}
	game := &stateJSON{
		summaryJSON:     summaryToJSON(state),
		Version:         state.Version(),
		Current:         position.Current(),
		TurnTotal:       position.TurnTotal(),
		Moves:           len(match.Moves),
		Out:             bySeat(state, func(seat model.Seat) *string { return orNull(string(state.Out(seat))) }),
		DiceHash:        state.DiceHash,
		DiceSeed:        match.Seed,
		RecentTurns:     turnsToJSON(state.Recent, state.Turns),
		MayClaim:        bySeat(state, func(seat model.Seat) bool { return state.Claims[seat].Over }),
		ClaimIn:         make([]*int, state.Seats()),
		ClaimAgainst:    make([]*model.Seat, state.Seats()),
		ClaimNoResult:   bySeat(state, func(seat model.Seat) bool { return state.Claims[seat].NoResult }),
		Hints:           state.HintsRefusal() == nil,
		Rematch:         answered(lobby.Offered),
		RematchDeclined: answered(lobby.Declined),
		Previous:        orNull(state.Previous()),
		Next:            orNull(state.Next()),
		Class:           state.Class(),
		Says:            says,
	}
	if state.Status == lobby.Playing {
		s := position.Situation()
		game.HoldWins, game.SafeLeft, game.InLastTurn = s.HoldWins(), s.SafeLeft(), s.IsLastTurn()
		game.MustRoll = (game.SafeLeft > 0 || game.InLastTurn) && !position.OffersHold()
	}
	if len(match.Moves) == 0 && state.Status != lobby.Over {
		game.SeatedAt = state.Changed().UTC().Truncate(time.Second)
	}
	if state.Next() != "" {
		game.NextSeats = state.RematchSeats()
	}
	for seat, countdown := range state.Claims {
		if countdown.Running() {
			game.ClaimIn[seat], game.ClaimAgainst[seat] = new(secondsLeft(countdown, now)), new(countdown.Against)
		}
	}
	return game
}

// secondsLeft is 0 only together with may_claim.
func secondsLeft(countdown lobby.Countdown, now time.Time) int {
	if countdown.Over {
		return 0
	}
	return max(1, int(math.Ceil(countdown.Ends.Sub(now).Seconds())))
}

func bySeat[T any](state *lobby.State, of func(model.Seat) T) []T {
	values := make([]T, state.Seats())
	for seat := range values {
		values[seat] = of(model.Seat(seat))
	}
	return values
}

// turnsToJSON numbers turns as the last ones of total.
func turnsToJSON(turns []model.Turn, total int) []turnJSON {
	list := make([]turnJSON, len(turns))
	for i, turn := range turns {
		if turn.Faces == nil {
			turn.Faces = []model.Face{} // [] and not null
		}
		list[i] = turnJSON{total - len(turns) + i + 1, turn.Seat, turn.Faces, turn.Points, turn.Score, turn.ScoreLost, endingOf(turn), present.Outcome(turn)}
	}
	return list
}

func orNull(text string) *string {
	if text == "" {
		return nil
	}
	return &text
}

// stateText gives text that is shared, and only to be read.
func (s *Server) stateText(state *lobby.State) ([]byte, error) {
	encode := func() ([]byte, error) {
		return onOwnStack(func() ([]byte, error) { return json.Marshal(stateToJSON(state, present.Lobby(state), s.lobby.Now())) })
	}
	if slices.ContainsFunc(state.Claims[:], lobby.Countdown.Running) { // its text changes each second
		return encode()
	}
	return state.Encoded(encode)
}

// onOwnStack runs work in a goroutine that ends with it. Encoding a state's nested messages takes a
// deep stack, which each connection's goroutine would otherwise keep: 60 MB with 2,000 games.
func onOwnStack(work func() ([]byte, error)) (text []byte, err error) {
	var panicked any
	var done sync.WaitGroup
	done.Go(func() {
		defer func() { panicked = recover() }()
		text, err = work()
	})
	done.Wait()
	if panicked != nil {
		panic(panicked) // where the request's or the socket's own guard catches it
	}
	return text, err
}

func (s *Server) replyState(w http.ResponseWriter, state *lobby.State) error {
	text, err := s.stateText(state)
	if err == nil {
		replyText(w, http.StatusOK, text)
	}
	return err
}
