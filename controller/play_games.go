package controller

import (
	"cmp"
	"crypto/rand"
	"slices"

	"pig/ai"
	"pig/internal/desktop/settings"
	"pig/internal/history"
	"pig/internal/learn"
	"pig/model"
)

// start goes on with the interrupted game, unless the launch asks for another.
func (p *Play) start() error {
	current := p.preferences.current
	if game, found := p.services.Saver.ClaimInterrupted(); found {
		// A game without a move is not worth carrying an earlier run's flags into this one.
		if !p.launch.NamesAGame() && (len(game.Moves) > 0 || settings.SetupOf(game.Match) == current.Setup) {
			err := p.open(game)
			if err == nil {
				return nil
			}
			p.report("window.notice.cannot_resume", err)
		}
		p.services.Saver.Shelve(game.Key)
	}
	seed := model.NewSeed()
	if p.launch.Seed != nil {
		seed = *p.launch.Seed
	}
	return p.begin(current.Setup.Match(current.NamesFor(current.Setup), seed))
}

// NewGame starts a game and remembers the choices, those for a table apart from those for a solo game. An unfinished one stays in History.
func (p *Play) NewGame(setup settings.Setup, typed settings.Names) error {
	names, _, err := typed.Clean()
	if err := cmp.Or(err, setup.Check()); err != nil {
		return err
	}
	for seat, name := range names {
		names[seat] = p.people.spelling(name)
	}
	if err := p.begin(setup.Match(names, model.NewSeed())); err != nil {
		return err
	}
	offered := p.preferences.current
	p.preferences.Change(func(s *settings.Settings) {
		// What was left as offered may have come from a flag.
		if setup != offered.Setup {
			stored := s.Offered(setup)
			stored.TakeChanges(offered.Offered(setup), setup)
			s.Remember(stored)
		}
		if !setup.IsSolo() {
			s.Names.TakeChanges(offered.Names, names)
		}
	})
	return nil
}

// PlayAgain starts a game like the one that has just ended, with new dice.
// The next seat starts, but a trial goes back to where it began.
func (p *Play) PlayAgain() {
	if p.Status().CanPlayAgain {
		p.playAgainWith(p.opened.Players)
	}
}

func (p *Play) playAgainWith(players model.Players) {
	start := p.opened.Record
	if !p.opened.IsTrial() {
		start = model.Record{Rules: start.Rules, First: start.Rules.After(start.First)}
	}
	p.startNext(start, players)
}

// Challenge starts a solo game of a person against a level, without head starts.
func (p *Play) Challenge(name string, level ai.Level) {
	setup := p.preferences.current.Solo().WithStrategies("", level.Strategy())
	setup.HeadStarts = [model.MaxSeats]int{}
	p.report("window.notice.cannot_start", p.NewGame(setup, settings.Names{name}))
}

// PlayBy starts a solo game by other rules, against the usual opponent.
func (p *Play) PlayBy(rules model.Rules) {
	setup := p.preferences.current.Solo()
	setup.Rules = rules
	p.report("window.notice.cannot_start", p.NewGame(setup, settings.Names{p.people.Me()}))
}

func (p *Play) startNext(start model.Record, players model.Players) {
	p.report("window.notice.cannot_start", p.begin(model.Match{Record: start, Players: players, Seed: model.NewSeed()}))
}

// PlayFrom has the player go on from a situation, against a strategy or else perfect play.
// Such a trial is never stored or sent, so it counts in no statistics.
func (p *Play) PlayFrom(situation model.Situation, strategy string) error {
	start, err := learn.RecordAt(situation)
	if err != nil {
		return err
	}
	if strategy == "" || strategy == model.UnknownStrategy {
		strategy = ai.Perfect.Strategy()
	}
	players := model.Players{{Name: p.people.Me()}, {Name: model.UnnamedComputer, Strategy: strategy}}
	return p.begin(model.Match{Record: start, Players: players, Seed: model.NewSeed()})
}

// Continue puts an unfinished game from History back on the board, and then calls done.
func (p *Play) Continue(key history.Key, done func(error)) {
	if key == p.opened.Key {
		done(nil)
		return
	}
	saver := p.services.Saver
	p.background(func() func() {
		game, err := saver.Claim(key)
		return func() {
			if err == nil && key != p.opened.Key {
				game.Helped = game.Helped || p.reviewed[key]
				err = p.open(game)
				if err != nil {
					saver.Shelve(key)
				}
			}
			done(err)
		}
	})
}

func (p *Play) begin(match model.Match) error {
	return p.open(history.Game{Match: match, Key: history.Key(rand.Text()), Started: p.services.Clock.Now()})
}

// open replaces the game on the board, or fails and leaves it as it was.
func (p *Play) open(saved history.Game) error {
	game, err := model.NewGame(saved.Record, saved.Seed)
	if err != nil {
		return err
	}
	computer, err := ai.NewComputer(game, saved.Players, p.services.Clock, p.computersPace)
	if err != nil {
		return err
	}
	p.Close()
	if p.game != nil && !p.over() && !p.opened.IsTrial() {
		p.services.Saver.Shelve(p.opened.Key)
	}
	sameTable := slices.Equal(saved.Players, p.opened.Players) && saved.IsTrial() == p.opened.IsTrial()
	p.game, p.computer, p.opened, p.delivery, p.landing = game, computer, saved, history.Delivery{}, 0
	p.tally = Tally{Wins: p.tally.Wins}
	if !sameTable {
		p.meetTable()
	}
	p.stopObserving = game.Observe(p.onMove)
	p.save()
	p.prepareCoach()
	p.view.ShowGame(game)
	computer.TakeTurn()
	return nil
}

// Close stops play. The game stays saved as it stands, for the next launch.
func (p *Play) Close() {
	if p.game != nil {
		p.stopObserving()
		p.endPause()
		p.computer.Stop()
	}
}

func (p *Play) save() {
	if !p.opened.IsTrial() {
		p.services.Saver.Save(p.Game())
	}
}

// finish stores the game and, if it is the one that every Pig server knows, queues it for the server.
func (p *Play) finish() {
	p.opened.Ended = p.services.Clock.Now()
	if p.opened.IsTrial() {
		return
	}
	var to *history.Destination
	if p.opened.IsForServer() {
		to = new(p.preferences.current.Destination)
		p.delivery = history.Delivery{Key: p.opened.Key, To: *to, State: history.Waiting}
	}
	p.services.Saver.Finish(p.Game(), to)
	p.countWin()
}

// reseat gives the game on the board other players, or the same under other names.
func (p *Play) reseat(players model.Players) {
	p.opened.Players = players
	if !p.over() {
		p.save()
		p.meetTable()
	}
	p.view.ShowStatus()
}
