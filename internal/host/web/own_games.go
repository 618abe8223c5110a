package web

import (
	"net/http"
	"slices"
	"time"

	"pig/ai"
	"pig/internal/history"
	"pig/internal/host/lobby"
	"pig/internal/learn"
	"pig/internal/present"
	"pig/internal/words"
	"pig/model"
)

type ownGamesJSON struct {
	// Games are all of the browser's. The rest is about the one of its Players who has this Name.
	Games    []ownGameJSON `json:"games"`
	Players  []string      `json:"players"`
	Name     string        `json:"name"`
	Progress progressJSON  `json:"progress"`
	Trophies []trophyJSON  `json:"trophies"`
	// TrophyNote says which games count for the trophies for skill.
	TrophyNote words.Message `json:"trophy_note"`
}

type ownGameJSON struct {
	summaryJSON
	Seat     model.Seat     `json:"seat"`
	Day      string         `json:"day"`
	Result   []present.Line `json:"result,omitempty"`
	Accuracy *float64       `json:"accuracy"`
}

type trophyJSON struct {
	Name     words.Message `json:"name"`
	How      words.Message `json:"how"`
	ForSkill bool          `json:"for_skill"`
	Won      bool          `json:"won"`
}

func trophiesToJSON(trophies []learn.Trophy) []trophyJSON {
	list := make([]trophyJSON, len(trophies))
	for i, trophy := range trophies {
		list[i] = trophyJSON{trophy.Name, trophy.How, trophy.ForSkill, trophy.Game != ""}
	}
	return list
}

func (s *Server) listOwnGames(w http.ResponseWriter, r *http.Request) error {
	var body struct {
		ownerJSON
		Notebook notebookJSON `json:"notebook"`
	}
	if err := read(r, &body, ownExample); err != nil {
		return err
	}
	games, err := s.gamesOf(body.ownerJSON)
	if err != nil {
		return err
	}
	list, err := inTurn(s, r, func() (ownGamesJSON, error) {
		return ownGamesToJSON(body.nameAmong(games), games, &body.Notebook, s.lobby.Now())
	})
	if err != nil {
		return err
	}
	return reply(w, http.StatusOK, list)
}

func ownGamesToJSON(name string, games []lobby.Played, notebook *notebookJSON, now time.Time) (ownGamesJSON, error) {
	list := ownGamesJSON{Games: []ownGameJSON{}, Players: []string{}, TrophyNote: learn.TrophyNote()}
	career, err := careerOf(name, games)
	if err != nil {
		return list, err
	}
	list.Name, list.Trophies = name, trophiesToJSON(learn.ShelfOf(owner, career.summaries).Trophies)
	list.Progress = progressToJSON(learn.ProgressOf(owner, career.summaries), notebook, now)
	deadline := time.Now().Add(ownTimeout)
	for _, game := range games {
		if time.Now().After(deadline) {
			return list, errBusy()
		}
		list.Games = append(list.Games, ownGameToJSON(game))
		if !slices.ContainsFunc(list.Players, func(listed string) bool { return history.SamePerson(listed, nameIn(game)) }) {
			list.Players = append(list.Players, nameIn(game))
		}
	}
	return list, nil
}

func ownGameToJSON(game lobby.Played) ownGameJSON {
	row := ownGameJSON{summaryJSON: summaryToJSON(game.State), Seat: game.Seat, Day: game.Changed().Format(time.DateOnly), Result: present.Lobby(game.State).Result}
	if game.Status != lobby.Over || game.NoResult {
		return row
	}
	review, _ := learn.ReviewOf(game.Match().Record) // three or more have none, and so no decision
	if accuracy, known := review.Skill(game.Seat).Accuracy(); known {
		row.Accuracy = new(float64(learn.AccuracyFigure(accuracy)))
	}
	return row
}

// endingJSON is what a finished game means to one of its players.
type endingJSON struct {
	Remark   present.Line `json:"remark,omitzero"`
	Trophies []trophyJSON `json:"trophies"`
	// NextLevel is the one to offer after a win over a level.
	NextLevel string `json:"next_level,omitempty"`
}

func (s *Server) ownEnding(w http.ResponseWriter, r *http.Request) error {
	var body struct {
		ownerJSON
		Game string `json:"game"`
	}
	if err := read(r, &body, ownExample); err != nil {
		return err
	}
	games, err := s.gamesOf(body.ownerJSON)
	if err != nil {
		return err
	}
	played, err := finishedGame(games, body.Game)
	if err != nil {
		return err
	}
	ending, err := inTurn(s, r, func() (endingJSON, error) { return endingOfGame(played, games) })
	if err != nil {
		return err
	}
	return reply(w, http.StatusOK, ending)
}

// endingOfGame leaves out the later games, so that an old one's ending stays what it was.
func endingOfGame(played lobby.Played, games []lobby.Played) (ending endingJSON, err error) {
	career, err := careerOf(nameIn(played), games[slices.Index(games, played):])
	if err != nil {
		return ending, err
	}
	game := career.games[0]
	ending.Trophies = trophiesToJSON(learn.ShelfOf(owner, career.summaries).WonIn(game.Key))
	if !game.Forfeit.Happened() {
		ending.Remark = present.Remark(game, career.summaries)
	}
	if level, beaten := learn.Beaten(game.Players, played.Winner); beaten && level < ai.Perfect {
		ending.NextLevel = (level + 1).Name()
	}
	return ending, nil
}
