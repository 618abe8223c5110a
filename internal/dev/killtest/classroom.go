package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"pig/model"
)

const sharedRounds, pairRounds, handIns = 3, 2, 2

// classroom has one lesson after another: one die for everyone, pairs, and a league.
// Each step goes by the latest views, so it carries on from wherever a kill left the class.
type classroom struct {
	random  *rand.Rand
	dataDir string
	lesson  *lesson
	taught  []*lesson
	checked int
}

func (r *classroom) busy() bool { return r.lesson != nil }

func (r *classroom) step(ctx context.Context, c *client) error {
	if r.lesson == nil {
		r.lesson = &lesson{teacher: &member{retryKey: retryKey(r.random)}}
		for range 4 + r.random.IntN(4) {
			r.lesson.pupils = append(r.lesson.pupils, &member{retryKey: retryKey(r.random)})
		}
	}
	switch seen := r.lesson.teacher.view; {
	case seen.Ended:
		r.taught, r.lesson = append(r.taught, r.lesson), nil
		return nil
	case seen.Activity == "shared":
		return r.throwAndHold(ctx, c)
	case seen.Activity == "pairs":
		return r.playPairs(ctx, c)
	case seen.Activity == "league":
		return r.handIn(ctx, c)
	default:
		return r.gather(ctx, c)
	}
}

// teacherActs is a change by the teacher, after which the phones follow.
func (r *classroom) teacherActs(ctx context.Context, c *client, action string, body object) error {
	if err := r.lesson.act(ctx, c, r.lesson.teacher, action, body); err != nil {
		return err
	}
	return r.lesson.lookAround(ctx, c)
}

func (r *classroom) dice() model.Variant { return pick(r.random, model.Kinds()...) }

func (r *classroom) gather(ctx context.Context, c *client) error {
	l := r.lesson
	if l.id == "" {
		var made ticket
		if err := c.post(ctx, caller{retryKey: l.teacher.retryKey}, "/api/classes", object{}, &made); err != nil {
			return err
		}
		l.id, l.teacher.token = made.ID, made.Token
	}
	if err := inParallel(l.pupils, func(_ int, pupil *member) error {
		if pupil.token != "" {
			return nil
		}
		var joined ticket
		err := c.post(ctx, caller{retryKey: pupil.retryKey}, l.route()+"/join", object{"name": "Sam"}, &joined)
		pupil.token = joined.Token
		return err
	}); err != nil {
		return err
	}
	return r.teacherActs(ctx, c, "/shared", object{"rounds": sharedRounds, "dice": r.dice()})
}

func (r *classroom) throwAndHold(ctx context.Context, c *client) error {
	l := r.lesson
	holders := slices.DeleteFunc(slices.Clone(l.pupils), func(pupil *member) bool { return r.random.IntN(3) > 0 || !pupil.view.You.MayHold })
	if err := inParallel(holders, func(_ int, pupil *member) error {
		return l.act(ctx, c, pupil, "/shared/hold", object{"roll": pupil.view.Shared.Rolls})
	}); err != nil {
		return err
	}
	if err := l.look(ctx, c, l.teacher); err != nil {
		return err
	}
	if shared := l.teacher.view.Shared; !shared.Over {
		return r.teacherActs(ctx, c, "/shared/roll", object{"roll": shared.Rolls})
	}
	return r.teacherActs(ctx, c, "/pairs", object{"goal": 10, "dice": r.dice()})
}

func (r *classroom) playPairs(ctx context.Context, c *client) error {
	l := r.lesson
	l.seatPairs()
	running := slices.DeleteFunc(slices.Clone(l.games[l.round:]), (*game).over)
	if len(running) > 0 {
		// Settling is stored in the class first and in the lobby second, and a kill may come between.
		if pupil := pick(r.random, l.pupils...).view.You; r.random.IntN(10) == 0 && slices.ContainsFunc(running, func(g *game) bool {
			return g.id == pupil.Match.Game && g.state.Status == "playing" && g.state.Computers[1] == "" && pupil.Match.Result == ""
		}) {
			if err := r.teacherActs(ctx, c, "/pairs/settle", object{"game": pupil.Match.Game, "winner": pupil.Pupil}); err != nil {
				return err
			}
			return inParallel(running, func(_ int, g *game) error { return g.look(ctx, c) })
		}
		return inParallel(running, func(_ int, g *game) error { return g.play(ctx, c, 8) })
	}
	if decided, err := l.resultsAreIn(); err != nil {
		return err
	} else if !decided {
		time.Sleep(pollInterval)
		return l.lookAround(ctx, c)
	}
	if l.roundNumber < pairRounds {
		return r.teacherActs(ctx, c, "/pairs/round", object{"round": l.roundNumber})
	}
	return r.teacherActs(ctx, c, "/league", object{"goal": 15, "dice": r.dice()})
}

// seatPairs takes up a new round's games from the pupils' views.
func (l *lesson) seatPairs() {
	if l.roundNumber == l.teacher.view.Pairs.Round {
		return
	}
	l.round, l.roundNumber = len(l.games), l.teacher.view.Pairs.Round
	for _, pupil := range l.pupils {
		match := pupil.view.You.Match
		if l.gameOf(pupil) == nil {
			l.games = append(l.games, newGame(match.Game, map[int]string{}))
		}
		l.gameOf(pupil).tokens[match.Seat] = match.Token
	}
}

func (l *lesson) gameOf(pupil *member) *game {
	for _, g := range l.games {
		if g.id == pupil.view.You.Match.Game {
			return g
		}
	}
	return nil
}

// resultsAreIn is for a round whose games are over. The class must come to agree with the lobby.
func (l *lesson) resultsAreIn() (bool, error) {
	for _, pupil := range l.pupils {
		you, state := pupil.view.You, l.gameOf(pupil).state
		if you.Match.Result == "" {
			return false, nil
		}
		if state.Winner == nil || (you.Match.Result == "won") != (*state.Winner == you.Match.Seat) || you.Record.Games != l.roundNumber {
			return false, mismatch("class "+l.id+" does not agree with the lobby", state, you)
		}
	}
	return true, nil
}

func (r *classroom) handIn(ctx context.Context, c *client) error {
	l := r.lesson
	waiting := slices.DeleteFunc(slices.Clone(l.pupils), func(pupil *member) bool { return pupil.view.You.Entry.HandIns >= handIns })
	if len(waiting) == 0 {
		return r.teacherActs(ctx, c, "/end", nil)
	}
	return inParallel(waiting, func(_ int, pupil *member) error {
		you := pupil.view.You
		return l.act(ctx, c, pupil, "/league/hand-in", object{"rule": fmt.Sprint("turn >= ", 2+you.Pupil+you.Entry.HandIns)})
	})
}

func (r *classroom) check(ctx context.Context, c *client) error {
	for ; r.checked < len(r.taught); r.checked++ {
		if err := r.taught[r.checked].check(ctx, c); err != nil {
			return err
		}
	}
	if r.lesson == nil {
		return nil
	}
	return r.lesson.check(ctx, c)
}

func (r *classroom) audit(ctx context.Context, c *client, records *recordFolder) error {
	for _, l := range r.taught {
		if err := l.audit(ctx, c, records, r.dataDir); err != nil {
			return err
		}
	}
	return nil
}
