package host

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"pig/internal/host/lobby"
	"pig/internal/host/web"
	"pig/model"
	"pig/netlog"
	"pig/netlog/record"
)

func archive(game *lobby.State, folder *netlog.Folder, log *serverLog) error {
	replay, err := game.Match().Replay()
	if err != nil {
		return err
	}
	if err := folder.Keep(game.RecordKey(), game.Changed(), web.RecordOf(game)); err != nil {
		return err
	}
	players := strings.Join(game.Match().Players.Names(), " against ")
	if game.Class() != "" { // a log would keep the pupils' names after their class is deleted
		players = "in class " + game.Class()
	}
	log.line("lobby", fmt.Sprintf("game %s, %s: %s", game.ID(), players, record.Describe(replay)))
	return nil
}

// deleteRecordsOf deletes the files of one game that any of the people played.
func deleteRecordsOf(people map[string]bool, folder *netlog.Folder) (err error) {
	files, _ := os.ReadDir(folder.Path()) // there may be no records yet
	for _, file := range files {
		path := filepath.Join(folder.Path(), file.Name())
		games, _ := netlog.ReadPath(path) // what is no record is not the lobby's
		if file.Type().IsRegular() && len(games) == 1 && slices.ContainsFunc(games[0].Players, func(p model.Player) bool { return people[p.ID] }) {
			err = errors.Join(err, os.Remove(path))
		}
	}
	return err
}
