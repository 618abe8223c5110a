package controller

import (
	"crypto/rand"
	"time"

	"pig/ai"
	"pig/internal/words"
	"pig/model"
)

// Start puts the first game on view: the interrupted one, unless the launch asks for another.
func (c *Controller) Start(view View) error {
	c.view = view
	c.tellOutboxTheName()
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
			view.ShowNotice(words.Say("window.notice.cannot_resume", words.With{"cause": words.Cause(err)}))
		}
		c.services.Saver.Shelve(game.Key)
	}

	seed := model.NewSeed()
	override(&seed, c.launch.Seed)
	setup := c.settings.Setup
	return c.begin(setup.Players(c.settings.SeatNames()), setup.Rules(), setup.First, seed)
}

// NewGame starts a game and remembers the choices. An unfinished one stays in History.
func (c *Controller) NewGame(setup Setup) error { return c.NewGameFor(c.settings.SeatNames(), setup) }

// NewGameFor is NewGame with the people's names, by seat, which it remembers too.
func (c *Controller) NewGameFor(names [model.MaxSeats]string, setup Setup) error {
	for seat, name := range names {
		if err := CheckName(name); err != nil {
			return err
		}
		names[seat] = cleanName(name)
	}
	if err := setup.Check(); err != nil {
		return err
	}
	if err := c.begin(setup.Players(names), setup.Rules(), setup.First, model.NewSeed()); err != nil {
		return err
	}
	offered := c.settings
	c.ChangeSettings(func(settings *Settings) {
		// What was left as offered may have come from a flag.
		settings.Setup = settings.Setup.withChanges(offered.Setup, setup)
		settings.changeNames(offered.SeatNames(), names)
	})
	return nil
}

// PlayAgain starts a game like the one that has just ended, with new dice. The next seat starts.
func (c *Controller) PlayAgain() {
	switch {
	case !c.Status().CanPlayAgain:
	case c.saved.IsTrial():
		c.repeatTrial()
	default:
		rules := c.saved.Record.Rules
		c.playOn(c.players, rules.After(c.saved.Record.First))
	}
}

func (c *Controller) playOn(players []Player, first model.Seat) {
	if err := c.begin(players, c.saved.Record.Rules, first, model.NewSeed()); err != nil {
		c.view.ShowNotice(words.Say("window.notice.cannot_start", words.With{"cause": words.Cause(err)}))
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
				err = c.open(game)
				if err != nil {
					saver.Shelve(key)
				}
			}
			done(err)
		}
	})
}

func (c *Controller) begin(players []Player, rules model.Rules, first model.Seat, seed model.Seed) error {
	game := SavedGame{Key: GameKey(rand.Text()), Started: c.services.Clock.Now(), Seed: seed, Record: model.Record{Rules: rules, First: first}}
	game.SetPlayers(players)
	return c.open(game)
}

// open replaces the game on the board, or fails and leaves it as it was.
func (c *Controller) open(saved SavedGame) error {
	game, err := model.NewGame(saved.Record, saved.Seed)
	if err != nil {
		return err
	}
	var players model.Players
	for _, p := range saved.Players() {
		players = append(players, model.Player{Name: p.Name, Strategy: p.Strategy})
	}
	computer, err := ai.NewComputer(game, players, c.services.Clock, func() time.Duration { return c.settings.Pace })
	if err != nil {
		return err
	}
	c.Close()
	if c.game != nil && !c.over() && !c.saved.IsTrial() {
		c.services.Saver.Shelve(c.saved.Key)
	}
	c.laurels = c.laurelsFor(saved)
	c.game, c.saved, c.computer, c.delivery = game, saved, computer, Delivery{}
	c.players = saved.Players()
	c.stopObserving = game.Observe(c.onMove)
	c.save()
	c.view.ShowGame(game)
	computer.TakeTurn()
	return nil
}

func (c *Controller) save() {
	if !c.saved.IsTrial() {
		c.services.Saver.Save(c.Game())
	}
}

// finish stores the game and, if it is the one that every Pig server knows, queues it for the server.
func (c *Controller) finish() {
	c.saved.Ended = c.services.Clock.Now()
	if c.saved.IsTrial() {
		return
	}
	var to *Destination
	if seat, isSolo := SoloSeat(c.saved.Players()); isSolo && seat == Human && c.game.Position().Rules() == (model.Rules{Goal: model.DefaultGoal}) {
		to = new(c.settings.Destination)
		c.delivery = Delivery{Key: c.saved.Key, To: *to, State: Waiting}
	}
	c.services.Saver.Finish(c.Game(), to)
	c.celebrate()
}
