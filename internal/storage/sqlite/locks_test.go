package sqlite

import (
	"bufio"
	"database/sql"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	driver "modernc.org/sqlite"
)

// The test's own program plays two windows, each in a process of its own.
const (
	roleVariable  = "PIG_TEST_ROLE"
	pathVariable  = "PIG_TEST_PATH"
	locksVariable = "PIG_TEST_LOCKS"
)

func TestAStrayCloseAndASecondProcessLoseNoWrite(t *testing.T) {
	if role := os.Getenv(roleVariable); role != "" {
		playRole(role, os.Getenv(pathVariable))
		return
	}
	// "plain" is every Unix but Linux. "deleter" is a program that does not keep the log, such as Pig 1.0.0.
	for _, c := range []struct{ locks, visitor string }{{"sturdy", "visitor"}, {"plain", "visitor"}, {"sturdy", "deleter"}} {
		opened(t, filepath.Join(t.TempDir(), "pig.db"), first)
		if c.visitor == "deleter" && !driver.OFDLockingEnabled() {
			continue
		}
		path := filepath.Join(t.TempDir(), "pig.db")
		process := func(role string) *exec.Cmd {
			cmd := exec.CommandContext(t.Context(), must(os.Executable()), "-test.run=^"+t.Name()+"$")
			cmd.Env = append(os.Environ(), roleVariable+"="+role, pathVariable+"="+path, locksVariable+"="+c.locks)
			return cmd
		}
		player := process("player")
		next, said := must(player.StdinPipe()), bufio.NewReader(must(player.StdoutPipe()))
		must(0, player.Start())
		for range 2 {
			must(said.ReadString('\n'))
			must(process(c.visitor).Output())
			must(io.WriteString(next, "\n"))
		}
		must(said.ReadString('\n'))
		must(0, player.Process.Kill())
		_ = player.Wait() // it was killed
		if got := ask(t, opened(t, path, first), faces); got != "6,1,2,3" {
			t.Errorf("%+v: the file holds %s", c, got)
		}
	}
}

func playRole(role, path string) {
	if os.Getenv(locksVariable) == "plain" {
		useOFDLocks = func() {}
	}
	if role == "deleter" {
		db := must(connect(path, writing))
		must(schemaVersion(db, 1))
		db.Close()
		return
	}
	db := must(Open(path, first))
	defer db.Close()
	for face := 1; role == "player"; face++ {
		must(0, db.Write(func(tx *sql.Tx) error {
			_, err := tx.Exec("INSERT INTO rolls VALUES (?)", face)
			return err
		}))
		for _, part := range []string{"", "-wal", "-shm"} {
			must(os.Open(path + part)).Close()
		}
		fmt.Println("written")
		must(os.Stdin.Read(make([]byte, 1)))
	}
}
