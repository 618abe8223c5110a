package netlog

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	rt "pig/internal/dev/recordtest"
	"pig/model"
	"pig/netlog/record"
)

func TestTheSameGameFromAnotherHostIsStoredToo(t *testing.T) {
	folder := NewFolder(t.TempDir())
	for _, c := range [][2]string{{"192.0.2.1", "_192.0.2.1_ false"}, {"2001:db8::1", "_2001-db8--1_ false"}, {"192.0.2.1", "_192.0.2.1_ true"}} {
		name, repeat, err := folder.Store(c[0], []byte("a game"), true)
		sender, repeated, _ := strings.Cut(c[1], " ")
		if err != nil || !strings.Contains(name, sender) || strconv.FormatBool(repeat) != repeated || rt.Must(record.Read(name, strings.NewReader("0:0:0:0:END")))[0].Sender != c[0] {
			t.Errorf("%s: got %s, %v, %v", c[0], name, repeat, err)
		}
	}
}

func TestADraftLeftByACrashIsClearedOnceItIsOld(t *testing.T) {
	folder := NewFolder(t.TempDir())
	old, recent := rt.Must(folder.writeDraft([]byte("0:0"))), rt.Must(folder.writeDraft([]byte("0:0")))
	rt.Must(0, os.Chtimes(old, time.Time{}, time.Now().Add(-2*staleDraftAge)))
	rt.Must(0, folder.Keep("a", time.Now(), record.Game{Match: model.Match{Record: rt.PlayedOut("oink")}}))
	if drafts := rt.Must(filepath.Glob(filepath.Join(folder.Path(), draftPrefix+"*"))); len(drafts) != 1 || drafts[0] != recent {
		t.Errorf("the drafts are %q", drafts)
	}
	for _, err := range StreamPath(folder.Path()) {
		if err != nil {
			t.Errorf("a draft was read: %v", err)
		}
	}
}
