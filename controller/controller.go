// Package controller turns a person's intent into moves, and makes every other
// decision of the window's. What it needs from outside, it declares as interfaces.
package controller

import (
	"cmp"
	"time"

	"pig/ai"
	"pig/model"
)

// Controller runs the window's games. Like them, it belongs to one goroutine:
// the one that its Clock posts to.
type Controller struct {
	services Services
	launch   Launch
	settings Settings
	view     View

	game        *model.Game
	saved       SavedGame // all but its Record, which game holds
	players     []Player  // as in saved, but with any name that has changed since the game ended
	computer    *ai.Computer
	delivery    Delivery
	laurels     Laurels
	savingFails bool

	host             Host
	deliveryWatchers watchers[Delivery]
	// reviewed are the unfinished games that were reviewed from History in this run.
	reviewed map[GameKey]bool

	stopObserving func()
	stopPause     func() // set during a pause
}

// Services is the world outside the controller.
type Services struct {
	Clock       Clock
	Preferences Preferences
	Saver       Saver
	Outbox      Outbox
	Coach       Coach
	History     History
	Records     Records
	Hosting     Hosting
	Speaker     Speaker
	// OpenOutside hands a folder's path, or a web address, to the system. It may wait.
	OpenOutside func(target string) error
	// LowestChance, if set, is the worst that seat's chance of winning stood in a game of two. It may wait.
	LowestChance func(record model.Record, seat model.Seat) (float64, error)
}

// Clock is time and threads: real ones in the window, a hand-driven queue in tests.
type Clock interface {
	Now() time.Time
	// After runs work once delay has passed, away from the game's goroutine.
	After(delay time.Duration, work func()) (stop func())
	// Post runs work on the game's goroutine. Any goroutine may call it.
	Post(work func())
}

// Coach finds mistakes before they are made.
type Coach interface {
	// Objects reports whether holding, or else rolling, would be a mistake. It does not block.
	Objects(situation model.Situation, hold bool) bool
}

// View is the window. It learns of moves by observing the game, and of all else from here.
type View interface {
	// ShowGame hands over a game that has just been started or resumed.
	ShowGame(game *model.Game)
	// ShowStatus says that Status or Settings changed without a move.
	ShowStatus()
	// ShowWarning asks whether a hold, or else a roll, is really meant.
	ShowWarning(hold bool, playAnyway func())
	// ShowDelivery brings news of a record: this game's or an earlier one's.
	ShowDelivery(delivery Delivery)
	// ShowNotice tells the player of something that went wrong.
	ShowNotice(message string)
}

// New makes a controller that has its settings but, until Start, no game.
func New(services Services, launch Launch) *Controller {
	c := &Controller{services: services, launch: launch, settings: launch.overlay(services.Preferences.Load()), reviewed: map[GameKey]bool{}}
	c.host = Host{controller: c, state: HostState{AllowClaims: true}}
	return c
}

// Supply fills in the History, Records, Hosting, Speaker and OpenOutside that New was not given.
func (c *Controller) Supply(more Services) {
	have := &c.services
	have.History, have.Records = cmp.Or(have.History, more.History), cmp.Or(have.Records, more.Records)
	have.Hosting, have.Speaker = cmp.Or(have.Hosting, more.Hosting), cmp.Or(have.Speaker, more.Speaker)
	if have.OpenOutside == nil {
		have.OpenOutside = more.OpenOutside
	}
}

// Close stops play. The game stays saved as it stands, for the next launch.
func (c *Controller) Close() {
	if c.game == nil {
		return
	}
	c.stopObserving()
	c.endPause()
	c.computer.Stop()
}

// background runs work away from the game's goroutine, and then what it returns on that goroutine.
func (c *Controller) background(work func() (then func())) {
	clock := c.services.Clock
	clock.After(0, func() { clock.Post(work()) })
}
