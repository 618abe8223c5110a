//go:build linux && cgo

package e2e

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/jezek/xgb/xproto"

	"pig/internal/dev/bench"
	"pig/internal/history"
	"pig/internal/storage"
	"pig/internal/words"
	"pig/model"
)

// contender is a program and the strip of its window that shows a press: the die, or the bare window's total.
type contender struct {
	pkg   string
	total xproto.Rectangle
}

var (
	pigWindow  = contender{"pig", xproto.Rectangle{X: 235, Y: 360, Width: 120, Height: 24}}
	bareWindow = contender{"pig/internal/dev/e2e/bare", xproto.Rectangle{X: 350, Y: 290, Width: 120, Height: 24}}
)

// longTurn is a seed whose first 30 rolls have no 1, so that each press shows a new total.
const longTurn = "s317"

// launch returns once the first frame is on the screen. The bare window ignores the arguments.
func (s *screen) launch(c contender, data string, args ...string) *process {
	s.await(c.total, func(pixels []byte) bool { return !patterned(pixels) }) // the last window has gone
	p := start(s.b, built(s.b, c.pkg), []string{"DISPLAY=" + s.name, "XDG_CACHE_HOME=" + binaries}, append(args, "--data", data)...)
	s.await(c.total, patterned)
	return p
}

// usage is a process's resident memory in MB, and the processor time that it has had.
func usage(b *testing.B, p *process) (memory float64, busy time.Duration) {
	field := func(path string, i int) float64 {
		text, _ := os.ReadFile(path) // a thread may just have ended
		if fields := strings.Fields(string(text)); len(fields) > i {
			value, _ := strconv.ParseFloat(fields[i], 64)
			return value
		}
		return 0
	}
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", p.Process.Pid))
	for _, thread := range threads {
		busy += time.Duration(field(thread, 0))
	}
	memory = field(fmt.Sprintf("/proc/%d/statm", p.Process.Pid), 1) * float64(os.Getpagesize()) / 1e6
	if memory == 0 || busy == 0 {
		b.Fatalf("the process cannot be measured\n%s", &p.stderr)
	}
	return memory, busy
}

func quantile(values []float64, share float64) float64 {
	return slices.Sorted(slices.Values(values))[int(share*float64(len(values)-1)+0.5)]
}

// compare measures both windows in turn, and reports each figure and its ratio.
func compare(b *testing.B, rounds int, units []string, measure func(contender) []float64) {
	bench.Repeat(b, rounds, func() bench.Figures {
		figures, bare, pig := bench.Figures{}, measure(bareWindow), measure(pigWindow)
		for i, unit := range units {
			figures["pig-"+unit], figures["bare-"+unit], figures[unit+"-ratio"] = pig[i], bare[i], pig[i]/bare[i]
		}
		return figures
	})
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }

// Playable means that a press of R has been shown. The target is a ratio of 1.25.
func BenchmarkLaunch(b *testing.B) {
	s := newScreen(b)
	built(b, pigWindow.pkg)
	built(b, bareWindow.pkg)
	compare(b, 15, []string{"ms"}, func(c contender) []float64 {
		data, launched := b.TempDir(), time.Now()
		p := s.launch(c, data, "--seed", longTurn)
		defer p.end(syscall.SIGTERM)
		s.timePress(c.total, keyR)
		return []float64{milliseconds(time.Since(launched))}
	})
}

// The target is a ratio of 1.3 for each.
func BenchmarkIdle(b *testing.B) {
	const settle, watch = 2 * time.Second, 5 * time.Second
	s := newScreen(b)
	compare(b, 3, []string{"MB", "%core"}, func(c contender) []float64 {
		p := s.launch(c, b.TempDir(), "--seed", longTurn)
		defer p.end(syscall.SIGTERM)
		s.timePress(c.total, keyR)
		time.Sleep(settle)
		_, before := usage(b, p)
		time.Sleep(watch)
		memory, after := usage(b, p)
		return []float64{memory, 100 * (after - before).Seconds() / watch.Seconds()}
	})
}

// The target is a ratio of 2 for the median, from the key to the pixels.
func BenchmarkPress(b *testing.B) {
	s, jitter := newScreen(b), rand.New(rand.NewPCG(1, 1))
	compare(b, 3, []string{"median-ms", "p90-ms"}, func(c contender) []float64 {
		p := s.launch(c, b.TempDir(), "--seed", longTurn, "--goal", "1000")
		defer p.end(syscall.SIGTERM)
		var delays []float64
		for range 30 {
			// Once the die is at rest, and at any point of a frame.
			time.Sleep(500*time.Millisecond + time.Duration(jitter.Int64N(int64(time.Second/60))))
			delays = append(delays, milliseconds(s.timePress(c.total, keyR)))
		}
		return []float64{quantile(delays, 0.5), quantile(delays, 0.9)}
	})
}

// The target is flat memory. The first games fill Fyne's cache of drawn text, which keeps it for 15 s.
func BenchmarkTwoHundredGames(b *testing.B) {
	const stuck = time.Minute // without a finished game
	s := newScreen(b)
	bench.Repeat(b, 3, func() bench.Figures {
		figures, data := bench.Figures{}, b.TempDir()
		p := s.launch(pigWindow, data, "--pace", "0")
		defer p.end(syscall.SIGTERM)
		for _, games := range []int{50, 100, 150, 200} {
			var recent []float64
			for played, since := 0, time.Now(); played < games; {
				for _, key := range []byte{keyR, keyR, keyR, keyR, keyH, keyReturn} {
					s.press(key)
				}
				time.Sleep(60 * time.Millisecond)
				records, _ := filepath.Glob(filepath.Join(data, "records", "*.txt"))
				if len(records) > played {
					played, since = len(records), time.Now()
				} else if time.Since(since) > stuck {
					b.Fatalf("no game has ended since number %d\n%s", played, &p.stderr)
				}
				memory, _ := usage(b, p)
				recent = append(recent, memory)
			}
			figures[fmt.Sprintf("MB@%03d", games)] = bench.Median(recent[len(recent)/2:])
			fmt.Printf("  %d games\n", games)
		}
		return figures
	})
}

// The target is 200 ms, from the key to the first rows on the screen.
func BenchmarkHistoryOpens(b *testing.B) {
	s, data := newScreen(b), b.TempDir()
	fillHistory(b, data, 20_000)
	s.launch(pigWindow, data)
	// A strip of the first row, which is blank while History is being read, and lies across a card before.
	firstRow := xproto.Rectangle{X: 150, Y: 182, Width: 120, Height: 16}
	bench.Repeat(b, 9, func() bench.Figures {
		time.Sleep(500 * time.Millisecond)
		board, pressed := s.look(firstRow), time.Now()
		s.press(keyControl, keyG)
		s.await(firstRow, func(pixels []byte) bool { return patterned(pixels) && !slices.Equal(pixels, board) })
		defer s.press(keyEscape)
		return bench.Figures{"ms": milliseconds(time.Since(pressed))}
	})
}

func fillHistory(b *testing.B, data string, games int) {
	assess := func(history.Game) (history.Assessment, error) {
		return history.Assessment{Assessed: true, Errors: 0.04, PerfectChance: 0.57, Choices: [2]history.Choices{{Decisions: 23, Stake: 1, HeldEarly: 0.04}}}, nil
	}
	sample, store := sampleGame(b), storage.OpenHistory(data, storage.HistoryOptions{Assess: assess, Warn: func(message words.Message) { b.Error(message) }})
	for i := range games {
		when := time.Now().Add(time.Duration(i-games) * time.Hour)
		store.Finish(history.Game{
			Key: history.Key(strconv.Itoa(i)), Started: when, Ended: when,
			Match: model.Match{Record: sample, Seed: "oink", Players: model.Players{{Name: "You"}, {Name: "Computer", Strategy: "hold-at-20"}}},
		}, nil)
	}
	defer store.Close()
	for {
		overview, err := store.Overview() // waits for the writes
		if len(overview) != games {
			b.Fatalf("%d games were stored: %v", len(overview), err)
		}
		if !slices.ContainsFunc(overview, func(game history.Summary) bool { return !game.Assessed }) {
			return
		}
		time.Sleep(time.Second)
	}
}
