//go:build cgo

package desktop

import (
	"bytes"
	"fmt"
	"io"
	"log"
	"log/slog"
	"os"
	"path/filepath"
	"runtime/debug"
)

// logFile is pig.log in the data folder. After a double-click nobody sees
// standard error, so Fyne's complaints and any crash go here.
type logFile struct {
	io.Writer
	path string // empty if the file cannot be written
	// crashed is whether the last run ended in a crash that it could not report itself.
	crashed bool
}

// launchMark starts each run's part of the log.
const launchMark = "Pig starts"

// largestLog is the size at which a launch moves the log to pig.log.old.
const largestLog = 1 << 20

// openLog never fails: a read-only disk leaves the game playable.
func openLog(dataDir string) *logFile {
	l, path := &logFile{Writer: io.Discard}, filepath.Join(dataDir, "pig.log")
	if earlier, err := os.ReadFile(path); err == nil {
		lastRun := earlier[max(0, bytes.LastIndex(earlier, []byte(launchMark))):]
		l.crashed = bytes.Contains(lastRun, []byte("\ngoroutine ")) && !bytes.Contains(lastRun, []byte(reportedMark))
		if len(earlier) > largestLog {
			_ = os.Rename(path, path+".old") // or else it grows a little more
		}
	}
	if file, err := appendTo(path); err == nil {
		l.Writer, l.path = file, path
		_ = debug.SetCrashOutput(file, debug.CrashOptions{}) // a crash still reaches standard error
	}
	log.SetOutput(l) // which both Fyne and slog write through
	slog.Info(launchMark)
	return l
}

func appendTo(path string) (*os.File, error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, err
	}
	return os.OpenFile(path, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o600)
}

// withDetails points to the log, if there is one.
func (l *logFile) withDetails(err error) error {
	if l.path == "" {
		return err
	}
	return fmt.Errorf("%w; the details are in %s", err, l.path)
}
