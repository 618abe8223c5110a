package fakes

import (
	"errors"
	"strings"

	"pig/controller"
	"pig/model"
)

// HomeFolder is a path that holds many files, none of them a record.
const HomeFolder = "/home"

type records struct{ *World }

func (records) Folder() (string, error) { return "/class records", nil }
func (records) ClassicServer() string   { return "classic.invalid:4502" }

func (records) Export(game controller.SavedGame) (string, error) {
	return model.FormatMoves(game.Record.Moves), nil
}

func (r records) Open(path string) ([]controller.OpenedGame, error) {
	if games, found := r.Files[path]; found {
		return games, nil
	}
	if path != HomeFolder {
		return nil, errors.New(path + ":2: a die has no 7")
	}
	return nil, errors.Join(errors.New(path+": 11000 files are not records"), errors.New(path+"/a.jpg:1: this is no move"))
}

func (records) ParseServer(text string) (string, error) {
	if strings.Contains(text, " ") {
		return "", errors.New("an address has no spaces")
	}
	return strings.TrimSuffix(text, ":4502") + ":4502", nil
}
