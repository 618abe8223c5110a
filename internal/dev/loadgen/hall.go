package main

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"os"
	"runtime/debug"
	"time"

	"golang.org/x/sync/errgroup"

	"pig/internal/dev/ownserver"
)

const (
	maxPupils      = 1500
	throwsPerRound = 4
	// hallFace is typed in for every throw, so that each round lasts until the holds.
	hallFace = 2

	slowestHolds  = time.Second
	maxHallMemory = 200 // megabytes
)

// hall is a class on one die, each pupil with a socket and a connection for requests.
// In each round all stand for some throws, and then hold at the same moment.
type hall struct{ pupils, rounds int }

// hallResult is what one hall did.
type hallResult struct {
	hall
	// spread is from asking for a throw until a socket has it.
	spread
	// holds is the longest that a round's holds took, from the first request to the last answer.
	holds     time.Duration
	lost      int // pupils who lack a hold after the kill
	megabytes float64
}

func (f hallResult) String() string {
	return fmt.Sprintf("%d pupils: a throw arrives in %v; all hold within %.0f ms; server %.0f MB; %d lost a hold",
		f.pupils, f.spread, milliseconds(f.holds), f.megabytes, f.lost)
}

// shortfall is how the server failed to hold the hall, if it did.
func (f hallResult) shortfall() error {
	switch {
	case f.lost > 0:
		return errors.New("holds were lost")
	case f.p99 >= maxDelay:
		return fmt.Errorf("the 99th percentile is not under %v", maxDelay)
	case f.holds > slowestHolds:
		return fmt.Errorf("the holds took more than %v", slowestHolds)
	case f.megabytes >= maxHallMemory:
		return fmt.Errorf("the server is not under %d MB", maxHallMemory)
	}
	return nil
}

// measure plays the rounds, kills the server at the last hold's answer, and asks a new one for the scores.
func (h hall) measure(ctx context.Context) (hallResult, error) {
	// The generator's own collections would be counted as the server's delay.
	defer debug.SetGCPercent(debug.SetGCPercent(-1))
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(2 << 30))
	found := hallResult{hall: h}
	dataDir, err := os.MkdirTemp("", "pig-load-")
	if err != nil {
		return found, err
	}
	defer os.RemoveAll(dataDir)
	server, err := ownserver.Start(dataDir)
	if err != nil {
		return found, err
	}
	lesson := &lesson{url: server.URL, people: make([]player, 1+h.pupils)}
	err = lesson.start(ctx, h.rounds)
	if err == nil {
		err = lesson.play(ctx, &found)
	}
	found.megabytes = server.PeakMegabytes()
	err = errors.Join(err, server.Kill())
	lesson.hangUp()
	if err != nil {
		return found, err
	}

	server, err = ownserver.Start(dataDir)
	if err != nil {
		return found, err
	}
	teacher := player{client: newClient(server.URL, 1), token: lesson.people[0].token}
	defer teacher.client.close()
	view, err := teacher.call(ctx, http.MethodGet, lesson.path, "")
	err = errors.Join(err, server.Kill())
	found.lost = h.pupils
	for _, pupil := range view.Pupils {
		if pupil.Score == h.rounds*throwsPerRound*hallFace {
			found.lost--
		}
	}
	return found, err
}

// lesson is a hall's people, the teacher first.
type lesson struct {
	url, path string
	people    []player
}

func (l *lesson) post(ctx context.Context, who *player, route, body string) (state, error) {
	return who.call(ctx, http.MethodPost, l.path+route, body)
}

func (l *lesson) start(ctx context.Context, rounds int) error {
	for i := range l.people {
		l.people[i].client = newClient(l.url, 1)
	}
	teacher := &l.people[0]
	made, err := l.post(ctx, teacher, "/api/classes", "{}")
	if err != nil {
		return err
	}
	l.path, teacher.token = "/api/classes/"+made.ID, made.Token
	if err := l.follow(ctx, teacher); err != nil {
		return err
	}
	err = l.eachPupil(64, func(pupil *player) error {
		joined, err := l.post(ctx, pupil, "/join", `{"name":"Sam"}`)
		pupil.token = joined.Token
		if err != nil {
			return err
		}
		return l.follow(ctx, pupil)
	})
	if err == nil {
		_, err = l.post(ctx, teacher, "/shared", fmt.Sprintf(`{"rounds":%d,"real_dice":true}`, rounds))
	}
	return err
}

func (l *lesson) eachPupil(atOnce int, do func(*player) error) error {
	var all errgroup.Group
	all.SetLimit(atOnce)
	for i := range l.people[1:] {
		all.Go(func() error { return do(&l.people[1+i]) })
	}
	return all.Wait()
}

func (l *lesson) follow(ctx context.Context, p *player) error {
	return p.listen(ctx, l.path+"/events", "rolls")
}

func (l *lesson) play(ctx context.Context, found *hallResult) error {
	var delays []time.Duration
	for rolls := 1; rolls <= found.rounds*throwsPerRound; rolls++ {
		more, err := l.throw(ctx, rolls)
		if err != nil {
			return err
		}
		delays = append(delays, more...)
		if rolls%throwsPerRound > 0 {
			continue
		}
		began := time.Now()
		if err := l.eachPupil(-1, func(pupil *player) error {
			_, err := l.post(ctx, pupil, "/shared/hold", fmt.Sprintf(`{"roll":%d}`, rolls))
			return err
		}); err != nil {
			return err
		}
		found.holds = max(found.holds, time.Since(began))
	}
	found.spread = spreadOf(delays)
	return nil
}

// throw gives the delay at every socket, the teacher's too.
func (l *lesson) throw(ctx context.Context, rolls int) (delays []time.Duration, err error) {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	time.Sleep(200 * time.Millisecond) // far quicker than any teacher
	asked := time.Now()
	if _, err := l.post(ctx, &l.people[0], "/shared/roll", fmt.Sprintf(`{"roll":%d,"faces":[%d]}`, rolls-1, hallFace)); err != nil {
		return nil, err
	}
	for i := range l.people {
		select {
		case got := <-l.people[i].arrivals:
			if got.count != rolls {
				return nil, fmt.Errorf("a socket missed throw %d", rolls)
			}
			delays = append(delays, got.at.Sub(asked))
		case <-ctx.Done():
			return nil, fmt.Errorf("waiting for throw %d: %w", rolls, ctx.Err())
		}
	}
	return delays, nil
}

func (l *lesson) hangUp() {
	for _, p := range l.people {
		p.client.close()
		p.closeSocket()
	}
}
