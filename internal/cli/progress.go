package cli

import (
	"io"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
	"golang.org/x/term"
)

const (
	progressDelay = time.Second
	progressTick  = 100 * time.Millisecond
	progressSteps = 1000
	// unmeasured is the steps of work whose length is not known: it gets a spinner.
	unmeasured = -1
)

// progress draws a bar for work that takes over a second, and wipes it afterwards.
type progress struct {
	steps   atomic.Int64
	done    chan struct{}
	drawing sync.WaitGroup
}

func onTerminal(out io.Writer) bool {
	file, ok := out.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// startProgress draws nothing unless out is a terminal. Call stop before printing.
func startProgress(out io.Writer, label string, steps int) *progress {
	p := &progress{done: make(chan struct{})}
	if onTerminal(out) {
		p.drawing.Go(func() { p.draw(out, label, steps) })
	}
	return p
}

// startProgressBeside is for work that prints as it goes. Output to the terminal
// shows progress by itself, and would run through a bar.
func startProgressBeside(cmd *cobra.Command, label string) *progress {
	if onTerminal(cmd.OutOrStdout()) {
		return startProgress(io.Discard, label, progressSteps)
	}
	return startProgress(cmd.ErrOrStderr(), label, progressSteps)
}

// set never moves the bar back, as several goroutines may share the work.
func (p *progress) set(share float64) {
	if steps := int64(share * progressSteps); steps > p.steps.Load() {
		p.steps.Store(steps)
	}
}

func (p *progress) stop() {
	close(p.done)
	p.drawing.Wait()
}

// draw ignores errors: work goes on without its bar.
func (p *progress) draw(out io.Writer, label string, steps int) {
	var bar *progressbar.ProgressBar
	for wait := progressDelay; ; wait = progressTick {
		select {
		case <-p.done:
			if bar != nil {
				_ = bar.Clear()
			}
			return
		case <-time.After(wait):
		}
		if bar == nil {
			bar = progressbar.NewOptions(steps, progressbar.OptionSetWriter(out), progressbar.OptionSetDescription(label),
				progressbar.OptionSetWidth(30), progressbar.OptionSetPredictTime(false), progressbar.OptionSetSpinnerChangeInterval(0))
		}
		// A bar that is full can no longer be cleared.
		_ = bar.Set64(min(p.steps.Load(), progressSteps-1))
	}
}
