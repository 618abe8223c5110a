package batch

import (
	"errors"
	"fmt"
	"testing"
	"testing/synctest"
	"time"
)

func TestItemsThatComeDuringACommitShareTheNextAndItsResult(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		start, errFull := time.Now(), errors.New("full")
		var commits []string
		q := Queue[int]{Pace: 5 * time.Second, Commit: func(items []int) error {
			commits = append(commits, fmt.Sprint(time.Since(start), items))
			time.Sleep(time.Second)
			if len(items) > 1 {
				return errFull
			}
			return nil
		}}
		lone := q.Add(1)
		synctest.Wait()
		second, third := q.Add(2), q.Add(3)
		if a, b, c := lone(), second(), third(); a != nil || !errors.Is(b, errFull) || !errors.Is(c, errFull) {
			t.Errorf("got %v, %v and %v", a, b, c)
		}
		q.Add(4)
		q.Flush()
		if got := fmt.Sprint(commits); got != "[0s [1] 1s [2 3] 6s [4]]" {
			t.Errorf("got %s", got)
		}
	})
}
