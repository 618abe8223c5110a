package netlog

import (
	"errors"
	"fmt"
	"runtime/debug"
	"strings"

	"pig/internal/textfile"
	"pig/netlog/record"
)

func (s *Server) serve(c *connection) {
	reply := s.receive(c)
	if c.wentQuiet {
		reply += fmt.Sprintf(" (nothing came for %g s; does the client flush, and then close or send DONE?)", s.limits.idle.Seconds())
	}
	c.answer(reply)
	c.saving.Store(false)
	s.log.Note(c.sender, reply)
	c.close()
}

// receive reads and stores one game, and gives the line to answer with.
func (s *Server) receive(c *connection) (reply string) {
	defer func() {
		// One sender's record must not end the server, nor the window or lobby around it.
		if fault := recover(); fault != nil {
			// Indented, the stack is not taken for a crash by the window's next launch.
			stack := strings.ReplaceAll("\n"+strings.TrimSpace(string(debug.Stack())), "\n", "\n\t")
			s.log.Note(c.sender, "panic: "+textfile.Printable(fmt.Sprint(fault))+stack)
			reply = "BUSY the server has met a fault of its own, which its log describes"
		}
	}()
	game, more, err := record.ReadSent(c, s.limits.lineBytes)
	c.saving.Store(true)

	if errors.Is(err, errStopping) || errors.Is(err, errCrowded) || errors.Is(err, errTooLong) {
		// The sender may have had more to say, so this is no OK; what it did say is kept.
		reply := fmt.Sprintf("BUSY %v; send the game again later", errors.Unwrap(err))
		if stored, err := s.store(c.sender, game); err == nil {
			reply += " (" + stored + ")"
		}
		return reply
	}
	var stored string
	if err == nil {
		stored, err = s.store(c.sender, game)
	}
	if refusal, ok := errors.AsType[*textfile.LineError](err); ok {
		return "ERROR " + refusal.Error()
	}
	if err != nil {
		return "BUSY the game cannot be stored now: " + textfile.Printable(textfile.WithoutPath(err).Error())
	}
	if err := game.CheckNames(); err != nil {
		stored += "; " + err.Error()
	}
	if more {
		stored += "; the lines after its end were not read, since a connection carries one game"
	}
	return "OK " + stored
}

// store keeps the game as clean wire lines, under any names that came with it, and says what it stored.
func (s *Server) store(sender string, game record.Game) (string, error) {
	text, replay, err := record.Wire(game.Record)
	if err != nil {
		return "", &textfile.LineError{Line: game.Line, Cause: err}
	}
	if names := record.NamesLine(game.Players.Names()...); names != nil {
		text = append(names, text...)
	}
	_, finished := replay.Winner()
	described := record.Describe(replay) // now, so that the replay is not held while the disk is awaited
	name, repeat, err := s.folder.Store(sender, text, finished)
	if err != nil {
		return "", err
	}
	if repeat {
		return described + "; already stored as " + name, nil
	}
	return described + "; stored as " + name, nil
}
