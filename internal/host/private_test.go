package host

import (
	"strings"
	"testing"
)

func TestAPrivateLobbyInvitesNobodyAndGivesWayToHosting(t *testing.T) {
	options := DefaultOptions()
	options.DataDir, options.HTTP, options.Records = t.TempDir(), "127.0.0.1:0", "127.0.0.1:0"
	window := &Window{options: options}
	t.Cleanup(window.Stop)

	page, err := window.StartPrivate()
	if err != nil {
		t.Fatal(err)
	}
	if !addrPort(window.host.site.addr).Addr().IsLoopback() || window.host.records != nil || !strings.HasSuffix(page, "/?play=computer") {
		t.Errorf("it listens on %v, for %s", window.host.site.addr, page)
	}

	invitation, err := window.Start()
	if err != nil || len(invitation.Records) == 0 {
		t.Fatalf("hosting gave %+v, %v", invitation, err)
	}
	if page, err := window.StartPrivate(); err != nil || page != invitation.LocalPage+"/?play=computer" || window.private {
		t.Errorf("while hosting: %s, %v", page, err)
	}
}
