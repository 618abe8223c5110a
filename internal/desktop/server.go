//go:build cgo

package desktop

import (
	"context"
	"io"
	"net"
	"sync"
	"time"

	"pig/netlog"
)

// builtInServer is the Pig server that gets the records when no other is
// chosen. It listens on loopback only, from the first record on.
type builtInServer struct {
	folder *netlog.Folder
	log    io.Writer

	mutex  sync.Mutex
	server *netlog.Server
	closed bool
}

func (b *builtInServer) address() (string, error) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if b.closed {
		return "", net.ErrClosed
	}
	if b.server == nil {
		server, err := netlog.Listen("127.0.0.1:0", b.folder, netlog.NewLogbook(b.log))
		if err != nil {
			return "", err
		}
		b.server = server
	}
	return b.server.Addr().String(), nil
}

func (b *builtInServer) close() {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	b.closed = true
	if b.server != nil {
		ctx, cancel := context.WithTimeout(context.Background(), 300*time.Millisecond)
		defer cancel()
		_ = b.server.Shutdown(ctx) // a record that is cut off stays in the outbox
	}
}
