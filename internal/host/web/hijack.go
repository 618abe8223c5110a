package web

import (
	"bufio"
	"net"
	"net/http"
)

// smallBufferHijacker gives a socket buffers the size of its messages: with net/http's, the heap for 2,000 games is 90 MB larger.
type smallBufferHijacker struct{ http.ResponseWriter }

func (h smallBufferHijacker) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	conn, buffers, err := http.NewResponseController(h.ResponseWriter).Hijack()
	if err != nil || buffers.Reader.Buffered() > 0 { // a client that did not wait for the handshake
		return conn, buffers, err
	}
	// A state nearly always fits in one write, and a client sends only a token.
	return conn, bufio.NewReadWriter(bufio.NewReaderSize(conn, 128), bufio.NewWriterSize(conn, 1536)), nil
}
