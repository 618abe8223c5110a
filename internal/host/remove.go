package host

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"time"

	"pig/internal/host/lobby"
	"pig/netlog"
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

// Remove takes a game out of the lobby that another process is hosting from dataDir.
func Remove(ctx context.Context, dataDir, id string) error {
	notRunning := fmt.Errorf("no lobby is running from the data folder %s", dataDir)
	var file keyFile
	text, err := os.ReadFile(keyPath(dataDir))
	if errors.Is(err, fs.ErrNotExist) || err == nil && json.Unmarshal(text, &file) != nil {
		return notRunning
	} else if err != nil {
		return err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodDelete, file.URL+"/api/games/"+url.PathEscape(id), nil)
	if err != nil {
		return err
	}
	request.Header.Set("Authorization", "Bearer "+string(file.Key))
	// Its own transport, so that the key goes through no proxy.
	client := http.Client{Transport: &http.Transport{DisableKeepAlives: true}, Timeout: 10 * time.Second}
	response, err := client.Do(request)
	if err != nil {
		return notRunning
	}
	defer response.Body.Close()

	var answer struct {
		Removed bool   `json:"removed"`
		Error   string `json:"error"`
	}
	switch err := json.NewDecoder(response.Body).Decode(&answer); {
	case answer.Removed:
		return nil
	case err != nil || response.StatusCode == http.StatusForbidden:
		return notRunning // another program has the port now
	case response.StatusCode == http.StatusNotFound:
		return fmt.Errorf("the lobby has no game %q", id)
	default:
		return errors.New(netlog.Printable(answer.Error))
	}
}
