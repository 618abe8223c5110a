// Package netlog sends a game's record to a Pig server, and is such a server,
// with its folder of records. docs/records.md describes them.
package netlog

import (
	"bufio"
	"context"
	"errors"
	"io"
	"net"
	"os"
	"strings"
	"syscall"
	"time"
	"unicode"

	"pig/internal/textfile"
	"pig/internal/words"
	"pig/model"
	"pig/netlog/record"
)

// Outcome is what came of one try at sending a record.
type Outcome string

// The outcomes of Send.
const (
	Accepted Outcome = "accepted" // the server answered OK
	Closed   Outcome = "closed"   // it closed cleanly after all was written, which is a delivery too
	Silent   Outcome = "silent"   // all was written, but the wait ended with neither an answer nor a close
	Failed   Outcome = "failed"   // unreachable, reset, BUSY, or cancelled before all was written: try again
	Refused  Outcome = "refused"  // it answered ERROR, or the record cannot be sent at all
)

// Receipt is an outcome with its reason.
type Receipt struct {
	Outcome Outcome
	Reason  words.Message
}

func because(id, detail string) words.Message { return words.New(id, words.With{"detail": detail}) }

// sender is how long Send waits for each step, and whom it speaks for.
type sender struct {
	connect, write, reply time.Duration
	// name, unless it is empty, goes above the moves.
	name string
}

var usualWaits = sender{connect: 5 * time.Second, write: 10 * time.Second, reply: 3 * time.Second}

const (
	maxReplyBytes   = 1 << 20 // a server that echoes the record still gets to close
	maxReplyLetters = 400
	// Windows has its own number for this, which package syscall does not match up.
	errWindowsRefused = syscall.Errno(10061)
)

// Send streams one record to server, which is HOST[:PORT], and waits briefly for the answer, or until ctx ends.
// The player's name, unless it is empty, goes in a "# names:" line to any but the classic server.
// DONE follows the moves if doneLine is set or the server is the classic one.
func Send(ctx context.Context, server, name string, r model.Record, doneLine bool) Receipt {
	s := usualWaits
	s.name = name
	return s.send(ctx, server, r, doneLine)
}

// Probe tries a server with a connection that carries no game. It reports whether one is there, and says what was found.
func Probe(ctx context.Context, server string) (found bool, news words.Message) {
	address, err := ParseAddress(server)
	if err != nil {
		return false, words.Of(err)
	}
	switch receipt := usualWaits.deliver(ctx, address, nil); receipt.Outcome {
	case Failed:
		return false, words.New("sending.probe_failed", words.With{"reason": receipt.Reason})
	case Accepted, Refused: // a Pig server refuses a record without moves
		return true, words.New("sending.probe_answered")
	default:
		return true, words.New("sending.probe_silent")
	}
}

func prepare(server string, r model.Record, doneLine bool) (address string, text []byte, err error) {
	address, err = ParseAddress(server)
	if err != nil {
		return "", nil, err
	}
	text, replay, err := record.Wire(r)
	if err != nil || !doneLine && !wantsDone(address) {
		return address, text, err
	}
	if record.DoneWouldWin(replay) {
		return "", nil, errors.New("the game is unfinished, but DONE after its last roll would stand for a winning hold")
	}
	return address, append(text, record.DoneLine...), nil
}

func (s sender) send(ctx context.Context, server string, r model.Record, doneLine bool) Receipt {
	address, text, err := prepare(server, r, doneLine)
	if err != nil {
		return Receipt{Refused, because("sending.unsendable", err.Error())}
	}
	if s.name != "" && !wantsDone(address) { // the classic server knows only moves
		text = append(record.NamesLine(s.name, ""), text...)
	}
	return s.deliver(ctx, address, text)
}

func (s sender) deliver(ctx context.Context, address string, text []byte) Receipt {
	dialer := net.Dialer{Timeout: s.connect, KeepAlive: -1}
	conn, err := dialer.DialContext(ctx, "tcp", address)
	if err != nil {
		return failure(ctx, unreachable(err))
	}
	defer conn.Close()
	defer context.AfterFunc(ctx, func() { conn.Close() })()

	// A deadline can fail only on a closed connection, which the next call reports.
	_ = conn.SetWriteDeadline(time.Now().Add(s.write))
	_, writeErr := conn.Write(text)
	// This fails if the server closed without reading, which reading alone would take for a clean close.
	closeErr := conn.(*net.TCPConn).CloseWrite()

	// A server that hung up early may still have said why.
	_ = conn.SetReadDeadline(time.Now().Add(s.reply))
	receipt := awaitReply(conn)
	switch receipt.Outcome {
	case Accepted:
		err = writeErr
	case Closed, Silent:
		err = errors.Join(writeErr, closeErr)
	case Failed, Refused:
	}
	if err != nil {
		return failure(ctx, words.New("sending.broke_early"))
	}
	return receipt
}

// failure does not blame the server for what a cancellation did.
func failure(ctx context.Context, reason words.Message) Receipt {
	if ctx.Err() != nil {
		reason = words.New("sending.stopped_early")
	}
	return Receipt{Failed, reason}
}

func unreachable(err error) words.Message {
	if lookup, ok := errors.AsType[*net.DNSError](err); ok {
		return because("sending.unknown_host", lookup.Name)
	}
	if errors.Is(err, syscall.ECONNREFUSED) || errors.Is(err, errWindowsRefused) {
		return words.New("sending.no_listener")
	}
	if timeout, ok := errors.AsType[net.Error](err); ok && timeout.Timeout() {
		return words.New("sending.no_answer")
	}
	return because("sending.unreachable", RootCause(err).Error())
}

// awaitReply passes over any greeting, since other people's servers may send one.
func awaitReply(conn io.Reader) Receipt {
	limited := &io.LimitedReader{R: conn, N: maxReplyBytes}
	replies := bufio.NewReaderSize(limited, 512)
	for {
		line, err := replies.ReadString('\n')
		receipt, answered := classify(line)
		switch {
		case answered:
			return receipt
		case err == nil:
			continue
		case limited.N == 0:
			return Receipt{Failed, words.New("sending.endless")}
		case errors.Is(err, io.EOF):
			return Receipt{Closed, words.New("sending.closed")}
		case errors.Is(err, os.ErrDeadlineExceeded):
			return Receipt{Silent, words.New("sending.silent")}
		case errors.Is(err, net.ErrClosed): // by a cancellation; the system still delivers what was written
			return Receipt{Silent, words.New("sending.stopped_late")}
		}
		return Receipt{Failed, words.New("sending.broke_late")}
	}
}

func classify(line string) (receipt Receipt, answered bool) {
	line = strings.TrimSpace(line)
	rest := strings.TrimLeftFunc(line, unicode.IsLetter)
	said := textfile.Printable(textfile.Shorten(strings.TrimLeft(rest, " :"), maxReplyLetters, "..."))
	reason := func(bare, quoting string) words.Message {
		if said == "" {
			return words.New(bare)
		}
		return because(quoting, said)
	}
	switch strings.ToUpper(line[:len(line)-len(rest)]) {
	case "OK":
		return Receipt{Accepted, reason("sending.accepted", "sending.accepted_saying")}, true
	case "ERROR":
		return Receipt{Refused, reason("sending.refused", "sending.refused_saying")}, true
	case "BUSY":
		return Receipt{Failed, reason("sending.busy", "sending.busy_saying")}, true
	case "HTTP", "SSH":
		// These close cleanly too, which must not pass for a delivery.
		return Receipt{Failed, because("sending.other_service", record.Excerpt(line))}, true
	}
	return Receipt{}, false
}
