package main

import (
	"database/sql"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"
	"time"

	"pig/internal/dev/bench"
	"pig/internal/dev/ownserver"
	"pig/internal/host/room"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

type ticket struct{ ID, Token string }

// teachAndPlay leaves a data folder with one game that has expired, and one lesson of 30 pupils.
func teachAndPlay(b *testing.B, dir string) (teacher ticket) {
	server := must(ownserver.Start(dir, "--expire", "1s", "--pace", "0"))
	c := newClient(server.URL, 1)
	post := func(path, token, body string) (given ticket, err error) {
		err = c.call(b.Context(), "POST", path, token, body, &given)
		return given, err
	}
	teacher = must(post("/api/classes", "", "{}"))
	class, pupils := "/api/classes/"+teacher.ID, make([]ticket, 30)
	for i := range pupils {
		pupils[i] = must(post(class+"/join", "", fmt.Sprintf(`{"name":"Pupil %d"}`, i)))
	}
	must(post(class+"/shared", teacher.Token, `{"real_dice":true}`))
	for roll := range 5 * 6 {
		must(post(class+"/shared/roll", teacher.Token, fmt.Sprintf(`{"roll":%d,"faces":[4]}`, roll)))
		for _, pupil := range pupils[roll%6*5:][:5] {
			must(post(class+"/shared/hold", pupil.Token, fmt.Sprintf(`{"roll":%d}`, roll+1)))
		}
	}
	must(post(class+"/league", teacher.Token, "{}"))
	for i, pupil := range pupils {
		must(post(class+"/league/hand-in", pupil.Token, fmt.Sprintf(`{"rule":"turn >= %d"}`, 5+i)))
	}
	must(post(class+"/end", teacher.Token, "{}"))

	made := must(post("/api/games", "", `{"name":"Pink","computers":["easy"]}`))
	game := &player{client: c, token: made.Token}
	for now := (state{}); now.Moves < 80 && now.Status != "over"; now = must(game.call(b.Context(), "GET", "/api/games/"+made.ID, "")) {
		_, _ = post("/api/games/"+made.ID+"/roll", made.Token, fmt.Sprintf(`{"move":%d}`, now.Moves)) // one out of turn is only refused
	}
	for busy := true; busy; time.Sleep(100 * time.Millisecond) {
		var now struct {
			Total  int
			League struct{ Working int }
		}
		must(0, c.call(b.Context(), "GET", "/api/games?finished=true", "", "", &now))
		must(0, c.call(b.Context(), "GET", class, teacher.Token, "", &now))
		busy = now.Total+now.League.Working > 0
	}
	c.close()
	must(0, server.Stop())
	return teacher
}

// multiply runs SQL on a file for each of so many new codes, and gives them.
func multiply(path string, copies int, taken map[string]bool, statements ...string) (codes []string) {
	db := must(sql.Open("sqlite", path))
	defer db.Close()
	tx := must(db.Begin())
	for len(codes) < copies {
		code := room.NewCode()
		if taken[code] {
			continue
		}
		taken[code], codes = true, append(codes, code)
		for _, statement := range statements {
			must(tx.Exec(statement, code))
		}
	}
	must(0, tx.Commit())
	return codes
}

type opening struct {
	start, game, class time.Duration
	megabytes          float64
}

// open starts a server, waits for its first tick of chores, and then opens one game and one class, if there are any.
func open(b *testing.B, dir, token string, games, classes []string) (found opening) {
	began := time.Now()
	server := must(ownserver.Start(dir))
	found.start = time.Since(began)
	time.Sleep(2 * time.Second)
	found.megabytes = server.PeakMegabytes()
	c := newClient(server.URL, 1)
	get := func(route, token string, codes []string) time.Duration {
		began := time.Now()
		if len(codes) > 0 {
			must(0, c.call(b.Context(), "GET", route+codes[rand.IntN(len(codes))], token, "", &struct{}{}))
		}
		return time.Since(began)
	}
	found.game, found.class = get("/api/games/", "", games), get("/api/classes/", token, classes)
	c.close()
	must(0, server.Stop())
	return found
}

// The target is that neither the start nor the memory grows: both ratios are to a folder with one game and one class.
func BenchmarkStartWith100000GamesAnd2000Classes(b *testing.B) {
	few, many := b.TempDir(), b.TempDir()
	teacher := teachAndPlay(b, few)
	must(0, os.CopyFS(many, os.DirFS(few)))
	taken := map[string]bool{teacher.ID: true}
	const gameColumns = "goal, first, moves, forfeit, loser, seed, previous, next, archived, changed, players, address, version, shelved"
	games := multiply(filepath.Join(many, "lobby.db"), 100_000, taken,
		"INSERT OR IGNORE INTO games (id, "+gameColumns+") SELECT ?, "+gameColumns+" FROM games WHERE number = 1")
	classes := multiply(filepath.Join(many, "class.db"), 2000, taken,
		"INSERT INTO classes SELECT ?, day, changed, pupils, activities, ended, address, key, events, settled, deleted FROM classes WHERE id = '"+teacher.ID+"'",
		"INSERT INTO events SELECT ?1, number, at, kind, replace(json, class, ?1) FROM events WHERE class = '"+teacher.ID+"'")
	bench.Repeat(b, benchRuns, func() bench.Figures {
		small, large := open(b, few, "", nil, nil), open(b, many, teacher.Token, games, classes)
		return bench.Figures{
			"start-ms": milliseconds(large.start), "start-ratio": large.start.Seconds() / small.start.Seconds(),
			"server-MB": large.megabytes, "MB-ratio": large.megabytes / small.megabytes,
			"open-game-ms": milliseconds(large.game), "open-class-ms": milliseconds(large.class),
		}
	})
	for _, name := range []string{"lobby.db", "class.db"} {
		b.ReportMetric(float64(must(os.Stat(filepath.Join(many, name))).Size())/1e6, name+"-MB")
	}
}
