package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"
)

// spread sums up many delays.
type spread struct{ median, p99, worst time.Duration }

func spreadOf(delays []time.Duration) spread {
	if len(delays) == 0 {
		return spread{}
	}
	slices.Sort(delays)
	return spread{delays[len(delays)/2], delays[len(delays)*99/100], delays[len(delays)-1]}
}

func (s spread) String() string {
	return fmt.Sprintf("median %.1f ms, 99%% %.1f ms, worst %.1f ms", milliseconds(s.median), milliseconds(s.p99), milliseconds(s.worst))
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }

// A bare commit is about what a full lobby's is: a few pages of a log that is written over and over.
const (
	bareCommit = 4 * 4096
	bareLog    = 64 * bareCommit
	barePace   = 5 * time.Millisecond
)

// timeBareCommits writes and syncs in dir with nothing else to do. No server that syncs there can have a shorter tail.
func timeBareCommits(dir string, duration time.Duration) (_ spread, err error) {
	file, err := os.Create(filepath.Join(dir, "bare"))
	if err != nil {
		return spread{}, err
	}
	defer func() { err = errors.Join(err, file.Close()) }()
	var delays []time.Duration
	pages := make([]byte, bareCommit)
	for at, end := int64(0), time.Now().Add(duration); time.Now().Before(end); at = (at + bareCommit) % bareLog {
		began := time.Now()
		if _, err := file.WriteAt(pages, at); err != nil {
			return spread{}, err
		}
		if err := file.Sync(); err != nil {
			return spread{}, err
		}
		delays = append(delays, time.Since(began))
		time.Sleep(barePace - time.Since(began))
	}
	return spreadOf(delays), nil
}
