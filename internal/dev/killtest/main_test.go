package main

import (
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"pig/internal/dev/ownserver"
)

func TestMain(m *testing.M) {
	ownserver.BecomeIfAsked()
	m.Run()
}

func smallTrial(t *testing.T) *trial {
	if testing.Short() {
		t.Skip("it starts many servers")
	}
	return newTrial(t.TempDir(), rand.New(rand.NewPCG(1, 0)), &tally{})
}

func TestKillsLoseNothing(t *testing.T) {
	trial := smallTrial(t)
	if err := trial.run(t.Context(), 5); err != nil {
		t.Fatal(err)
	}
	for _, change := range []string{"roll", "hold", "class roll", "class hold", "pairs", "hand-in", "class undo", "merge", "restore", "teacher", sentRecord} {
		if trial.tally.acknowledged[change] == 0 {
			t.Errorf("no %q was tried: %v", change, trial.tally)
		}
	}
}

// Each store in turn is put back as it was one life earlier, as if the server had answered without writing.
func TestALossIsNoticed(t *testing.T) {
	for _, store := range []string{"lobby.db*", "class.db*", "records"} {
		t.Run(store, func(t *testing.T) {
			trial, earlier := smallTrial(t), t.TempDir()
			live := func() {
				c, err := trial.restart(t.Context())
				if err != nil {
					t.Fatal(err)
				}
				err = inParallel(trial.users, func(_ int, u user) error {
					return errors.Join(u.step(t.Context(), c), u.step(t.Context(), c), u.step(t.Context(), c))
				})
				if err := errors.Join(err, c.server.Kill()); err != nil {
					t.Fatal(err)
				}
			}
			live()
			if err := os.CopyFS(earlier, os.DirFS(trial.dataDir)); err != nil {
				t.Fatal(err)
			}
			live()
			names, _ := filepath.Glob(filepath.Join(earlier, store))
			for _, name := range names {
				path := filepath.Join(trial.dataDir, filepath.Base(name))
				if err := errors.Join(os.RemoveAll(path), os.Rename(name, path)); err != nil {
					t.Fatal(err)
				}
			}
			if c, err := trial.restart(t.Context()); err == nil {
				t.Errorf("the loss went unnoticed (%v)", c.server.Kill())
			} else {
				t.Log(err)
			}
		})
	}
}
