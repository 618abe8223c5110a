package class_test

import (
	"pig/internal/host/class"
	"pig/internal/storage"
)

// Package storage imports class, so only an external test can hand it to the others.
func init() {
	class.OpenGames = func(dir string) (class.Games, error) { return storage.OpenLobby(dir, nil, nil) }
	class.FilesIn = func(dir string) class.Files { return storage.ClassFiles(dir) }
}
