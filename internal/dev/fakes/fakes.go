// Package fakes stands in for the controller's services in tests of the controller and the view.
package fakes

import (
	"errors"
	"slices"

	"pig/controller"
	"pig/internal/clips"
	"pig/internal/desktop/settings"
	"pig/internal/dev/handclock"
	"pig/internal/history"
	"pig/internal/learn"
	"pig/internal/words"
	"pig/model"
	"pig/netlog/record"
)

// World is all the services in memory, on a hand-driven clock.
type World struct {
	Clock  handclock.Clock
	Stored settings.Settings
	// Games is the latest save of each game; Interrupted is the one that a launch finds.
	Games       map[history.Key]history.Game
	Interrupted history.Key
	Shelved     []history.Key
	// NotWritten are the games that the disk has refused.
	NotWritten []history.Game
	// OwnedElsewhere is a game that another window is playing.
	OwnedElsewhere history.Key
	// Queued, Retried and Redirected are what the outbox was asked to do, and Publish brings its news.
	Queued, Redirected []history.Destination
	Retried, Resent    []history.Key
	SendsNames         bool
	Publish            func(history.Delivery)

	Overview []history.Summary
	// Missed and Rated are by history.PersonKey.
	Missed map[string][]learn.Miss
	Rated  map[string][]learn.Rating
	Known  []history.Profile
	// RenameFault is the answer to each rename.
	RenameFault error
	// Probed are the servers that were tested. Only one called "class" is there.
	Probed []string
	// Animated is unset on a desktop that asks for less motion, which spares most tests the wait for each throw.
	Animated bool
	// Files is what each path holds. Opened is what was handed to the system, which answers OpenFault.
	Files     map[string][]record.Game
	Opened    []string
	OpenFault error
	Sounds    []clips.Sound
	Lobby     Lobby
}

// NewWorld is a first launch.
func NewWorld() *World {
	return &World{Stored: settings.Default(), Games: map[history.Key]history.Game{}, Missed: map[string][]learn.Miss{}, Rated: map[string][]learn.Rating{}}
}

// Services are for controller.New.
func (w *World) Services() controller.Services {
	return controller.Services{
		Clock: &w.Clock, Settings: services{w}, Saver: services{w}, Outbox: services{w},
		History: services{w}, Notebook: services{w}, Profiles: services{w}, Lobby: &w.Lobby, ReadRecords: w.readRecords, ReduceMotion: !w.Animated,
		ProbeServer: func(server string) (bool, words.Message) {
			w.Probed = append(w.Probed, server)
			if server == "class:4502" {
				return true, words.New("sending.probe_answered")
			}
			return false, words.New("sending.probe_failed", words.With{"reason": words.New("sending.no_listener")})
		},
		PlaySound:     func(sound clips.Sound) { w.Sounds = append(w.Sounds, sound) },
		RecordsFolder: func() (string, error) { return "/class records", nil },
		OpenOutside: func(target string) error {
			w.Opened = append(w.Opened, target)
			return w.OpenFault
		},
	}
}

// HomeFolder is a path that holds many files, none of them a record.
const HomeFolder = "/home"

func (w *World) readRecords(path string) ([]record.Game, error) {
	if games, found := w.Files[path]; found {
		return games, nil
	}
	if path != HomeFolder {
		return nil, errors.New(path + ":2: a die has no 7")
	}
	return nil, errors.Join(errors.New(path+": 11000 files are not records"), errors.New(path+"/a.jpg:1: this is no move"))
}

// Pair is Pink against Teal, who plays by strategy or else is a person.
func Pair(strategy string) model.Players {
	return model.Players{{Name: "Pink"}, {Name: "Teal", Strategy: strategy}}
}

// Interrupt leaves a game for the next launch to find. Its dice are 1 4 6 4 1 3 1 2 2 3 4 1.
func (w *World) Interrupt(opponent string, goal int, letters string) error {
	moves, err := model.Classic.ParseMoves(letters)
	w.Interrupted = "interrupted"
	w.Stored.Setup = settings.Setup{Rules: model.Rules{Goal: goal}}.WithStrategies("", opponent)
	record := model.Record{Rules: model.Rules{Goal: goal}, Moves: moves}
	w.Games[w.Interrupted] = history.Game{Key: w.Interrupted, Match: model.Match{Record: record, Players: Pair(opponent), Seed: "oink"}}
	return err
}

type services struct{ *World }

func (s services) Load() settings.Settings                     { return s.Stored }
func (s services) Update(change func(*settings.Settings))      { change(&s.Stored) }
func (s services) Save(game history.Game)                      { s.Games[game.Key] = game }
func (s services) Shelve(key history.Key)                      { s.Shelved = append(s.Shelved, key) }
func (s services) Watch(changed func(history.Delivery))        { s.Publish = changed }
func (s services) SendNames(send bool)                         { s.SendsNames = send }
func (s services) Send(key history.Key, _ history.Destination) { s.Resent = append(s.Resent, key) }
func (s services) Retry(key history.Key)                       { s.Retried = append(s.Retried, key) }
func (s services) Redirect(to history.Destination)             { s.Redirected = append(s.Redirected, to) }

func (s services) Unsaved() []history.Game              { return s.NotWritten }
func (s services) Overview() ([]history.Summary, error) { return slices.Clone(s.World.Overview), nil }

func (s services) Latest(most int) ([]history.Summary, error) {
	return s.World.Overview[:min(most, len(s.World.Overview))], nil
}

func (s services) Game(key history.Key) (history.Game, error) {
	return s.Games[key], nil
}

func (s services) Finish(game history.Game, to *history.Destination) {
	s.Save(game)
	summary, _ := game.Summary()
	summary.Assessment, _ = learn.Assess(game.Match)
	s.World.Overview = slices.Insert(s.World.Overview, 0, summary)
	if to != nil {
		s.Queued = append(s.Queued, *to)
	}
}

func (s services) ClaimInterrupted() (history.Game, bool) {
	game, found := s.Games[s.Interrupted]
	return game, found
}

func (s services) Claim(key history.Key) (history.Game, error) {
	game, found := s.Games[key]
	if !found || key == s.OwnedElsewhere {
		return game, errors.New("another window is playing that game")
	}
	return game, nil
}
