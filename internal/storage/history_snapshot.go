package storage

import (
	"database/sql"
	"errors"
	"fmt"
	"time"

	"pig/internal/history"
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
	game    history.Game
	summary history.Summary
	state   gameState
	saved   time.Time
	// queued is a finished game's place in the outbox, if it has one.
	queued history.Delivery
}

// newSnapshot takes the game as playing or finished, whichever its record says.
func newSnapshot(game history.Game, now time.Time) (*snapshot, error) {
	game.Match = game.Clone()
	summary, err := game.Summary()
	if err != nil {
		return nil, err
	}
	if len(game.Players) != game.Rules.Seats() {
		return nil, fmt.Errorf("it does not say who has its %d seats", game.Rules.Seats())
	}
	s := &snapshot{game: game, summary: summary, state: playing, saved: now}
	if summary.Over {
		s.state = finished
	}
	return s, nil
}

// dropped reports whether the game was given up before its first move.
func (s *snapshot) dropped() bool { return s.state == shelved && len(s.game.Moves) == 0 }

// write stores the game and its place in the outbox. Nothing changes a finished game.
func (s *snapshot) write(tx *sql.Tx) error {
	game := &s.game
	if s.dropped() {
		_, err := tx.Exec(`DELETE FROM games WHERE key = ? AND state != 'finished'`, game.Key)
		return err
	}
	const columns, values = `state, started, saved, ended, helped, to_assess, ` + matchColumns, `?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16`
	_, err := tx.Exec(`INSERT INTO games (key, `+columns+`) VALUES (?1, `+values+`)
		ON CONFLICT (key) DO UPDATE SET (`+columns+`) = (`+values+`) WHERE state != 'finished'`,
		append([]any{game.Key, s.state, toNanos(game.Started), toNanos(s.saved), toNanos(game.Ended), game.Helped, len(game.Players) == model.MinSeats},
			encodeMatch(&game.Match, nil).values()...)...)
	if err != nil || s.queued.State == history.NotSent {
		return err
	}
	_, err = tx.Exec(`INSERT OR IGNORE INTO outbox (game, server, done_line, state, reason)
		SELECT number, ?, ?, ?, '' FROM games WHERE key = ?`, s.queued.To.Server, s.queued.To.DoneLine, s.queued.State, game.Key)
	return err
}

// gameColumns hold a history.Game.
const gameColumns = `number, key, started, ended, helped != 0, ` + matchColumns

// gameRow is the values of gameColumns.
type gameRow struct {
	number, started, ended, helped int64
	key                            string
	match                          matchRow
}

func (r *gameRow) targets() []any {
	return append([]any{&r.number, &r.key, &r.started, &r.ended, &r.helped}, r.match.targets()...)
}

// decode checks the game against the rules.
func (r *gameRow) decode() (game history.Game, summary history.Summary, err error) {
	game = history.Game{Key: history.Key(r.key), Number: r.number, Started: fromNanos(r.started), Ended: fromNanos(r.ended), Helped: r.helped != 0}
	game.Match, _, err = r.match.decode()
	if err == nil {
		summary, err = game.Summary()
	}
	if err != nil {
		err = words.New("saves.game_damaged", words.With{"number": int(r.number), "cause": err.Error()})
	}
	return game, summary, err
}

func readGame(db *sqlite.DB, key history.Key) (history.Game, error) {
	var row gameRow
	if err := eachRow(db, `SELECT `+gameColumns+` FROM games WHERE key = ?`, []any{key}, row.targets(), func() {}); err != nil {
		return history.Game{}, err
	}
	if row.number == 0 {
		return history.Game{}, errNoGame
	}
	game, _, err := row.decode()
	return game, err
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
