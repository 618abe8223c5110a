package host

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"

	"github.com/gofrs/flock"

	"pig/internal/host/room"
	"pig/internal/storage/sqlite"
)

var errInUse = errors.New("another Pig is already hosting a lobby from the data folder")

// keyFile lets whoever can read the data folder act as the host. Its key is
// new at each start, and is never printed.
type keyFile struct {
	URL string     `json:"url"`
	Key room.Token `json:"key"`
}

func keyPath(dataDir string) string { return filepath.Join(dataDir, "lobby.key") }

// ownership is one lobby's hold on a data folder.
type ownership struct {
	dataDir string
	keyFile

	mu   sync.Mutex
	lock *flock.Flock
}

// take locks the folder against other lobbies, and leaves the key in it. It is called again if the folder has been emptied.
func (o *ownership) take() error {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.lock != nil {
		_ = o.lock.Unlock() // its file may be gone
	}
	o.lock = flock.New(filepath.Join(o.dataDir, "lobby.owner"))
	owned, err := false, os.MkdirAll(o.dataDir, 0o700)
	if err == nil {
		owned, err = o.lock.TryLock()
	}
	if err != nil {
		return sqlite.Explain(filepath.Join(o.dataDir, "lobby.db"), err)
	}
	if !owned {
		return fmt.Errorf("%w %s", errInUse, o.dataDir)
	}
	text, err := json.Marshal(o.keyFile)
	if err != nil {
		return err
	}
	_ = os.Remove(keyPath(o.dataDir)) // one left by a crash would keep its permissions
	return os.WriteFile(keyPath(o.dataDir), text, 0o600)
}

func (o *ownership) release() error {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.lock.Locked() {
		_ = os.Remove(keyPath(o.dataDir)) // a key left behind opens nothing
	}
	return o.lock.Unlock()
}
