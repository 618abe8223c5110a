//go:build linux && cgo

package e2e

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"pig/internal/dev/bench"
	"pig/internal/dev/ownserver"
)

// releaseAndNow builds release 1.1.0 and today's program.
func releaseAndNow(b *testing.B) map[string]string {
	release, err := ownserver.BuildRelease(b.Context(), b.TempDir())
	if err != nil {
		b.Fatal(err)
	}
	return map[string]string{"release": release, "now": built(b, "pig")}
}

// The target is half of the release's time for the whole process, with the same answer.
func BenchmarkOddsBesideRelease(b *testing.B) {
	programs := releaseAndNow(b)
	bench.Repeat(b, 9, func() bench.Figures {
		times, answers := bench.Figures{}, map[string]string{}
		for name, program := range programs {
			times[name+"-ms"] = bench.Milliseconds(25, func() {
				answer, err := exec.Command(program, "odds", "0", "0", "0").Output()
				if err != nil {
					b.Fatal(err)
				}
				answers[name] = string(answer)
			})
		}
		if answers["now"] != answers["release"] {
			b.Fatalf("the answers differ: %q", answers)
		}
		times["ratio"] = times["now-ms"] / times["release-ms"]
		return times
	})
}

// The target is a league of 100 rules three times as fast as the release's, with the same marks.
func BenchmarkLeagueBesideRelease(b *testing.B) {
	programs := releaseAndNow(b)
	var list strings.Builder
	for i := range 100 {
		fmt.Fprintf(&list, "Pupil %d: turn >= %d + (opp - me) / %d\n", i, 15+i%10, 5+i/10)
	}
	run := func(name string, env ...string) (marks []byte, seconds float64) {
		league := exec.Command(programs[name], "league", "-", "--csv")
		league.Stdin, league.Env = strings.NewReader(list.String()), append(os.Environ(), env...)
		start := time.Now()
		marks, err := league.Output()
		if err != nil {
			b.Fatal(err)
		}
		return marks, time.Since(start).Seconds()
	}
	bench.Repeat(b, 5, func() bench.Figures {
		want, before := run("release")
		got, now := run("now")
		_, oneCore := run("now", "GOMAXPROCS=1")
		if !bytes.Equal(got, want) {
			b.Fatal("the marks differ from the release's")
		}
		return bench.Figures{"release-s": before, "now-s": now, "times-faster": before / now, "times-faster-on-one-core": before / oneCore}
	})
}
