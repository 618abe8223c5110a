package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync"
)

// member is the teacher or a pupil, with the last view that they were given.
type member struct {
	token, retryKey string
	view            view
}

// lesson is all that the server has said of one class.
type lesson struct {
	id      string
	teacher *member
	pupils  []*member
	games   []*game // of its pairs
	// round is where the present round's games begin, and roundNumber which round that is.
	round, roundNumber int
}

func (l *lesson) route() string { return "/api/classes/" + l.id }

func (l *lesson) note(who *member, now view) error {
	if who.view.Version > 0 && !who.view.isContainedIn(now) {
		return mismatch("class "+l.id+" has lost something", who.view, now)
	}
	who.view = now
	return nil
}

func (l *lesson) look(ctx context.Context, c *client, who *member) error {
	var now view
	if err := c.get(ctx, caller{token: who.token}, l.route(), &now); err != nil {
		return err
	}
	return l.note(who, now)
}

func (l *lesson) act(ctx context.Context, c *client, who *member, action string, body object) error {
	var now view
	if err := c.post(ctx, caller{token: who.token}, l.route()+action, body, &now); err != nil {
		return err
	}
	return l.note(who, now)
}

// lookAround has everyone who has joined look at the class.
func (l *lesson) lookAround(ctx context.Context, c *client) error {
	return inParallel(append([]*member{l.teacher}, l.pupils...), func(_ int, who *member) error {
		if who.token == "" {
			return nil
		}
		return l.look(ctx, c, who)
	})
}

// inParallel waits for all, so that no answer is missed. A failure outranks errKilled.
func inParallel[T any](items []T, do func(int, T) error) error {
	failures := make([]error, len(items))
	var all sync.WaitGroup
	for i, item := range items {
		all.Go(func() { failures[i] = do(i, item) })
	}
	all.Wait()
	if at := slices.IndexFunc(failures, func(err error) bool { return err != nil && !errors.Is(err, errKilled) }); at >= 0 {
		return failures[at]
	}
	return errors.Join(failures...)
}

func (l *lesson) check(ctx context.Context, c *client) error {
	if err := l.lookAround(ctx, c); err != nil {
		return err
	}
	if seen := l.teacher.view; len(seen.Pupils) > len(l.pupils) {
		return mismatch("a pupil has joined class "+l.id+" twice", len(l.pupils), seen.Pupils)
	}
	return inParallel(l.games[l.round:], func(_ int, g *game) error { return g.check(ctx, c) })
}

// audit is for a lesson that has ended. The results in the data folder must be those that the teacher gets.
func (l *lesson) audit(ctx context.Context, c *client, records *recordFolder, dataDir string) error {
	if err := l.check(ctx, c); err != nil {
		return err
	}
	if err := inParallel(l.games, func(_ int, g *game) error { return g.audit(ctx, c, records) }); err != nil {
		return err
	}
	return inParallel([]string{"shared", "pairs", "league"}, func(i int, activity string) error {
		path := filepath.Join(dataDir, l.teacher.view.Folder, fmt.Sprintf("%d-%s.csv", i+1, activity))
		return eventually(ctx, func() error {
			var given []byte
			if err := c.get(ctx, caller{token: l.teacher.token}, fmt.Sprint(l.route(), "/results.csv?activity=", i+1), &given); err != nil {
				return err
			}
			filed, err := os.ReadFile(path)
			if err == nil && !bytes.Equal(filed, given) {
				return mismatch(path+" is not the class's results", string(given), string(filed))
			}
			return err
		})
	})
}
