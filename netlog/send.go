package netlog

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"strings"
	"syscall"
	"time"
	"unicode"

	"pig/model"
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

// Receipt is an outcome with its reason, in plain words that are safe to print.
type Receipt struct {
	Outcome Outcome
	Reason  string
}

// sender is the patience that Send has with a server.
type sender struct {
	connect, write, reply time.Duration
}

const (
	maxReplyBytes   = 1 << 20 // a server that echoes the record still gets to close
	maxReplyLetters = 400
)

// Send streams one record to server, which is HOST[:PORT], and waits briefly
// for the answer. DONE follows the moves if doneLine is set or the host is the
// classic server's. Send returns promptly when ctx ends.
func Send(ctx context.Context, server string, r model.Record, doneLine bool) Receipt {
	return sender{connect: 5 * time.Second, write: 10 * time.Second, reply: 3 * time.Second}.send(ctx, server, r, doneLine)
}

func prepare(server string, r model.Record, doneLine bool) (address string, text []byte, err error) {
	if address, err = ParseAddress(server); err != nil {
		return "", nil, err
	}
	text, replay, err := wire(r)
	if err != nil || !doneLine && !wantsDone(address) {
		return address, text, err
	}
	if doneWouldWin(replay) {
		return "", nil, errors.New("the game is unfinished, but DONE after its last roll would stand for a winning hold")
	}
	return address, append(text, doneText...), nil
}

func (s sender) send(ctx context.Context, server string, r model.Record, doneLine bool) Receipt {
	address, text, err := prepare(server, r, doneLine)
	if err != nil {
		return Receipt{Refused, err.Error()}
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
		return failure(ctx, "the connection broke before the server had the whole record")
	}
	return receipt
}

// failure does not blame the server for what a cancellation did.
func failure(ctx context.Context, reason string) Receipt {
	if ctx.Err() != nil {
		reason = "sending was stopped before the server had the whole record"
	}
	return Receipt{Failed, reason}
}

func unreachable(err error) string {
	if lookup, ok := errors.AsType[*net.DNSError](err); ok {
		return fmt.Sprintf("the name %s cannot be found; check its spelling and the network", lookup.Name)
	}
	if errors.Is(err, syscall.ECONNREFUSED) || errors.Is(err, errWindowsRefused) {
		return "the connection was refused; is a Pig server running there?"
	}
	if timeout, ok := errors.AsType[net.Error](err); ok && timeout.Timeout() {
		return "the server cannot be reached: it does not answer"
	}
	return "the server cannot be reached: " + rootCause(err).Error()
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
			return Receipt{Failed, "the server talks on and on; is it a Pig server?"}
		case errors.Is(err, io.EOF):
			return Receipt{Closed, "the server took the record and closed the connection"}
		case errors.Is(err, os.ErrDeadlineExceeded):
			return Receipt{Silent, "the record was written, but the server did not answer"}
		case errors.Is(err, net.ErrClosed): // by a cancellation; the system still delivers what was written
			return Receipt{Silent, "the record was written, but Pig stopped before the server answered"}
		}
		return Receipt{Failed, "the connection broke before the server confirmed the record"}
	}
}

func classify(line string) (receipt Receipt, answered bool) {
	line = strings.TrimSpace(line)
	rest := strings.TrimLeftFunc(line, unicode.IsLetter)
	said := Printable(shorten(strings.TrimLeft(rest, " :"), maxReplyLetters))
	because := func(plain string) string { return strings.TrimSuffix(plain+": "+said, ": ") }
	switch strings.ToUpper(line[:len(line)-len(rest)]) {
	case "OK":
		return Receipt{Accepted, because("the server has it")}, true
	case "ERROR":
		return Receipt{Refused, because("the server refused it")}, true
	case "BUSY":
		return Receipt{Failed, because("the server is busy")}, true
	case "HTTP", "SSH":
		// These close cleanly too, which must not pass for a delivery.
		return Receipt{Failed, "this is not a Pig server, for it answered " + excerpt(line) + "; check the port"}, true
	}
	return Receipt{}, false
}
