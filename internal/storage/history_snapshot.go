package storage

import (
	"cmp"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"pig/controller"
	"pig/internal/storage/sqlite"
	"pig/internal/words"
	"pig/model"
)

var (
	errNoGame      = words.New("saves.no_game")
	errDamagedGame = words.New("saves.game_damaged") // to compare with
)

// snapshot is a row of games: a legal game at one moment. Once shared, it never changes.
type snapshot struct {
	game    controller.SavedGame
	state   gameState
	saved   time.Time
	listing listing
	// queued is a finished game's place in the outbox, if it has one.
	queued controller.Delivery
}

// newSnapshot takes the game as playing or finished, whichever its record says.
func newSnapshot(game controller.SavedGame, now time.Time) (*snapshot, error) {
	replay, err := game.Record.Replay()
	if err != nil {
		return nil, err
	}
	if seats := game.Record.Rules.Seats(); seats > model.MinSeats && game.Seating == (controller.Seating{}) {
		return nil, fmt.Errorf("it does not say who has its %d seats", seats)
	}
	s := &snapshot{game: cloned(game), state: playing, saved: now, listing: newListing(game, replay)}
	if s.listing.Finished {
		s.state = finished
	}
	return s, nil
}

func cloned(game controller.SavedGame) controller.SavedGame {
	game.Record.Moves, game.Record.Dropouts = slices.Clone(game.Record.Moves), slices.Clone(game.Record.Dropouts)
	return game
}

// dropped reports whether the game was given up before its first move.
func (s *snapshot) dropped() bool { return s.state == shelved && len(s.game.Record.Moves) == 0 }

// write stores the game and its place in the outbox. Nothing changes a finished game.
func (s *snapshot) write(tx *sql.Tx) error {
	game, record := s.game, s.game.Record
	if s.dropped() {
		_, err := tx.Exec(`DELETE FROM games WHERE key = ? AND state != 'finished'`, game.Key)
		return err
	}
	_, err := tx.Exec(`
		INSERT INTO games (key, state, started, saved, ended, name0, name1, opponent, helped,
			seed, goal, first_seat, moves, forfeit, forfeit_loser, listing, rules, seating, dropouts, choices)
		VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16, ?17, ?18, ?19, iif(?20, x'', NULL))
		ON CONFLICT (key) DO UPDATE SET (state, started, saved, ended, name0, name1, opponent, helped,
			seed, goal, first_seat, moves, forfeit, forfeit_loser, listing, rules, seating, dropouts)
			= (?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16, ?17, ?18, ?19)
		WHERE state != 'finished'`,
		game.Key, s.state, toNanos(game.Started), toNanos(s.saved), toNanos(game.Ended),
		game.Names[0], game.Names[1], game.Opponent, game.Helped,
		game.Seed, record.Rules.Goal, record.First, model.FormatMoves(record.Moves),
		record.Forfeit.Reason, record.Forfeit.Loser, s.listing.pack(),
		jsonIf(!record.Rules.IsPlain(), record.Rules), jsonIf(game.Seating != controller.Seating{}, game.Seating),
		jsonIf(len(record.Dropouts) > 0, record.Dropouts), record.Rules.Seats() > model.MinSeats)
	if err != nil || s.queued.State == controller.NotSent {
		return err
	}
	_, err = tx.Exec(`INSERT OR IGNORE INTO outbox (game, server, done_line, state, reason)
		SELECT number, ?, ?, ?, '' FROM games WHERE key = ?`, s.queued.To.Server, s.queued.To.DoneLine, s.queued.State, game.Key)
	return err
}

// jsonIf is a column that is empty unless it has something to say.
func jsonIf(needed bool, value any) string {
	if !needed {
		return ""
	}
	text, _ := json.Marshal(value) // numbers and text always encode
	return string(text)
}

func fromJSON(column string, value any) error {
	if column == "" {
		return nil
	}
	decoder := json.NewDecoder(strings.NewReader(column))
	decoder.DisallowUnknownFields()
	return decoder.Decode(value)
}

// readGame loads the game with this value in a unique column, and checks it against the rules.
func readGame(db *sqlite.DB, column string, value any) (*snapshot, error) {
	var (
		game                            controller.SavedGame
		record                          = &game.Record
		started, ended                  int64
		moves, rules, seating, dropouts string
		found                           bool
	)
	err := eachRow(db, `SELECT number, key, started, ended, name0, name1, opponent, helped != 0,
		seed, goal, first_seat, moves, forfeit, forfeit_loser, rules, seating, dropouts FROM games WHERE `+column+` = ?`, []any{value},
		[]any{
			&game.Number, &game.Key, &started, &ended, &game.Names[0], &game.Names[1], &game.Opponent, &game.Helped,
			&game.Seed, &record.Rules.Goal, &record.First, &moves, &record.Forfeit.Reason, &record.Forfeit.Loser, &rules, &seating, &dropouts,
		}, func() { found = true })
	if err != nil {
		return nil, err
	} else if !found {
		return nil, errNoGame
	}
	game.Started, game.Ended = fromNanos(started), fromNanos(ended)
	err = cmp.Or(fromJSON(rules, &record.Rules), fromJSON(seating, &game.Seating), fromJSON(dropouts, &record.Dropouts))
	if err == nil {
		record.Moves, err = record.Rules.Dice.ParseMoves(moves)
	}
	var loaded *snapshot
	if err == nil {
		loaded, err = newSnapshot(game, time.Time{})
	}
	if err != nil {
		return nil, words.New("saves.game_damaged", words.With{"number": int(game.Number), "cause": err.Error()})
	}
	return loaded, nil
}

func toNanos(t time.Time) int64 {
	if t.IsZero() {
		return 0
	}
	return t.UnixNano()
}

func fromNanos(nanos int64) time.Time {
	if nanos == 0 {
		return time.Time{}
	}
	return time.Unix(0, nanos)
}

// explain words an error as a fault of the file at path, unless it is about one game.
func explain(path string, err error) error {
	if errors.Is(err, errNoGame) || errors.Is(err, errDamagedGame) {
		return err
	}
	return sqlite.Explain(path, err)
}
