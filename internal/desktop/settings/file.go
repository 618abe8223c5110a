package settings

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/natefinch/atomic"

	"pig/internal/batch"
	"pig/internal/words"
)

// File is settings.json.
type File struct {
	path string
	warn func(message string)

	changes batch.Queue[func(*Settings)]
	warned  sync.Once
}

// In names the settings of a data folder. Faults go to warn, from any goroutine, in plain words.
func In(dataDir string, warn func(message string)) *File {
	f := &File{path: filepath.Join(dataDir, "settings.json"), warn: warn}
	f.changes.Commit = func(changes []func(*Settings)) error {
		err := f.write(changes)
		if err != nil {
			f.warned.Do(func() { warn(words.Say("window.notice.settings_not_saved", words.With{"cause": err.Error()})) })
		}
		return err
	}
	return f
}

// Load reads the settings, with the default for whatever is missing.
func (f *File) Load() Settings {
	stored, _ := f.read() // an unreadable file is reported when there is something to remember
	return stored.settings
}

// Update writes in the background. It reads the file again first, so that two
// windows keep each other's changes.
func (f *File) Update(change func(*Settings)) { f.changes.Add(change) }

// Flush waits until every Update has been written.
func (f *File) Flush() { f.changes.Flush() }

func (f *File) write(changes []func(*Settings)) error {
	stored, err := f.read()
	if err != nil {
		return err
	}
	for _, change := range changes {
		change(&stored.settings)
	}
	text, err := stored.encode()
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(f.path), 0o700); err != nil {
		return err
	}
	return atomic.WriteFile(f.path, bytes.NewReader(text))
}

// read sets a damaged file aside, so that nothing typed into it is written over.
func (f *File) read() (document, error) {
	fresh := document{settings: Default()}
	text, err := os.ReadFile(f.path)
	if errors.Is(err, fs.ErrNotExist) {
		return fresh, nil
	} else if err != nil {
		return fresh, err
	}
	stored, cause := decode(text)
	if cause == nil {
		return stored, nil
	}
	aside := fmt.Sprintf("%s.damaged-%d", f.path, time.Now().UnixNano())
	if err := os.Rename(f.path, aside); err != nil {
		return fresh, err
	}
	f.warn(words.Say("window.notice.settings_damaged", words.With{"cause": cause.Error(), "file": filepath.Base(aside)}))
	return fresh, nil
}
