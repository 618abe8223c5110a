package controller

import (
	"crypto/rand"
	"time"

	"pig/internal/words"
	"pig/model"
)

// Start puts the first game on view: the interrupted one, unless the launch asks for another.
func (c *Controller) Start(view View) error {
	c.view = view
	c.services.Outbox.Watch(func(delivery Delivery) {
		c.services.Clock.Post(func() { c.onDelivery(delivery) })
	})

	if game, found := c.services.Saver.ClaimInterrupted(); found {
		// A game without a move is not worth carrying an earlier run's flags into this one.
		if !c.launch.namesAGame() && (len(game.Record.Moves) > 0 || game.follows(c.settings.Setup)) {
			err := c.open(game)
			if err == nil {
				return nil
			}
			view.ShowNotice(words.Say("window.notice.cannot_resume", words.With{"cause": err.Error()}))
		}
		c.services.Saver.Shelve(game.Key)
	}

	seed := model.NewSeed()
	override(&seed, c.launch.Seed)
	setup := c.settings.Setup
	return c.begin(setup.Opponent, setup.Rules(), setup.First, seed)
}

// NewGame starts a game and remembers the choices. An unfinished one stays in History.
func (c *Controller) NewGame(setup Setup) error {
	if err := c.begin(setup.Opponent, setup.Rules(), setup.First, model.NewSeed()); err != nil {
		return err
	}
	offered := c.settings.Setup
	c.ChangeSettings(func(settings *Settings) {
		// What was left as offered may have come from a flag.
		if setup.Opponent != offered.Opponent {
			settings.Setup.Opponent = setup.Opponent
		}
		if setup.Goal != offered.Goal {
			settings.Setup.Goal = setup.Goal
		}
		if setup.First != offered.First {
			settings.Setup.First = setup.First
		}
	})
	return nil
}

// PlayAgain starts a game like the one that has just ended, with new dice.
func (c *Controller) PlayAgain() {
	if !c.Status().CanPlayAgain {
		return
	}
	last := c.saved
	if err := c.begin(last.Opponent, last.Record.Rules, last.Record.First, model.NewSeed()); err != nil {
		c.view.ShowNotice(words.Say("window.notice.cannot_start", words.With{"cause": err.Error()}))
	}
}

// Continue puts an unfinished game from History back on the board, and then calls done.
func (c *Controller) Continue(key GameKey, done func(error)) {
	if key == c.saved.Key {
		done(nil)
		return
	}
	saver := c.services.Saver
	c.background(func() func() {
		game, err := saver.Claim(key)
		return func() {
			if err == nil && key != c.saved.Key {
				game.Helped = game.Helped || c.reviewed[key]
				if err = c.open(game); err != nil {
					saver.Shelve(key)
				}
			}
			done(err)
		}
	})
}

func (c *Controller) begin(opponent string, rules model.Rules, first model.Seat, seed model.Seed) error {
	return c.open(SavedGame{
		Key:      GameKey(rand.Text()),
		Started:  c.services.Clock.Now(),
		Names:    c.namesAgainst(opponent),
		Opponent: opponent,
		Seed:     seed,
		Record:   model.Record{Rules: rules, First: first},
	})
}

// open replaces the game on the board, or fails and leaves it as it was.
func (c *Controller) open(saved SavedGame) error {
	game, err := model.NewGame(saved.Record, saved.Seed)
	if err != nil {
		return err
	}
	var opponent Opponent
	if saved.Opponent != Friend {
		pace := func() time.Duration { return c.settings.Pace }
		if opponent, err = c.services.SeatComputer(game, Computer, saved.Opponent, pace); err != nil {
			return err
		}
	}

	c.Close()
	if c.game != nil && !c.over() {
		c.services.Saver.Shelve(c.saved.Key)
	}
	c.game, c.saved, c.opponent, c.delivery = game, saved, opponent, Delivery{}
	c.stopObserving = game.Observe(c.onMove)
	c.save()
	c.view.ShowGame(game)
	if c.Status().Phase == ComputersTurn {
		opponent.TakeTurn()
	}
	return nil
}

func (c *Controller) save() { c.services.Saver.Save(c.Game()) }

// finish stores the game and, if the record format can express it, queues it for the server.
func (c *Controller) finish() {
	c.saved.Ended = c.services.Clock.Now()
	var to *Destination
	if c.opponent != nil && c.game.Position().Rules() == (model.Rules{Goal: model.DefaultGoal}) {
		to = new(c.settings.Destination)
		c.delivery = Delivery{Key: c.saved.Key, To: *to, State: Waiting}
	}
	c.services.Saver.Finish(c.Game(), to)
}
