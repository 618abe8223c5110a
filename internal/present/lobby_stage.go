package present

import (
	"pig/internal/clips"
	"pig/internal/host/lobby"
	"pig/internal/words"
	"pig/model"
)

// Stage is how a lobby's game feels just now.
type Stage struct {
	Tension Tension       `json:"tension"`
	Cry     words.Message `json:"cry,omitzero"`
	Notice  Notice        `json:"notice,omitzero"`
	// Loss is a caption for the latest turn, if that was lost.
	Loss words.Message `json:"loss,omitzero"`
	// Sound goes with the latest move.
	Sound     clips.Sound `json:"sound,omitempty"`
	Reactions []Reaction  `json:"reactions,omitempty"`
}

// Reaction is how a seat takes the latest turn. Only a level says anything.
type Reaction struct {
	Seat model.Seat    `json:"seat"`
	Mood string        `json:"mood,omitempty"`
	Says words.Message `json:"says,omitzero"`
}

var moodNames = [...]string{Glad: "glad", Sad: "sad"}

func (g *lobbyGame) stage() *Stage {
	var latest model.Turn
	if len(g.Recent) > 0 {
		latest = g.Recent[len(g.Recent)-1]
	}
	tension := TensionOf(g.Position)
	stage := &Stage{Tension: tension, Cry: tension.Cry()}
	if g.Status == lobby.Playing {
		stage.Notice = NoticeOf(g.Position)
	}
	switch winner, won := g.Position.Winner(); {
	case won && !g.match.Players[winner].IsComputer():
		stage.Sound = clips.Win
	case latest.Ending == model.Banked:
		stage.Sound = clips.Bank
	case latest.Ending == model.Lost:
		stage.Sound, stage.Loss = clips.LostTurn, Loss(latest)
	case len(latest.Faces) > 0:
		stage.Sound = clips.Roll
	}
	if g.Seats() == model.MinSeats { // smaller cards have no room for faces
		stage.Reactions = g.reactions(&latest)
	}
	return stage
}

func (g *lobbyGame) reactions(latest *model.Turn) (all []Reaction) {
	table := Table{Players: make(model.Players, g.Seats())}
	for seat := range model.Seat(g.Seats()) {
		if level, isLevel := levelNamed(g.match.Players[seat].Strategy); isLevel {
			table.Players[seat].Strategy = level.Strategy()
		}
		if mood, says := table.Reaction(seat, g.Position, *latest); mood != Calm || says.ID != "" {
			all = append(all, Reaction{seat, moodNames[mood], says})
		}
	}
	return all
}
