// Package fakes stands in for the controller's services in tests of the controller and the view.
package fakes

import (
	"errors"
	"slices"

	"pig/controller"
	"pig/internal/dev/handclock"
	"pig/internal/learn"
	"pig/model"
)

// World is all the services in memory, with a real computer player on a hand-driven clock.
type World struct {
	Clock  handclock.Clock
	Stored controller.Settings
	// Games is the latest save of each game; Interrupted is the one that a launch finds.
	Games       map[controller.GameKey]controller.SavedGame
	Interrupted controller.GameKey
	Shelved     []controller.GameKey
	// NotWritten are the games that the disk has refused.
	NotWritten []controller.SavedGame
	// OwnedElsewhere is a game that another window is playing.
	OwnedElsewhere controller.GameKey
	// Queued, Retried and Redirected are what the outbox was asked to do, and Publish brings its news.
	Queued, Redirected []controller.Destination
	Retried            []controller.GameKey
	SentName           string
	Publish            func(controller.Delivery)

	Overview controller.Overview
	Missed   []learn.Miss
	// Files is what each path holds. Opened is what was handed to the system, which answers OpenFault.
	Files     map[string][]controller.OpenedGame
	Opened    []string
	OpenFault error
	Sounds    []controller.Sound
	Lobby     Lobby
	// LowestChance is the worst that any winner is said to have stood.
	LowestChance float64
}

// NewWorld is a first launch.
func NewWorld() *World {
	return &World{Stored: controller.DefaultSettings(), LowestChance: 0.5, Games: map[controller.GameKey]controller.SavedGame{}}
}

// Services are for controller.New.
func (w *World) Services(coach controller.Coach) controller.Services {
	return controller.Services{
		Clock: &w.Clock, Preferences: services{w}, Saver: services{w}, Outbox: services{w}, Coach: coach,
		History: services{w}, Records: records{w}, Hosting: &w.Lobby, Speaker: services{w},
		OpenOutside: func(target string) error {
			w.Opened = append(w.Opened, target)
			return w.OpenFault
		},
		LowestChance: func(model.Record, model.Seat) (float64, error) { return w.LowestChance, nil },
	}
}

// Interrupt leaves a game for the next launch to find. Its dice are 1 4 6 4 1 3 1 2 2 3 4 1.
func (w *World) Interrupt(opponent string, goal int, letters string) error {
	moves, err := model.Classic.ParseMoves(letters)
	w.Interrupted = "interrupted"
	w.Stored.Setup.Opponent, w.Stored.Setup.Goal = opponent, goal
	w.Games[w.Interrupted] = controller.SavedGame{
		Key: w.Interrupted, Names: [2]string{"Pink", "Teal"}, Opponent: opponent, Seed: "oink",
		Record: model.Record{Rules: model.Rules{Goal: goal}, Moves: moves},
	}
	return err
}

type services struct{ *World }

func (s services) Load() controller.Settings                { return s.Stored }
func (s services) Update(change func(*controller.Settings)) { change(&s.Stored) }
func (s services) Save(game controller.SavedGame)           { s.Games[game.Key] = game }
func (s services) Shelve(key controller.GameKey)            { s.Shelved = append(s.Shelved, key) }
func (s services) Watch(changed func(controller.Delivery))  { s.Publish = changed }
func (s services) SendName(name string)                     { s.SentName = name }
func (s services) Retry(key controller.GameKey)             { s.Retried = append(s.Retried, key) }
func (s services) Redirect(to controller.Destination)       { s.Redirected = append(s.Redirected, to) }

func (s services) Unsaved() []controller.SavedGame        { return s.NotWritten }
func (s services) Play(sound controller.Sound)            { s.Sounds = append(s.Sounds, sound) }
func (s services) Overview() (controller.Overview, error) { return s.World.Overview, nil }

func (s services) Misses(string) ([]learn.Miss, error) { return slices.Clone(s.Missed), nil }

func (s services) Note(_ string, miss learn.Miss) {
	s.Missed = slices.DeleteFunc(s.Missed, func(old learn.Miss) bool { return old.Situation == miss.Situation })
	if !miss.Due.IsZero() {
		s.Missed = append(s.Missed, miss)
	}
}

func (s services) Game(key controller.GameKey) (controller.SavedGame, error) {
	return s.Games[key], nil
}

func (s services) Finish(game controller.SavedGame, to *controller.Destination) {
	s.Save(game)
	if to != nil {
		s.Queued = append(s.Queued, *to)
	}
}

func (s services) ClaimInterrupted() (controller.SavedGame, bool) {
	game, found := s.Games[s.Interrupted]
	return game, found
}

func (s services) Claim(key controller.GameKey) (controller.SavedGame, error) {
	game, found := s.Games[key]
	if !found || key == s.OwnedElsewhere {
		return game, errors.New("another window is playing that game")
	}
	return game, nil
}
