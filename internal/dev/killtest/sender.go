package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"time"

	"pig/model"
	"pig/netlog"
)

// sender sends finished games over TCP, each until it is delivered, as the window's outbox does.
type sender struct {
	random    *rand.Rand
	shelf     *recordFolder
	sending   *model.Record
	delivered []model.Record
	checked   int
}

func (s *sender) busy() bool { return s.sending != nil }

func (s *sender) step(ctx context.Context, c *client) error {
	if s.sending == nil {
		time.Sleep(pollInterval) // or records would crowd out the rest
		record, err := playOut(model.Seed(retryKey(s.random)))
		s.sending = &record
		return err
	}
	switch receipt := netlog.Send(ctx, c.server.Records, "", *s.sending, s.random.IntN(2) == 0); receipt.Outcome {
	case netlog.Accepted, netlog.Closed: // after a clean close, too, an outbox lets go of the game
		s.delivered, s.sending = append(s.delivered, *s.sending), nil
		c.acknowledge(sentRecord)
		return nil
	default:
		c.tally.cut()
		return c.explain(fmt.Errorf("a record was not taken: %w", receipt.Reason))
	}
}

// playOut is a game of hold-at-20 on both sides.
func playOut(seed model.Seed) (model.Record, error) {
	g, err := model.NewGame(model.Record{Rules: model.Rules{Goal: model.DefaultGoal}}, seed)
	for err == nil {
		if _, over := g.Winner(); over {
			return g.Record(), nil
		}
		move := g.Roll
		if s := g.Position().Situation(); s.Turn >= 20 || s.HoldWins() {
			move = g.Hold
		}
		err = move(g.Position().Current())
	}
	return model.Record{}, err
}

func (s *sender) check(context.Context, *client) error {
	fresh := s.delivered[s.checked:]
	s.checked = len(s.delivered)
	return findAll(fresh, s.shelf)
}

func (s *sender) audit(_ context.Context, _ *client, records *recordFolder) error {
	return findAll(s.delivered, records)
}

func findAll(delivered []model.Record, records *recordFolder) error {
	for _, record := range delivered {
		moves := model.FormatMoves(record.Moves)
		if _, err := records.only(moves); err != nil {
			return fmt.Errorf("the delivered game %s: %w", moves, err)
		}
	}
	return nil
}
