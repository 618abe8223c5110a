package netlog

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"time"
)

func (s *Server) serve(v *visit) {
	reply := s.receive(v)
	if v.wentQuiet {
		reply += fmt.Sprintf(" (nothing came for %g s; does the client flush, and then close or send DONE?)", s.limits.idle.Seconds())
	}
	v.answer(reply)
	v.saving.Store(false)
	s.log.Note(v.sender, reply)
	v.leave()
}

// receive reads and stores one game, and gives the line to answer with.
func (s *Server) receive(v *visit) string {
	records := newReader(v, s.limits.lineBytes)
	records.lines.suffices, records.doneEndsInput = records.ends, true
	game, err := records.next()
	v.saving.Store(true)

	if errors.Is(err, errStopping) || errors.Is(err, errCrowded) || errors.Is(err, errTooLong) {
		// The sender may have had more to say, so this is no OK; what it did say is kept.
		reply := fmt.Sprintf("BUSY %v; send the game again later", errors.Unwrap(err))
		if stored, err := s.keep(v.sender, records.game); err == nil {
			reply += " (" + stored + ")"
		}
		return reply
	}
	if errors.Is(err, io.EOF) {
		err = &lineError{1, errNoMoves}
	}
	var stored string
	if err == nil {
		stored, err = s.keep(v.sender, game)
	}
	if refusal, ok := errors.AsType[*lineError](err); ok {
		return "ERROR " + refusal.Error()
	}
	if err != nil {
		return "BUSY the game cannot be stored now: " + Printable(withoutPath(err).Error())
	}
	if bytes.Contains(records.lines.unread, []byte(":")) {
		stored += "; the lines after its end were not read, since a connection carries one game"
	}
	return "OK " + stored
}

// keep stores the game as clean wire lines, and says what it stored.
func (s *Server) keep(sender string, game Game) (string, error) {
	text, replay, err := wire(game.Record)
	if err != nil {
		return "", &lineError{game.Line, err}
	}
	// Unfinished games are short, and two that are alike need not be the same game.
	key := freshKey()
	if _, finished := replay.Winner(); finished {
		key = keyFor(sender, text)
	}
	described := Describe(replay) // now, so that the replay is not held while the disk is awaited
	name, repeat, err := s.folder.store(time.Now(), sender, key, text)
	if err != nil {
		return "", err
	}
	if repeat {
		return described + "; already stored as " + name, nil
	}
	return described + "; stored as " + name, nil
}
