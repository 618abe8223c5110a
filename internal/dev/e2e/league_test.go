package e2e

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

// leagueBaseline is release 1.1.0.
const leagueBaseline = "5cf0c3d"

// The target is a league of 100 rules three times as fast as the baseline's, with the same marks.
func BenchmarkLeagueBesideRelease(b *testing.B) {
	source, programs := b.TempDir(), b.TempDir()
	unpack := exec.Command("sh", "-c", `git archive -o "$1/source.tar" "$2" && tar -xf "$1/source.tar" -C "$1"`, "sh", source, leagueBaseline)
	unpack.Dir = "../../.."
	if output, err := unpack.CombinedOutput(); err != nil {
		b.Skipf("the baseline is built from the project's history: %v, %s", err, output)
	}
	for name, dir := range map[string]string{"release": source, "now": unpack.Dir} {
		build := exec.Command("go", "build", "-o", filepath.Join(programs, name), ".")
		build.Dir, build.Env = dir, append(os.Environ(), "CGO_ENABLED=0")
		if output, err := build.CombinedOutput(); err != nil {
			b.Fatalf("%v\n%s", err, output)
		}
	}
	var list strings.Builder
	for i := range 100 {
		fmt.Fprintf(&list, "Pupil %d: turn >= %d + (opp - me) / %d\n", i, 15+i%10, 5+i/10)
	}
	run := func(name string, env ...string) (marks []byte, seconds float64) {
		league := exec.Command(filepath.Join(programs, name), "league", "-", "--csv")
		league.Stdin, league.Env = strings.NewReader(list.String()), append(os.Environ(), env...)
		start := time.Now()
		marks, err := league.Output()
		if err != nil {
			b.Fatal(err)
		}
		return marks, time.Since(start).Seconds()
	}
	figures := map[string][]float64{}
	for range 5 {
		want, before := run("release")
		got, now := run("now")
		_, oneCore := run("now", "GOMAXPROCS=1")
		if !bytes.Equal(got, want) {
			b.Fatal("the marks differ from the release's")
		}
		for unit, value := range map[string]float64{"release-s": before, "now-s": now, "times-faster": before / now, "times-faster-on-one-core": before / oneCore} {
			figures[unit] = append(figures[unit], value)
		}
	}
	for unit, values := range figures {
		slices.Sort(values)
		b.ReportMetric(values[len(values)/2], unit)
	}
	b.Logf("the runs: %.2f", figures["times-faster"])
}
