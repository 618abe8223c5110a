package web

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"net"
	"net/http"
	"os"
	"syscall"
	"time"
)

// refusalTimeout is short, since no other connection is accepted meanwhile.
const refusalTimeout = 100 * time.Millisecond

// fileLimitListener keeps one spare file open. At the limit on open files it closes that, so that it can
// accept a connection and say why it is refused; otherwise clients would wait in silence.
type fileLimitListener struct {
	net.Listener
	report    func(error)
	openSpare func() (io.Closer, error)
	spare     io.Closer // nil while it is given up; only Accept and release touch it
}

func newFileLimitListener(listener net.Listener, report func(error)) *fileLimitListener {
	l := &fileLimitListener{Listener: listener, report: report, openSpare: func() (io.Closer, error) { return os.Open(os.DevNull) }}
	_ = l.reserve() // Accept tries again
	return l
}

func (l *fileLimitListener) Accept() (net.Conn, error) {
	for {
		conn, err := l.Listener.Accept()
		switch {
		case err == nil:
			err = l.reserve()
			if !outOfFiles(err) {
				return conn, nil
			}
			refuseConnection(conn)
		case !outOfFiles(err):
			return nil, err
		case l.spare == nil:
			l.reportLimit()
			return nil, err // net/http waits a little, and calls again
		default:
			l.release()
		}
		l.reportLimit()
	}
}

func (l *fileLimitListener) reportLimit() {
	l.report(errors.New("the limit on open files is reached, so new connections are turned away: raise it with ulimit -n"))
}

func (l *fileLimitListener) reserve() error {
	if l.spare != nil {
		return nil
	}
	spare, err := l.openSpare()
	if err == nil {
		l.spare = spare
	}
	return err
}

func (l *fileLimitListener) release() {
	if l.spare != nil {
		_ = l.spare.Close() // nothing was written
		l.spare = nil
	}
}

func outOfFiles(err error) bool {
	return errors.Is(err, syscall.EMFILE) || errors.Is(err, syscall.ENFILE)
}

// refuseConnection answers whatever was asked with a 503. A client that has gone can be told nothing, so errors do not matter.
func refuseConnection(conn net.Conn) {
	defer conn.Close()
	body, _ := json.Marshal(fail(http.StatusServiceUnavailable, "refusal.connections_full").toJSON())
	response := http.Response{
		StatusCode: http.StatusServiceUnavailable, ProtoMajor: 1, ProtoMinor: 1, Close: true,
		Header: http.Header{"Content-Type": {"application/json"}, "Retry-After": {"5"}},
		Body:   io.NopCloser(bytes.NewReader(body)), ContentLength: int64(len(body)),
	}
	_ = conn.SetDeadline(time.Now().Add(refusalTimeout))
	_, _ = conn.Read(make([]byte, 1)) // a client drops an answer that comes before its request
	_ = conn.SetDeadline(time.Now().Add(refusalTimeout))
	_ = response.Write(conn)
	_, _ = io.Copy(io.Discard, conn) // closing with the request unread would reset the connection
}
