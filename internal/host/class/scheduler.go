package class

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"time"

	"golang.org/x/sync/semaphore"
)

const (
	// timeSlice is how long a calculation runs before it lets the next one have a turn.
	timeSlice = 10 * time.Millisecond
	// typicalTrialTime is about the most that a plain trial takes.
	typicalTrialTime = 250 * time.Millisecond
)

var (
	errOutOfTime = errors.New("the calculation took too long")
	errPanicked  = errors.New("the calculation met a fault of the server's")
)

// scheduler runs one long calculation at a time, which leaves CPU for the moves. Calculations take
// short turns, queueing first in their class and then in the school, so each class gets an
// equal share. The longer a calculation has run, the more turns it skips.
type scheduler struct {
	class, school *semaphore.Weighted
	report        func(error)
}

func newScheduler(school *semaphore.Weighted, report func(error)) scheduler {
	return scheduler{class: semaphore.NewWeighted(1), school: school, report: report}
}

// calculation must call yield every few milliseconds, and return soon after ctx ends.
type calculation func(ctx context.Context, yield func(share float64)) error

// run gives errOutOfTime once the calculation's own turns add up to limit, if that is set.
// A panic costs only this calculation: it is reported, and gives errPanicked.
func (l scheduler) run(ctx context.Context, limit time.Duration, calculate calculation) (err error) {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	l.enter()
	defer l.leave()
	defer func() {
		if fault := recover(); fault != nil {
			l.report(fmt.Errorf("panic: %v; %q", fault, debug.Stack()))
			err = errPanicked
		}
	}()
	if ctx.Err() != nil {
		return ctx.Err()
	}
	used, began := time.Duration(0), time.Now()
	err = calculate(ctx, func(float64) {
		ran := time.Since(began)
		if ran < timeSlice {
			return
		}
		used += ran
		if limit > 0 && used > limit {
			stop(errOutOfTime)
		}
		for turns := int(ran/timeSlice) * int(1+used/typicalTrialTime); turns > 0 && ctx.Err() == nil; turns-- {
			l.leave()
			l.enter()
		}
		began = time.Now()
	})
	if err != nil && ctx.Err() != nil {
		return context.Cause(ctx)
	}
	return err
}

// enter cannot be cancelled, since every calculation ahead of it soon ends or yields.
func (l scheduler) enter() {
	_ = l.class.Acquire(context.Background(), 1)
	_ = l.school.Acquire(context.Background(), 1)
}

func (l scheduler) leave() {
	l.school.Release(1)
	l.class.Release(1)
}
