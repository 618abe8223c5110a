// Package settings keeps the player's choices in a JSON file in the data folder.
package settings

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"time"

	"pig/controller"
	"pig/internal/words"
)

// File is settings.json. It implements controller.Preferences.
type File struct {
	path string
	warn func(message string)

	mutex    sync.Mutex
	previous chan struct{} // closed when the latest Update has been written
	warned   sync.Once
}

// In names the settings of a data folder. Faults go to warn, from any goroutine, in plain words.
func In(dataDir string, warn func(message string)) *File {
	written := make(chan struct{})
	close(written)
	return &File{path: filepath.Join(dataDir, "settings.json"), warn: warn, previous: written}
}

// Load reads the settings, with the default for whatever is missing.
func (f *File) Load() controller.Settings {
	stored, _ := f.read() // an unreadable file is reported when there is something to remember
	return stored.settings
}

// Update writes in the background. It reads the file again first, so that two
// windows keep each other's changes.
func (f *File) Update(change func(*controller.Settings)) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	previous, written := f.previous, make(chan struct{})
	f.previous = written
	go func() {
		defer close(written)
		<-previous
		if err := f.update(change); err != nil {
			f.warned.Do(func() { f.warn(words.Say("window.notice.settings_not_saved", words.With{"cause": err.Error()})) })
		}
	}()
}

// Flush waits until every Update has been written.
func (f *File) Flush() {
	f.mutex.Lock()
	written := f.previous
	f.mutex.Unlock()
	<-written
}

func (f *File) update(change func(*controller.Settings)) error {
	stored, err := f.read()
	if err != nil {
		return err
	}
	change(&stored.settings)
	text, err := stored.encode()
	if err != nil {
		return err
	}
	return replace(f.path, text)
}

// read sets a damaged file aside, so that nothing typed into it is written over.
func (f *File) read() (document, error) {
	fresh := document{settings: controller.DefaultSettings()}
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

// replace leaves either the old file or the whole new one, whenever the power fails.
func replace(path string, text []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	draft, err := os.CreateTemp(filepath.Dir(path), ".settings-*")
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	_, err = draft.Write(text)
	if err := errors.Join(err, draft.Sync(), draft.Close()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), path)
}
