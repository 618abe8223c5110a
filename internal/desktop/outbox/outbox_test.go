package outbox

import (
	"context"
	"fmt"
	"io"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"pig/internal/history"
	"pig/model"
	"pig/netlog"
	"pig/netlog/record"
)

// wire is the game's export without its goal and DONE.
func wire(key history.Key) string {
	export := string(must(record.Export(record.Game{Match: model.Match{Record: game(key).Record}})))
	return strings.TrimSuffix(strings.TrimPrefix(export, "# goal: 100\n"), "DONE\n")
}

func TestARecordCarriesItsOwnPlayersNameAndOnlyOnRequest(t *testing.T) {
	t.Parallel()
	server := serve(t, confirms)
	w := launch(t, t.TempDir(), quick, noBuiltIn)
	for _, name := range []string{"Ann", "Pink", "Teal", "You"} {
		played := game(history.Key(name))
		played.Players[0].Name = name
		w.store.Finish(played, &history.Destination{Server: server.addr})
		w.await(played.Key, history.Sent)
		w.SendNames(true)
	}
	w.quit()
	if want := []string{wire("Ann"), "# names: Pink, \"\"\n" + wire("Pink"), "# names: Teal, \"\"\n" + wire("Teal"), wire("You")}; !slices.Equal(server.got(), want) {
		t.Errorf("the server got %q", server.got())
	}
}

func TestAnEarlierGameCanBeSentToAnotherServer(t *testing.T) {
	t.Parallel()
	first, busy, second, dir := serve(t, confirms), serve(t, isBusy), serve(t, refuses), t.TempDir()
	w := launch(t, dir, slow, noBuiltIn)
	w.finish("sent", first.addr)
	w.await("sent", history.Sent)
	for _, key := range []history.Key{"waiting", "left waiting"} {
		w.finish(key, busy.addr)
		w.await(key, history.Waiting)
	}
	w.store.Finish(game("never queued"), nil)
	for _, key := range []history.Key{"sent", "waiting", "never queued"} {
		w.Send(key, history.Destination{Server: second.addr})
		w.await(key, history.Refused)
	}
	w.quit()
	second.wantCount(3)
	wantStored(t, dir, "left waiting", history.Waiting)
	if stored := wantStored(t, dir, "never queued", history.Refused); stored.To.Server != second.addr {
		t.Errorf("stored %+v", stored)
	}
}

func TestTheAnswerDecidesWhatBecomesOfARecord(t *testing.T) {
	t.Parallel()
	for name, rule := range map[string]struct {
		manners []manner
		state   history.DeliveryState
		reason  string
		tries   int
	}{
		"OK is a delivery":            {[]manner{confirms}, history.Sent, "", 1},
		"a clean close is a delivery": {[]manner{closes}, history.Sent, "", 1},
		"a reset is retried":          {[]manner{resets, resets, closes}, history.Sent, "", 3},
		"BUSY is retried":             {[]manner{isBusy, confirms}, history.Sent, "", 2},
		"ERROR is final":              {[]manner{refuses, confirms}, history.Refused, "line 3: no such move", 1},
		"silence is unconfirmed":      {[]manner{isSilent}, history.Unconfirmed, "did not answer", 1},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			dir, server := t.TempDir(), serve(t, rule.manners...)
			w := launch(t, dir, quick, noBuiltIn)
			w.finish("a", server.addr)
			told := w.await("a", rule.state)
			w.quit()
			if stored := wantStored(t, dir, "a", rule.state); stored != told || !strings.Contains(told.Reason, rule.reason) {
				t.Errorf("told %+v, stored %+v", told, stored)
			}
			if want := slices.Repeat([]string{wire("a")}, rule.tries); !slices.Equal(server.got(), want) {
				t.Errorf("the server got %q", server.got())
			}
		})
	}
}

func TestSilenceIsRetriedIfTheServerHasEverAnsweredOK(t *testing.T) {
	if testing.Short() {
		t.Skip("it waits out a silent server")
	}
	t.Parallel()
	dir, server := t.TempDir(), serve(t, confirms, isSilent, confirms)
	before := launch(t, dir, quick, noBuiltIn)
	before.finish("a", server.addr)
	before.await("a", history.Sent)
	before.quit()
	after := launch(t, dir, quick, noBuiltIn)
	after.finish("b", strings.Replace(server.addr, ":", ":0", 1)) // the same port, written otherwise
	after.await("b", history.Sent)
	server.wantCount(3)
}

func TestPausesDouble(t *testing.T) {
	server := serve(t, isBusy, isBusy, isBusy, isBusy, confirms)
	w := launch(t, t.TempDir(), quick, noBuiltIn)
	w.finish("a", server.addr)
	w.await("a", history.Sent)
	server.wantCount(5)
	for i := range 4 {
		if pause, least := server.times[i+1].Sub(server.times[i]), quick.firstPause<<i; pause < least {
			t.Errorf("pause %d was %v, want at least %v", i+1, pause, least)
		}
	}
}

func TestALaunchSendsWhatWaitsAtOnceAndInOrder(t *testing.T) {
	dir, server := t.TempDir(), serve(t, isBusy, isBusy, isBusy, confirms)
	before := launch(t, dir, slow, noBuiltIn)
	for _, key := range []history.Key{"a", "b", "c"} {
		before.finish(key, server.addr)
		if reason := before.await(key, history.Waiting).Reason; !strings.Contains(reason, "the disk is full") {
			t.Errorf("it waits because %q", reason)
		}
	}
	before.quit()
	launch(t, dir, slow, noBuiltIn).await("c", history.Sent)
	if !slices.Equal(server.got()[3:], []string{wire("a"), wire("b"), wire("c")}) {
		t.Errorf("got %d records, or out of order", len(server.got()))
	}
}

func TestADeliveryEndsThePausesForItsServer(t *testing.T) {
	server := serve(t, isBusy, confirms)
	w := launch(t, t.TempDir(), slow, noBuiltIn)
	w.finish("a", server.addr)
	w.await("a", history.Waiting)
	w.finish("b", server.addr)
	w.await("a", history.Sent)
}

func TestTheBuiltInServerIsFoundByNameAtEachLaunch(t *testing.T) {
	dir := t.TempDir()
	before := launch(t, dir, slow, noBuiltIn)
	before.finish("a", "")
	before.await("a", history.Waiting)
	before.quit()

	folder := netlog.NewFolder(dir)
	server := must(netlog.Listen("127.0.0.1:0", folder, netlog.NewLogbook(io.Discard)))
	defer server.Shutdown(context.Background()) //nolint:errcheck // it fails only when its context ends
	after := launch(t, dir, slow, func() (string, error) { return server.Addr().String(), nil })
	if to := after.await("a", history.Sent).To; to.Server != "" {
		t.Errorf("it is now for %q", to.Server)
	}
	files := must(filepath.Glob(filepath.Join(folder.Path(), "*.txt")))
	if len(files) != 1 || string(must(os.ReadFile(files[0]))) != wire("a") {
		t.Errorf("stored %v", files)
	}
}

func TestAStalledServerDelaysNoOther(t *testing.T) {
	dir := t.TempDir()
	before := launch(t, dir, slow, noBuiltIn)
	live := serve(t, isBusy, confirms)
	for key, server := range map[history.Key]string{"a": "", "b": "", "c": live.addr} {
		before.finish(key, server)
		before.await(key, history.Waiting)
	}
	before.quit()
	stalled := make(chan struct{})
	defer close(stalled)
	launch(t, dir, slow, func() (string, error) { <-stalled; return noBuiltIn() }).await("c", history.Sent)
}

func TestRetrySendsAgainUnlessTheRecordHasArrived(t *testing.T) {
	server := serve(t, isBusy, refuses, confirms)
	w := launch(t, t.TempDir(), slow, noBuiltIn)
	w.finish("a", server.addr)
	for _, state := range []history.DeliveryState{history.Waiting, history.Refused, history.Sent} {
		w.await("a", state)
		w.Retry("a")
	}
	w.store.Finish(game("not for a server"), nil)
	w.Retry("not for a server")
	w.Retry("unknown")
	w.quit()
	server.wantCount(3)
}

func TestRedirectMovesWaitingRecordsOnly(t *testing.T) {
	answer := make(chan struct{})
	old := serve(t, refuses, isBusy, func(s *server, conn *net.TCPConn) { <-answer; isBusy(s, conn) })
	dir, current := t.TempDir(), serve(t, confirms)
	w := launch(t, dir, slow, noBuiltIn)
	w.finish("refused", old.addr)
	w.await("refused", history.Refused)
	w.finish("waiting", old.addr)
	w.await("waiting", history.Waiting)
	w.finish("under way", old.addr)
	eventually(t, "the third is being sent", func() bool { return len(old.got()) == 3 })

	to := history.Destination{Server: current.addr, DoneLine: true}
	w.Redirect(to)
	w.await("waiting", history.Sent)
	close(answer)
	w.await("under way", history.Sent)
	w.quit()
	if !slices.Equal(current.got(), []string{wire("waiting") + "DONE\n", wire("under way") + "DONE\n"}) {
		t.Errorf("the new server got %q", current.got())
	}
	if wantStored(t, dir, "under way", history.Sent).To != to || wantStored(t, dir, "refused", history.Refused).To.Server != old.addr {
		t.Error("the wrong destinations are stored")
	}
}

func TestWindowsOnOneFolderSendEachRecordOnce(t *testing.T) {
	dir, server := t.TempDir(), serve(t, confirms)
	before := launch(t, dir, slow, noBuiltIn)
	const count = 30
	for n := range count {
		before.finish(history.Key(fmt.Sprint(n)), "")
	}
	before.quit()
	builtIn := func() (string, error) { return server.addr, nil }
	windows := []*window{launch(t, dir, quick, builtIn), launch(t, dir, quick, builtIn), launch(t, dir, quick, builtIn)}
	eventually(t, "none waits", func() bool { return len(windows[0].store.Waiting()) == 0 })
	for _, w := range windows {
		w.quit()
	}
	server.wantCount(count)
}

func TestAWindowTakesOverWhatAnotherLeaves(t *testing.T) {
	dir, server := t.TempDir(), serve(t, confirms)
	staying := launch(t, dir, quick, func() (string, error) { return server.addr, nil })
	leaving := launch(t, dir, slow, noBuiltIn)
	leaving.finish("a", "")
	leaving.quit()
	staying.await("a", history.Sent)
	server.wantCount(1)
}

func TestRecordsAreDeliveredWithoutADisk(t *testing.T) {
	notAFolder, server := filepath.Join(t.TempDir(), "file"), serve(t, isBusy, confirms)
	must(os.Create(notAFolder)).Close()
	w := launch(t, notAFolder, quick, noBuiltIn)
	w.finish("a", server.addr)
	w.await("a", history.Sent)
	w.quit()
	server.wantCount(2)
}

func TestAGameFinishedJustBeforeTheQuitIsSent(t *testing.T) {
	dir := t.TempDir()
	server := serve(t, func(s *server, conn *net.TCPConn) { time.Sleep(50 * time.Millisecond); confirms(s, conn) })
	unhurried := slow
	unhurried.grace = time.Minute
	w := launch(t, dir, unhurried, noBuiltIn)
	w.finish("a", server.addr)
	w.quit()
	wantStored(t, dir, "a", history.Sent)
}

func TestAQuitDuringSilenceCountsAsSilence(t *testing.T) {
	if testing.Short() {
		t.Skip("it waits out a silent server")
	}
	t.Parallel()
	dir, stranger, known := t.TempDir(), serve(t, isSilent), serve(t, confirms, isSilent)
	w := launch(t, dir, slow, noBuiltIn)
	w.finish("first", known.addr)
	w.await("first", history.Sent)
	w.finish("a", stranger.addr)
	w.finish("b", known.addr)
	eventually(t, "both are written", func() bool { return len(stranger.got())+len(known.got()) == 3 })
	w.quit()
	if reason := wantStored(t, dir, "a", history.Unconfirmed).Reason; reason == "" {
		t.Error("no reason is given")
	}
	wantStored(t, dir, "b", history.Waiting)
}

func TestCloseReturnsWhateverHangs(t *testing.T) {
	if testing.Short() {
		t.Skip("it waits out a silent server")
	}
	t.Parallel()
	dir, asked, stalled := t.TempDir(), make(chan struct{}), make(chan struct{})
	w := launch(t, dir, usualPace, func() (string, error) { close(asked); <-stalled; return noBuiltIn() })
	w.finish("a", "")
	<-asked
	w.Close()
	close(stalled)
	<-w.done
	wantStored(t, dir, "a", history.Waiting)
}
