package host

import (
	"cmp"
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

	"pig/internal/host/class"
	"pig/internal/host/web"
	"pig/internal/textfile"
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
		if err := r.ask(ctx, http.MethodGet, "games?rules=all&limit=200&after="+url.QueryEscape(after), &page); err != nil {
			return nil, err
		}
		games, after = append(games, page.Games...), page.Next
		if after == "" {
			return games, nil
		}
	}
}

// Classes lists all of them, the latest first.
func (r Remote) Classes(ctx context.Context) ([]web.ListedClass, error) {
	var answer struct {
		Classes []web.ListedClass `json:"classes"`
	}
	err := r.ask(ctx, http.MethodGet, "classes", &answer)
	return answer.Classes, err
}

// TeacherLink is an address that opens a class as its teacher.
func (r Remote) TeacherLink(ctx context.Context, id string) (string, error) {
	var ticket class.Ticket
	if err := r.ask(ctx, http.MethodPost, "classes/"+url.PathEscape(id)+"/teacher", &ticket); err != nil {
		return "", err
	}
	// A browser keeps its classes by address, so the one that is handed out comes first.
	var about struct {
		Page string `json:"page"`
	}
	err := r.ask(ctx, http.MethodGet, "lobby", &about)
	file, keyErr := r.key()
	return cmp.Or(about.Page, file.URL) + web.TeacherLink(ticket), cmp.Or(err, keyErr)
}

// Removed is what a code was of.
type Removed struct {
	IsClass bool
	// Kept is the folder, within the data folder, of a class's files that someone had changed or added.
	Kept string `json:"kept"`
}

// Remove deletes the class or the game with this code.
func (r Remote) Remove(ctx context.Context, id string) (Removed, error) {
	removed := Removed{IsClass: true}
	err := r.ask(ctx, http.MethodDelete, "classes/"+url.PathEscape(id), &removed)
	if errors.As(err, new(notFoundError)) {
		removed.IsClass = false
		err = r.ask(ctx, http.MethodDelete, "games/"+url.PathEscape(id), &struct{}{})
	}
	if errors.As(err, new(notFoundError)) {
		err = fmt.Errorf("the lobby has no game or class %q", id)
	}
	return removed, err
}

// RemoveAll removes the games that one pair of the route's query selects, and counts them.
func (r Remote) RemoveAll(ctx context.Context, key, value string) (int, error) {
	var answer struct {
		Removed int `json:"removed"`
	}
	err := r.ask(ctx, http.MethodDelete, "games?"+url.Values{key: {value}}.Encode(), &answer)
	return answer.Removed, err
}

// notFoundError is the lobby's sentence for a 404.
type notFoundError struct{ error }

func (r Remote) notRunning() error {
	return fmt.Errorf("no lobby is running from the data folder %s", r.DataDir)
}

func (r Remote) key() (file keyFile, err error) {
	text, err := os.ReadFile(keyPath(r.DataDir))
	if errors.Is(err, fs.ErrNotExist) || err == nil && json.Unmarshal(text, &file) != nil {
		err = r.notRunning()
	}
	return file, err
}

// ask sends a request for a path under /api/, and decodes the answer.
func (r Remote) ask(ctx context.Context, method, path string, answer any) error {
	file, err := r.key()
	if err != nil {
		return err
	}
	request, err := http.NewRequestWithContext(ctx, method, file.URL+"/api/"+path, nil)
	if err != nil {
		return err
	}
	request.Header.Set("Authorization", "Bearer "+string(file.Key))
	// Its own transport, so that the key goes through no proxy.
	client := http.Client{Transport: &http.Transport{DisableKeepAlives: true}, Timeout: 10 * time.Second}
	response, err := client.Do(request)
	if err != nil {
		return r.notRunning()
	}
	defer response.Body.Close()

	var refusal struct {
		Error string `json:"error"`
	}
	switch text, err := io.ReadAll(response.Body); {
	case err != nil || json.Unmarshal(text, &refusal) != nil || response.StatusCode == http.StatusForbidden:
		return r.notRunning() // another program has the port now
	case response.StatusCode == http.StatusOK:
		return json.Unmarshal(text, answer)
	case response.StatusCode == http.StatusNotFound:
		return notFoundError{errors.New(textfile.Printable(refusal.Error))}
	default:
		return errors.New(textfile.Printable(refusal.Error))
	}
}
