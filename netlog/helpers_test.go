package netlog

import (
	"context"
	"io"
	"net"
	"reflect"
	"testing"

	"go.uber.org/goleak"

	rt "pig/internal/dev/recordtest"
	"pig/model"
	"pig/netlog/record"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func startServer(t testing.TB, folder *Folder) *Server {
	server := rt.Must(Listen("127.0.0.1:0", folder, NewLogbook(io.Discard)))
	t.Cleanup(func() { rt.Must(0, server.Shutdown(context.Background())) })
	return server
}

// post sends text as a client would that waits for as long as it takes, and gives the reply.
func post(server *Server, text string) string {
	conn := rt.Must(net.Dial("tcp", server.Addr().String())).(*net.TCPConn)
	defer conn.Close()
	rt.Must(io.WriteString(conn, text))
	rt.Must(0, conn.CloseWrite())
	return string(rt.Must(io.ReadAll(conn)))
}

func wire(game model.Record) string {
	text, _, err := record.Wire(game)
	return string(rt.Must(text, err))
}

// sameGame leaves out where the games were found.
func sameGame(a, b record.Game) bool {
	for _, g := range []*record.Game{&a, &b} {
		g.Source, g.Line = "", 0
		g.Moves = append([]model.Move{}, g.Moves...)
	}
	return reflect.DeepEqual(a, b)
}
