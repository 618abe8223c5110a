package host

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"net/url"
	"os"
	"time"

	"pig/netlog"
)

// Remote acts as the host of the lobby that another process is running from DataDir.
type Remote struct{ DataDir string }

// ListedGame is a waiting or running game, as its host sees it.
type ListedGame struct {
	ID      string   `json:"id"`
	Status  string   `json:"status"`
	Names   []string `json:"names"`
	Address string   `json:"address"`
}

// Games lists all of them.
func (r Remote) Games(ctx context.Context) (games []ListedGame, err error) {
	for after := ""; ; {
		var page struct {
			Games []ListedGame `json:"games"`
			Next  string       `json:"next"`
		}
		if err := r.ask(ctx, http.MethodGet, "?rules=all&limit=200&after="+url.QueryEscape(after), &page); err != nil {
			return nil, err
		}
		if games, after = append(games, page.Games...), page.Next; after == "" {
			return games, nil
		}
	}
}

// Remove takes one game out of the lobby.
func (r Remote) Remove(ctx context.Context, id string) error {
	err := r.ask(ctx, http.MethodDelete, "/"+url.PathEscape(id), &struct{}{})
	if errors.Is(err, errNotFound) {
		return fmt.Errorf("the lobby has no game %q", id)
	}
	return err
}

// RemoveAll removes the waiting and running games that one pair of the route's query selects, and counts them.
func (r Remote) RemoveAll(ctx context.Context, key, value string) (int, error) {
	var answer struct {
		Removed int `json:"removed"`
	}
	err := r.ask(ctx, http.MethodDelete, "?"+url.Values{key: {value}}.Encode(), &answer)
	return answer.Removed, err
}

var errNotFound = errors.New("the lobby has no such route")

// ask sends a request for a path under /api/games, and decodes the answer.
func (r Remote) ask(ctx context.Context, method, path string, answer any) error {
	notRunning := fmt.Errorf("no lobby is running from the data folder %s", r.DataDir)
	var file keyFile
	text, err := os.ReadFile(keyPath(r.DataDir))
	if errors.Is(err, fs.ErrNotExist) || err == nil && json.Unmarshal(text, &file) != nil {
		return notRunning
	} else if err != nil {
		return err
	}
	request, err := http.NewRequestWithContext(ctx, method, file.URL+"/api/games"+path, nil)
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

	var refusal struct {
		Error string `json:"error"`
	}
	switch text, err = io.ReadAll(response.Body); {
	case err != nil || json.Unmarshal(text, &refusal) != nil || response.StatusCode == http.StatusForbidden:
		return notRunning // another program has the port now
	case response.StatusCode == http.StatusOK:
		return json.Unmarshal(text, answer)
	case response.StatusCode == http.StatusNotFound:
		return errNotFound
	default:
		return errors.New(netlog.Printable(refusal.Error))
	}
}
