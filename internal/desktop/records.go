//go:build cgo

package desktop

import (
	"os"

	"pig/controller"
	"pig/internal/storage"
	"pig/netlog"
)

// records gives the window netlog in the controller's terms.
type records struct{ folder *netlog.Folder }

func (records) Open(path string) ([]controller.OpenedGame, error) {
	games, err := netlog.ReadPath(path)
	opened := make([]controller.OpenedGame, len(games))
	for i, game := range games {
		opened[i] = controller.OpenedGame{
			Record: game.Record, Names: game.Names, MoreNames: game.MoreNames, Computers: game.Computers,
			IDs: game.IDs, Code: game.Code, Sender: game.Sender, File: game.Source, Stored: game.Stored,
		}
	}
	return opened, err
}

func (records) Export(game controller.SavedGame) (string, error) {
	text, err := storage.Export(game)
	return string(text), err
}

func (r records) Folder() (string, error) {
	if err := os.MkdirAll(r.folder.Path(), 0o700); err != nil {
		return "", err
	}
	return r.folder.Path(), nil
}

func (records) ParseServer(text string) (string, error) { return netlog.ParseAddress(text) }

func (records) ClassicServer() string { return netlog.ClassicServer }
