// Package controller turns a person's intent into moves, and makes the window's
// other decisions. Play is the game itself; start there.
package controller

import (
	"slices"

	"pig/internal/desktop/settings"
	"pig/internal/history"
	"pig/internal/words"
	"pig/model"
)

// Controller is one part for each thing that a person does at the window.
// Like the game, all belong to one goroutine: the one that the Clock posts to.
type Controller struct {
	Play        *Play
	People      *People
	Preferences *Preferences
	History     *History
	Records     *Records
	Hosting     *Hosting

	*shared
}

// View is the window. It learns of moves by observing the game, and of all else from here.
type View interface {
	// ShowGame hands over a game that has just been started or resumed.
	ShowGame(game *model.Game)
	// ShowStatus says that something on the board has changed without a move.
	ShowStatus()
	// ShowWarning asks whether the worse move is really meant.
	ShowWarning(playAnyway func())
	// ShowNotice tells the player of something that went wrong.
	ShowNotice(message string)
}

// New makes a controller that has its settings but, until Start, no game.
func New(services Services, launch settings.Launch) *Controller {
	s := &shared{services: services}
	preferences := &Preferences{shared: s, current: launch.Overlay(services.Settings.Load())}
	play := &Play{shared: s, preferences: preferences, launch: launch, reviewed: map[history.Key]bool{}}
	play.people = &People{shared: s, play: play, preferences: preferences}
	preferences.changed = play.prepareCoach
	return &Controller{
		shared: s, Play: play, People: play.people, Preferences: preferences,
		History: &History{shared: s, play: play, preferences: preferences},
		Records: &Records{s},
		Hosting: &Hosting{shared: s, state: HostState{AllowClaims: true}},
	}
}

// Start puts the first game on view.
func (c *Controller) Start(view View) error {
	c.view = view
	c.services.Outbox.SendNames(c.Preferences.current.SendName)
	c.services.Outbox.Watch(func(delivery history.Delivery) {
		c.services.Clock.Post(func() {
			c.Play.onDelivery(delivery)
			c.History.watchers.publish(delivery)
		})
	})
	c.People.take(c.services.Profiles.Profiles())
	return c.Play.start()
}

// shared is what every part has.
type shared struct {
	services Services
	view     View
}

// background runs work away from the game's goroutine, and then what it returns on that goroutine.
func (s *shared) background(work func() (then func())) {
	clock := s.services.Clock
	clock.After(0, func() { clock.Post(work()) })
}

// report tells the player of a failure, if there was one. The message has a place for its cause.
func (s *shared) report(id string, err error) {
	if err != nil {
		s.view.ShowNotice(words.Say(id, words.With{"cause": words.Cause(err)}))
	}
}

func (s *shared) openOutside(target, noticeIfNot string) {
	s.background(func() func() {
		err := s.services.OpenOutside(target)
		return func() {
			if err != nil {
				s.view.ShowNotice(noticeIfNot)
			}
		}
	})
}

// watchers are the open screens that follow some news.
type watchers[News any] []*func(News)

func (w *watchers[News]) add(watcher func(News)) (stop func()) {
	*w = append(*w, &watcher)
	return func() { *w = slices.DeleteFunc(*w, func(other *func(News)) bool { return other == &watcher }) }
}

func (w *watchers[News]) publish(news News) {
	for _, watcher := range slices.Clone(*w) {
		(*watcher)(news)
	}
}
