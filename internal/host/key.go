package host

import (
	"encoding/json"
	"net"
	"os"
	"path/filepath"

	"pig/internal/host/lobby"
)

// keyFile lets whoever can read the data folder act as the host. Its key is
// new at each start, and is never printed.
type keyFile struct {
	URL string      `json:"url"`
	Key lobby.Token `json:"key"`
}

func keyPath(dataDir string) string { return filepath.Join(dataDir, "lobby.key") }

func writeKey(path string, listening net.Addr) (lobby.Token, error) {
	file := keyFile{URL: pageAt(local(listening)), Key: lobby.NewToken()}
	text, err := json.Marshal(file)
	if err != nil {
		return "", err
	}
	_ = os.Remove(path) // one left by a crash would keep its permissions
	return file.Key, os.WriteFile(path, text, 0o600)
}
