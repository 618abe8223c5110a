package netlog

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"sync"
	"syscall"
	"time"

	"pig/internal/batch"
	"pig/internal/textfile"
	"pig/netlog/record"
)

const (
	// A file is written under this hidden name, and gets its own only when it is whole.
	draftPrefix = ".incoming-"
	// maxWriters bounds the threads and open files that a burst of senders ties up.
	maxWriters = 64
)

// Folder is the folder of records, one file a game. Any number of goroutines
// and of programs may store into the same folder at once.
type Folder struct {
	path    string
	writers chan struct{}
	// The system changes a folder one name at a time, and threads that wait for it spin. Goroutines sleep.
	naming sync.Mutex

	// A burst of senders shares one lock and one sync of the folder.
	toPublish batch.Queue[*draft]

	indexing sync.Mutex // guards index
	index    index
}

// draft is one written file on its way to its name.
type draft struct {
	path, key string
	// The result: name becomes that of the earlier file if there was one.
	name   string
	repeat bool
	err    error
}

// NewFolder is the folder "records" in dataDir. Neither is created until something is stored.
func NewFolder(dataDir string) *Folder {
	path := filepath.Join(dataDir, "records")
	f := &Folder{path: path, writers: make(chan struct{}, maxWriters), index: index{folder: path}}
	f.toPublish.Commit = f.publish
	return f
}

// Path is where the folder is, or will be.
func (f *Folder) Path() string { return f.path }

// Keep stores a lobby game as an export, once for each id.
func (f *Folder) Keep(id string, ended time.Time, g record.Game) error {
	text, err := record.Export(g)
	if err == nil {
		_, _, err = f.store(ended, record.LobbySender, keyFor(record.LobbySender, []byte(id)), text)
	}
	if err != nil {
		return fmt.Errorf("cannot store the game in %s: %w", f.path, textfile.WithoutPath(err))
	}
	return nil
}

// Forget deletes the lobby games that Keep stored with these ids.
func (f *Folder) Forget(ids ...string) error {
	if _, err := os.Stat(f.path); errors.Is(err, fs.ErrNotExist) || len(ids) == 0 {
		return nil
	}
	f.indexing.Lock()
	defer f.indexing.Unlock()
	var failures error
	err := f.index.update(func() {
		for _, id := range ids {
			if name, found := f.index.find(keyFor(record.LobbySender, []byte(id))); found {
				failures = errors.Join(failures, os.Remove(filepath.Join(f.path, name)))
			}
		}
	})
	return errors.Join(err, failures)
}

// Store keeps the text that sender sent, and gives its file's name once that is safely on disk.
// A finished game is stored once. Unfinished ones are short, and two that are alike need not be the same game.
func (f *Folder) Store(sender string, text []byte, finished bool) (name string, repeat bool, err error) {
	key := freshKey()
	if finished {
		key = keyFor(sender, text)
	}
	return f.store(time.Now(), sender, key, text)
}

// store makes sure that a file with this key is safely on disk, and gives its name.
func (f *Folder) store(at time.Time, sender, key string, text []byte) (name string, repeat bool, err error) {
	path, err := f.writeDraft(text)
	if err != nil {
		return "", false, err
	}
	mine := &draft{path: path, key: key, name: record.FileName(at, sender, key)}
	err = f.toPublish.Add(mine)()
	err = errors.Join(mine.err, err)
	if mine.repeat || err != nil {
		os.Remove(path)
	}
	return mine.name, mine.repeat, err
}

func (f *Folder) writeDraft(text []byte) (path string, err error) {
	f.writers <- struct{}{}
	defer func() { <-f.writers }()

	path = filepath.Join(f.path, draftPrefix+freshKey())
	create := func() (*os.File, error) {
		f.naming.Lock()
		defer f.naming.Unlock()
		return os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	}
	file, err := create()
	if errors.Is(err, fs.ErrNotExist) {
		err = f.create()
		if err == nil {
			file, err = create()
		}
	}
	if err != nil {
		return "", err
	}
	_, err = file.Write(text)
	if err == nil {
		err = file.Sync()
	}
	err = errors.Join(err, file.Close())
	if err != nil {
		os.Remove(path)
	}
	return path, err
}

func (f *Folder) create() error {
	dataDir := filepath.Dir(f.path)
	if err := os.MkdirAll(f.path, 0o700); err != nil {
		return err
	}
	// The folder above the data folder need not be ours to open.
	_ = syncFolder(filepath.Dir(dataDir))
	return syncFolder(dataDir)
}

// publish gives drafts their names.
func (f *Folder) publish(drafts []*draft) error {
	f.indexing.Lock()
	defer f.indexing.Unlock()
	err := f.index.update(func() {
		f.naming.Lock()
		defer f.naming.Unlock()
		for _, file := range drafts {
			file.err = f.rename(file)
		}
	})
	if err != nil {
		return err
	}
	return syncFolder(f.path)
}

func (f *Folder) rename(file *draft) error {
	if earlier, ok := f.index.find(file.key); ok {
		file.name, file.repeat = earlier, true
		return nil
	}
	if err := os.Rename(file.path, filepath.Join(f.path, file.name)); err != nil {
		return err
	}
	f.index.names[file.key] = file.name
	return nil
}

// syncFolder makes new names outlast a power cut. Windows cannot sync a folder, and journals names itself.
func syncFolder(path string) error {
	if runtime.GOOS == "windows" {
		return nil
	}
	folder, err := os.Open(path)
	if err != nil {
		return err
	}
	defer folder.Close()
	if err := folder.Sync(); !errors.Is(err, errors.ErrUnsupported) && !errors.Is(err, syscall.EINVAL) {
		return err
	}
	return nil // some network file systems cannot do it either
}
