package cli

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"syscall"
	"time"

	"pig/internal/host"
)

// playInBrowser is pig --browser. It needs no window, and so works in every build.
func (p Program) playInBrowser(ctx context.Context, dataDir string, pace time.Duration) error {
	ctx, stopListening := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	defer stopListening()
	return host.ServePrivately(dataDir, pace, p.Stderr, func(page string) {
		fmt.Fprintf(p.Stdout, "Play at %s\nOnly this computer can connect. Press Ctrl+C to stop.\n", page)
		opened := make(chan error, 1)
		go func() { opened <- p.OpenBrowser(page) }() // which may wait, and Ctrl+C must not
		select {
		case err := <-opened:
			p.reportBrowser(err)
		case <-ctx.Done():
		}
		<-ctx.Done()
	})
}

func (p Program) reportBrowser(failure error) {
	if failure != nil {
		fmt.Fprintf(p.Stdout, "No browser could be opened (%v): open that address yourself.\n", failure)
	}
}
