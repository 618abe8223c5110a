package cli

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"pig/internal/host/room"
	"pig/netlog"
)

// laterWriter holds back the servers' lines, which they write in the background, until ready is closed.
type laterWriter struct {
	out   io.Writer
	ready <-chan struct{}
}

func (w laterWriter) Write(text []byte) (int, error) {
	<-w.ready
	return w.out.Write(text)
}

// followAddress prints the addresses again whenever the one to hand out changes, until ctx ends.
func followAddress(ctx context.Context, ticks <-chan time.Time, invitation func() room.Invitation, out io.Writer) {
	best := func(i room.Invitation) string { return slices.Concat(i.Pages, i.Records)[0] }
	for shown := invitation(); ; {
		select {
		case <-ctx.Done():
			return
		case <-ticks:
		}
		if now := invitation(); best(now) != best(shown) {
			shown = now
			go io.WriteString(out, "This computer's address has changed.\n"+addressLines(now)) //nolint:errcheck // an output that nobody reads must not hold up a stop
		}
	}
}

func greeting(invitation room.Invitation, dataDir string) string {
	text := addressLines(invitation) + labelled("Records folder:", netlog.NewFolder(dataDir).Path())
	if invitation.Note != "" {
		text += invitation.Note + "\n"
	}
	return text + "Press Ctrl+C to stop.\n"
}

func addressLines(invitation room.Invitation) string {
	return labelled("Play in a browser:", invitation.Pages...) + labelled("Send records to:", invitation.Records...)
}

func labelled(label string, values ...string) string {
	var text strings.Builder
	for _, value := range values {
		fmt.Fprintf(&text, "%-19s%s\n", label, value)
		label = "  or"
	}
	return text.String()
}
