package store

import (
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"time"

	"pig/controller"
	"pig/internal/sqlite"
	"pig/model"
)

var (
	errNoGame  = errors.New("there is no such saved game")
	errIllegal = errors.New("its saved moves are damaged")
)

// snapshot is a row of games: a legal game at one moment. Once shared, it never changes.
type snapshot struct {
	game    controller.SavedGame
	state   state
	saved   time.Time
	listing listing
	// queued is a finished game's place in the outbox, if it has one.
	queued controller.Delivery
}

// newSnapshot takes the game as playing or finished, whichever its record says.
func newSnapshot(game controller.SavedGame) (*snapshot, error) {
	replay, err := game.Record.Replay()
	if err != nil {
		return nil, err
	}
	game.Record.Moves = slices.Clone(game.Record.Moves)
	s := &snapshot{game: game, state: playing, saved: time.Now(), listing: newListing(game, replay)}
	if s.listing.Finished {
		s.state = finished
	}
	return s, nil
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
			seed, goal, first_seat, moves, forfeit, forfeit_loser, listing)
		VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16)
		ON CONFLICT (key) DO UPDATE SET (state, started, saved, ended, name0, name1, opponent, helped,
			seed, goal, first_seat, moves, forfeit, forfeit_loser, listing)
			= (?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16)
		WHERE state != 'finished'`,
		game.Key, s.state, toNanos(game.Started), toNanos(s.saved), toNanos(game.Ended),
		game.Names[0], game.Names[1], game.Opponent, game.Helped,
		game.Seed, record.Rules.Goal, record.First, model.FormatMoves(record.Moves),
		record.Forfeit.Reason, record.Forfeit.Loser, s.listing.pack())
	if err != nil || s.queued.State == controller.NotSent {
		return err
	}
	_, err = tx.Exec(`INSERT OR IGNORE INTO outbox (game, server, done_line, state, reason)
		SELECT number, ?, ?, ?, '' FROM games WHERE key = ?`, s.queued.To.Server, s.queued.To.DoneLine, s.queued.State, game.Key)
	return err
}

// readGame loads a game and checks it against the rules.
func readGame(db *sqlite.DB, key controller.GameKey) (*snapshot, error) {
	game := controller.SavedGame{Key: key}
	record := &game.Record
	var started, ended int64
	var moves string
	err := db.QueryRow(`SELECT number, started, ended, name0, name1, opponent, helped,
		seed, goal, first_seat, moves, forfeit, forfeit_loser FROM games WHERE key = ?`, key).Scan(
		&game.Number, &started, &ended, &game.Names[0], &game.Names[1], &game.Opponent, &game.Helped,
		&game.Seed, &record.Rules.Goal, &record.First, &moves, &record.Forfeit.Reason, &record.Forfeit.Loser)
	if errors.Is(err, sql.ErrNoRows) {
		return nil, errNoGame
	} else if err != nil {
		return nil, err
	}
	game.Started, game.Ended = fromNanos(started), fromNanos(ended)
	var loaded *snapshot
	if record.Moves, err = model.ParseMoves(moves); err == nil {
		loaded, err = newSnapshot(game)
	}
	if err != nil {
		return nil, fmt.Errorf("game %d: %w: %w", game.Number, errIllegal, err)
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
	if errors.Is(err, errNoGame) || errors.Is(err, errIllegal) {
		return err
	}
	return sqlite.Explain(path, err)
}
