package class

import (
	"context"
	"errors"
	"math"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"golang.org/x/sync/semaphore"
)

// These tests run on synctest's clock, where a sleep stands for so much work.

func TestClassesAndTheirCalculationsTakeEqualTurns(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		school := semaphore.NewWeighted(1)
		large, small := newScheduler(school, nil), newScheduler(school, nil)
		ctx, stop := context.WithTimeout(t.Context(), 36*timeSlice)
		defer stop()
		var turns strings.Builder
		var all sync.WaitGroup
		for name, l := range map[string]scheduler{"a": large, "b": large, "c": large, "z": small} {
			all.Go(func() {
				_ = l.run(ctx, 0, func(ctx context.Context, yield func(float64)) error {
					for ; ctx.Err() == nil; yield(0) {
						turns.WriteString(name)
						time.Sleep(timeSlice)
					}
					return nil
				})
			})
		}
		all.Wait()
		for name, want := range map[string]int{"a": 6, "b": 6, "c": 6, "z": 18} {
			if got := strings.Count(turns.String(), name); got < want-1 || got > want+1 {
				t.Errorf("%s had %d turns in %s", name, got, &turns)
			}
		}
	})
}

func TestAPlainCalculationIsHardlyHeldUpBySlowOnes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := newScheduler(semaphore.NewWeighted(1), nil)
		ctx, stop := context.WithCancel(t.Context())
		work := func(steps int, each time.Duration) {
			_ = l.run(ctx, 0, func(ctx context.Context, yield func(float64)) error {
				for i := 0; i < steps && ctx.Err() == nil; i++ {
					time.Sleep(each)
					yield(0)
				}
				return nil
			})
		}
		var slow sync.WaitGroup
		for range 3 {
			slow.Go(func() { work(math.MaxInt, 5*timeSlice) })
		}
		time.Sleep(3 * time.Second)
		began := time.Now()
		work(20, timeSlice)
		if took := time.Since(began); took > 2*20*timeSlice {
			t.Errorf("20 slices took %v", took)
		}
		stop()
		slow.Wait()
	})
}

func TestOnlyACalculationsOwnTurnsCountTowardsItsLimit(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := newScheduler(semaphore.NewWeighted(1), nil)
		var all sync.WaitGroup
		for slices, want := range map[int]error{9: nil, 8: nil, 12: errOutOfTime, 1000: errOutOfTime} {
			all.Go(func() {
				err := l.run(t.Context(), 10*timeSlice, func(ctx context.Context, yield func(float64)) error {
					for i := 0; i < slices && ctx.Err() == nil; i++ {
						time.Sleep(timeSlice)
						yield(0)
					}
					return ctx.Err()
				})
				if !errors.Is(err, want) {
					t.Errorf("%d slices: got %v, want %v", slices, err, want)
				}
			})
		}
		all.Wait()
	})
}
