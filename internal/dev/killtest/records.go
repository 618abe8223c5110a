package main

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"pig/model"
	"pig/netlog"
	"pig/netlog/record"
)

// recordFolder is the records folder, with each file read once.
type recordFolder struct {
	folder string

	mu   sync.Mutex
	read map[string]bool
	// games go by the hash of the dice, or for one that was sent, which has none, by its moves.
	games map[string][]record.Game
}

func newRecordFolder(dataDir string) *recordFolder {
	return &recordFolder{folder: netlog.NewFolder(dataDir).Path(), read: map[string]bool{}, games: map[string][]record.Game{}}
}

// only is the game with this key, which must be there exactly once.
func (s *recordFolder) only(key string) (record.Game, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.games[key]) == 0 {
		if err := s.readNewFiles(); err != nil {
			return record.Game{}, err
		}
	}
	if found := s.games[key]; len(found) != 1 {
		return record.Game{}, fmt.Errorf("the records folder has it %d times", len(found))
	}
	return s.games[key][0], nil
}

func (s *recordFolder) readNewFiles() error {
	files, err := os.ReadDir(s.folder)
	if err != nil {
		return err
	}
	for _, file := range files {
		if s.read[file.Name()] || strings.HasPrefix(file.Name(), ".") { // a draft is hidden, and need not be whole
			continue
		}
		games, err := netlog.ReadPath(filepath.Join(s.folder, file.Name()))
		if err != nil {
			return err
		}
		for _, game := range games {
			key := cmp.Or(game.Hash, model.FormatMoves(game.Moves))
			s.games[key] = append(s.games[key], game)
		}
		s.read[file.Name()] = true
	}
	return nil
}
