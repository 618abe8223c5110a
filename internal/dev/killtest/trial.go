package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"pig/internal/cli"
	"pig/internal/dev/ownserver"
	"pig/netlog"
)

const (
	tables, classrooms, unluckyTeachers, senders = 8, 3, 3, 2

	// A kill comes within maxKillDelay of one of the first maxChanges acknowledgements,
	// so that a slow machine does as much between kills as a quick one.
	maxChanges   = 120
	maxKillDelay = 5 * time.Millisecond
	// One kill in so many comes during the start, which recovers from the kill before.
	earlyKills = 10

	// timeout is how long one life of the server may take before it counts as stuck.
	timeout = 2 * time.Minute
	// pollInterval is a client's wait before it looks again.
	pollInterval = 4 * time.Millisecond
)

// user is someone who uses the server, and remembers what it has acknowledged.
type user interface {
	// check compares a restarted server with what the user has in hand.
	check(context.Context, *client) error
	// step does the next thing. After errKilled, the next step carries on.
	step(context.Context, *client) error
	// busy reports whether a game, lesson or record is under way.
	busy() bool
	// audit is check for everything since the data folder was new.
	audit(context.Context, *client, *recordFolder) error
}

// trial is the life of one data folder.
type trial struct {
	dataDir string
	random  *rand.Rand
	tally   *tally
	users   []user
	// startTakes is how long the last start took.
	startTakes time.Duration
}

func newTrial(dataDir string, random *rand.Rand, sum *tally) *trial {
	t := &trial{dataDir: dataDir, random: random, tally: sum, startTakes: 30 * time.Millisecond}
	fork := func() *rand.Rand { return rand.New(rand.NewPCG(random.Uint64(), 0)) }
	for range tables {
		t.users = append(t.users, &table{random: fork()})
	}
	for range classrooms {
		t.users = append(t.users, &classroom{random: fork(), dataDir: dataDir})
	}
	for range unluckyTeachers {
		t.users = append(t.users, &unluckyTeacher{random: fork(), dataDir: dataDir})
	}
	records := newRecordFolder(dataDir)
	for range senders {
		t.users = append(t.users, &sender{random: fork(), shelf: records})
	}
	return t
}

func (t *trial) run(ctx context.Context, kills int) error {
	for range kills {
		life := t.killUnderLoad
		if t.random.IntN(earlyKills) == 0 {
			life = t.killWhileStarting
		}
		if err := life(ctx); err != nil {
			return err
		}
		t.tally.kills++
	}
	if err := t.finish(ctx); err != nil {
		return err
	}
	var complaint strings.Builder
	check := cli.Program{Stdout: io.Discard, Stderr: &complaint}
	if check.Run(ctx, []string{"check", netlog.NewFolder(t.dataDir).Path()}) != 0 {
		return fmt.Errorf("pig check fails on the records folder: %s", &complaint)
	}
	return nil
}

func (t *trial) launch(flags ...string) (*ownserver.Server, error) {
	return ownserver.Launch(t.dataDir, append(flags, "--pace", "2ms")...)
}

func (t *trial) killWhileStarting(context.Context) error {
	server, err := t.launch()
	if err != nil {
		return err
	}
	time.Sleep(time.Duration(t.random.Float64() * float64(t.startTakes)))
	t.tally.whileStarting++
	return server.Kill()
}

// restart gives a server that every user has checked.
func (t *trial) restart(ctx context.Context, flags ...string) (*client, error) {
	began := time.Now()
	server, err := t.launch(flags...)
	if err == nil {
		err = server.Ready()
	}
	if err != nil {
		return nil, err
	}
	t.startTakes = time.Since(began)
	c := newClient(server, t.tally)
	if err := t.everyone(ctx, func(ctx context.Context, u user) error { return u.check(ctx, c) }); err != nil {
		return nil, errors.Join(err, server.Kill())
	}
	return c, nil
}

func (t *trial) killUnderLoad(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	c, err := t.restart(ctx)
	if err != nil {
		return err
	}
	defer c.http.CloseIdleConnections()
	c.left.Store(1 + t.random.Int64N(maxChanges))
	delay := time.Duration(t.random.Int64N(int64(maxKillDelay)))

	// The kill cancels no request: an answer that is already on its way counts.
	failure := make(chan error, 1)
	go func() {
		failure <- t.everyone(ctx, func(ctx context.Context, u user) (err error) {
			for err == nil && !c.killed.Load() {
				err = u.step(ctx, c)
			}
			if errors.Is(err, errKilled) {
				return nil
			}
			return err
		})
	}()
	select {
	case err := <-failure:
		return errors.Join(err, c.server.Kill())
	case <-c.due:
		time.Sleep(delay)
		c.killed.Store(true)
		return errors.Join(c.server.Kill(), <-failure)
	}
}

// finish plays everything to its end, which shows that no kill has left anything stuck. Then it lets
// everything expire, with one game left half played, and audits it all after one more kill.
func (t *trial) finish(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	var left *game
	err := t.live(ctx, (*ownserver.Server).Stop, func(c *client) error {
		err := t.everyone(ctx, func(ctx context.Context, u user) (err error) {
			for err == nil && u.busy() {
				err = u.step(ctx, c)
			}
			return err
		})
		if err == nil {
			left, err = leaveGame(ctx, c)
		}
		return err
	})
	if err == nil {
		err = t.live(ctx, (*ownserver.Server).Kill, func(c *client) error { return awaitExpiry(ctx, c) }, "--expire", "1s")
	}
	if err != nil {
		return err
	}
	return t.live(ctx, (*ownserver.Server).Stop, func(c *client) error {
		records := newRecordFolder(t.dataDir) // a new one reads every file again
		err := errors.Join(t.everyone(ctx, func(ctx context.Context, u user) error { return u.audit(ctx, c, records) }), left.check(ctx, c))
		for err == nil && !left.over() {
			err = left.play(ctx, c, 20)
		}
		return err
	})
}

// live is one life of the server with no kill during its work.
func (t *trial) live(ctx context.Context, end func(*ownserver.Server) error, work func(*client) error, flags ...string) error {
	c, err := t.restart(ctx, flags...)
	if err != nil {
		return err
	}
	err = work(c)
	c.http.CloseIdleConnections()
	return errors.Join(err, end(c.server))
}

// leaveGame starts one against the computer, and makes one move.
func leaveGame(ctx context.Context, c *client) (*game, error) {
	var made ticket
	err := c.post(ctx, caller{}, "/api/games", object{"name": "Pink", "computers": []string{"hold-at-2"}}, &made)
	g := newGame(made.ID, map[int]string{0: made.Token})
	for err == nil && (g.state.Status == "" || g.state.Current != 0) {
		err = g.look(ctx, c)
	}
	if err != nil {
		return nil, err
	}
	return g, g.act(ctx, c, 0, "roll")
}

func awaitExpiry(ctx context.Context, c *client) error {
	return eventually(ctx, func() error {
		var list struct{ Total int }
		err := c.get(ctx, caller{}, "/api/games?rules=all&finished=true", &list)
		if err == nil && list.Total > 0 {
			return fmt.Errorf("%d games have not expired", list.Total)
		}
		return err
	})
}

func (t *trial) everyone(ctx context.Context, do func(context.Context, user) error) error {
	all, ctx := errgroup.WithContext(ctx)
	for _, u := range t.users {
		all.Go(func() error { return do(ctx, u) })
	}
	return all.Wait()
}

// eventually is for what the server does in the background. It gives the last failure if ctx ends first.
func eventually(ctx context.Context, check func() error) error {
	for err := check(); err != nil; {
		time.Sleep(10 * pollInterval)
		again := check()
		if again != nil && ctx.Err() != nil {
			return err
		}
		err = again
	}
	return nil
}
