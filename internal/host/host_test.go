package host

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"net/http"
	"net/netip"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"go.uber.org/goleak"

	"pig/internal/host/room"
	"pig/model"
	"pig/netlog"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// onLoopback is the window's hosting, kept off the network.
func onLoopback(t *testing.T, dir string) *Window {
	h := ForWindow(dir, nil)
	h.options.HTTP, h.options.Records = "127.0.0.1:0", "127.0.0.1:0"
	t.Cleanup(h.Stop)
	return h
}

func post(t *testing.T, url string, token any, body string) (answer map[string]any) {
	request := must(http.NewRequestWithContext(t.Context(), http.MethodPost, url, strings.NewReader(body)))
	if token != nil {
		request.Header.Set("Authorization", "Bearer "+token.(string))
	}
	request.Close = true
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	must(0, json.NewDecoder(response.Body).Decode(&answer))
	return answer
}

func TestTheWindowsHostingDoesNothingUntilStartedAndGoesOnAfterAStop(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "data")
	h := onLoopback(t, dir)
	h.AllowClaims(false)
	h.Stop()
	if _, err := os.Stat(dir); !errors.Is(err, fs.ErrNotExist) || h.Games() != nil || h.Remove(room.Removal{Value: "GAME1"}) == nil {
		t.Fatalf("before Start: %v", err)
	}
	id := post(t, must(h.Start()).LocalPage+"/api/games", nil, `{"name":"Pink","goal":50}`)["id"].(string)
	h.Stop()
	must(h.Start())
	want := []room.HostedGame{{ID: id, Goal: 50, Scores: []int{0, 0}, Waiting: true, Address: "127.0.0.1", Players: model.Players{{Name: "Pink", ID: h.Games()[0].Players[0].ID}, {}}}}
	if got := h.Games(); !reflect.DeepEqual(got, want) || h.host.site.lobby.ClaimsAllowed() {
		t.Errorf("got %+v", got)
	}
	if err := h.Remove(room.Removal{Value: id}); err != nil || h.Games() != nil {
		t.Errorf("after Remove: %v, %v", h.Games(), err)
	}
}

func TestAResignedGameReachesTheRecordsFolderWithItsNames(t *testing.T) {
	dir := t.TempDir()
	h := onLoopback(t, dir)
	var log strings.Builder
	h.options.Log = &log
	games := must(h.Start()).LocalPage + "/api/games"
	made := post(t, games, nil, `{"name":"Pink, \"the\" first"}`)
	game := games + "/" + made["id"].(string)
	joined := post(t, game+"/join", nil, `{"name":"豚"}`)
	for _, player := range []map[string]any{made, joined} { // whichever starts
		post(t, game+"/roll", player["token"], `{"move":0}`)
	}
	post(t, game+"/resign", made["token"], "")
	must(Remote{dir}.Remove(t.Context(), made["id"].(string)))
	h.Stop()

	kept := must(netlog.ReadPath(filepath.Join(dir, "records")))
	if len(kept) != 1 || !slices.Equal(kept[0].Players.Names(), []string{`Pink, "the" first`, "豚"}) || kept[0].Forfeit != (model.Forfeit{Reason: model.Resigned}) {
		t.Errorf("got %+v", kept)
	}
	if strings.Count(log.String(), "\n") != 1 || strings.Contains(log.String(), made["token"].(string)) {
		t.Errorf("the log is %q", log.String())
	}
}

func TestTheWindowTakesOtherPortsAndSaysSo(t *testing.T) {
	taken := must(net.Listen("tcp", "127.0.0.1:0"))
	defer taken.Close()
	h := onLoopback(t, t.TempDir())
	h.options.HTTP, h.options.Records = taken.Addr().String(), taken.Addr().String()
	got := must(h.Start())
	if strings.Count(got.Note, "is taken") != 2 || !strings.HasPrefix(got.Records[0], "127.0.0.1:") || got.Records[0] == h.options.Records {
		t.Errorf("got %+v", got)
	}
}

func TestASecondLobbyOnOneFolderIsRefusedAndLeavesTheFirstAlone(t *testing.T) {
	dir := t.TempDir()
	page := must(onLoopback(t, dir).Start()).LocalPage
	if _, err := onLoopback(t, dir).Start(); !errors.Is(err, errInUse) {
		t.Errorf("got %v", err)
	}
	if _, err := (Remote{dir}).Remove(t.Context(), post(t, page+"/api/games", nil, `{"name":"Pink"}`)["id"].(string)); err != nil {
		t.Error(err)
	}
}

func TestTheInvitationFollowsTheNetwork(t *testing.T) {
	var ips []netip.Addr
	now := time.Unix(1e9, 0)
	book := addressBook{look: func() []netip.Addr { return ips }, now: func() time.Time { return now }}
	for _, c := range []struct {
		listening, ips, want string
		note                 bool
	}{
		{"0.0.0.0:80", "", "http://127.0.0.1:80", true},
		{"[::]:80", "192.168.1.20 172.17.0.1", "http://192.168.1.20:80 http://172.17.0.1:80", false},
		{"[::]:80", "fd00::2", "http://[fd00::2]:80", false},
		{"10.0.0.2:80", "192.168.1.20", "http://10.0.0.2:80", false},
		{"127.0.0.1:80", "192.168.1.20", "http://127.0.0.1:80", false},
	} {
		ips, now = nil, now.Add(lookEvery)
		for ip := range strings.FieldsSeq(c.ips) {
			ips = append(ips, netip.MustParseAddr(ip))
		}
		got := invite(net.TCPAddrFromAddrPort(netip.MustParseAddrPort(c.listening)), nil, book.addresses(), nil)
		if strings.Join(got.Pages, " ") != c.want || (got.Note != "") != c.note || got.Records != nil {
			t.Errorf("%s with %v: got %+v", c.listening, c.ips, got)
		}
	}
}

func TestTheWindowRemovesGamesByNameByAddressOrAll(t *testing.T) {
	h := onLoopback(t, t.TempDir())
	games := must(h.Start()).LocalPage + "/api/games"
	create := func(name string) { post(t, games, nil, `{"name":"`+name+`"}`) }
	expect := func(err error, want int) {
		t.Helper()
		if err != nil || len(h.Games()) != want {
			t.Errorf("left %v: %v", h.Games(), err)
		}
	}
	create("Bot")
	create("Bot")
	create("Pink")
	expect(h.Remove(room.Removal{Kind: room.RemoveByName, Value: " bot"}), 1)
	expect(h.Remove(room.Removal{Kind: room.RemoveByAddress, Value: "192.168.1.31"}), 1)
	expect(h.Remove(room.Removal{Kind: room.RemoveByAddress, Value: "127.0.0.1"}), 0)
	create("Pink")
	expect(h.Remove(room.Removal{Kind: room.RemoveAll}), 0)
}

func TestTheHostIsToldOfADamagedFile(t *testing.T) {
	dir := t.TempDir()
	must(0, os.WriteFile(filepath.Join(dir, "lobby.db"), []byte("oink"), 0o600))
	if note := must(onLoopback(t, dir).Start()).Note; !strings.Contains(note, "0 games could be saved") || !strings.Contains(note, dir) {
		t.Errorf("got %q", note)
	}
}

func TestAFloodOfOneFaultHidesNoOtherAndIsCounted(t *testing.T) {
	var thin rateLimiter
	var lines []string
	now := time.Unix(1e9, 0)
	log := func(text string) {
		if line, ok := thin.pass(text, now); ok {
			lines = append(lines, line)
		}
	}
	for range 1000 {
		log("full")
	}
	for i := range 1000 {
		log(fmt.Sprint("panic ", i))
	}
	now = now.Add(lineInterval)
	log("full")
	if len(lines) != 6 || lines[1] != "panic 0 (lines left out before this one: 999)" || !strings.HasSuffix(lines[5], "996)") {
		t.Errorf("got %q", lines)
	}
}

func TestTheWindowsHostingKeepsAClassAndFilesItsResults(t *testing.T) {
	dir := t.TempDir()
	h := onLoopback(t, dir)
	page := must(h.Start()).LocalPage
	made := post(t, page+"/api/classes", nil, `{}`)
	class := "/api/classes/" + made["id"].(string)
	ada := post(t, page+class+"/join", nil, `{"name":"Ada"}`)["token"]
	post(t, page+class+"/shared", made["token"], `{"real_dice":true}`)
	post(t, page+class+"/shared/roll", made["token"], `{"roll":0,"faces":[6]}`)
	h.Stop()
	page = must(h.Start()).LocalPage
	post(t, page+class+"/shared/hold", ada, `{"roll":1}`)
	folder := filepath.Join(dir, post(t, page+class+"/end", made["token"], "")["folder"].(string))
	if got := must(os.ReadFile(filepath.Join(folder, "1-shared.csv"))); !strings.Contains(string(got), "Ada,6,1") || len(must(os.ReadDir(folder))) != 1 {
		t.Errorf("filed %s", got)
	}
}

func TestTheWindowOpensAndDeletesAClassAndNoFileKeepsItsNames(t *testing.T) {
	dir := t.TempDir()
	must(0, os.Chmod(dir, 0o755))
	h := onLoopback(t, dir)
	page := must(h.Start()).LocalPage
	id := post(t, page+"/api/classes", nil, `{}`)["id"].(string)
	class := page + "/api/classes/" + id
	token := strings.TrimPrefix(must(h.TeacherPage(id)), page+"/class/"+id+"#key=")
	post(t, class+"/join", nil, `{"name":"Wolkenstein"}`)
	for _, removed := range []bool{true, false} {
		game := post(t, class+"/pairs", token, `{}`)["pairs"].(map[string]any)["games"].([]any)[0].(map[string]any)["id"].(string)
		post(t, class+"/pairs/settle", token, `{"game":"`+game+`","winner":1}`)
		if removed {
			must(h.Delete(game))
		}
	}
	holding := func() (files []string) {
		h.Stop()
		must(0, filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
			if content, _ := os.ReadFile(path); strings.Contains(string(content), "Wolkenstein") {
				files = append(files, entry.Name())
				if mode := must(entry.Info()).Mode().Perm(); runtime.GOOS != "windows" && filepath.Ext(path) == ".db" && mode != 0o600 {
					t.Errorf("%s has the mode %o", path, mode)
				}
			}
			return err
		}))
		must(h.Start())
		return files
	}
	if files, classes := holding(), must(h.Classes()); len(files) != 6 || len(classes) != 1 || classes[0].Pupils != 1 {
		t.Fatalf("the name is in %q, and the classes are %+v", files, classes)
	}
	if kept, files := must(h.Delete(id)), holding(); kept != "" || files != nil || must(h.Classes()) != nil {
		t.Errorf("the name is still in %q", files)
	}
}

func TestAnEmptiedDataFolderGetsItsGamesItsLockAndItsKeyBack(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows does not delete an open file")
	}
	dir := filepath.Join(t.TempDir(), "data")
	h := onLoopback(t, dir)
	page := must(h.Start()).LocalPage
	for _, name := range []string{"Pink", "Teal"} {
		must(0, os.RemoveAll(dir))
		post(t, page+"/api/games", nil, `{"name":"`+name+`"}`)
		post(t, page+"/api/classes", nil, `{}`)
	}
	if _, err := onLoopback(t, dir).Start(); !errors.Is(err, errInUse) || len(must(Remote{dir}.Games(t.Context()))) != 2 {
		t.Errorf("a second lobby got %v", err)
	}
	h.Stop()
	must(h.Start())
	if len(h.Games()) != 2 || len(must(h.Classes())) != 2 {
		t.Errorf("there are %v and %v", h.Games(), must(h.Classes()))
	}
}
