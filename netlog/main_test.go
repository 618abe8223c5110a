package netlog

import (
	"context"
	"flag"
	"io"
	"net"
	"strings"
	"testing"

	"go.uber.org/goleak"

	"pig/model"
	"pig/netlog/internal/format"
	rt "pig/netlog/internal/recordtest"
)

func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "4502"); err != nil {
		panic(err)
	}
	// The fuzzer listens for signals, and leaves that goroutine behind.
	goleak.VerifyTestMain(m, goleak.IgnoreAnyFunction("os/signal.NotifyContext.func1"))
}

func readText(text string) ([]Game, error) { return Read("f", strings.NewReader(text)) }

func startServer(t testing.TB, folder *Folder) *Server {
	server := rt.Must(Listen("127.0.0.1:0", folder, nil))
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
	text, _, err := format.Wire(game)
	return string(rt.Must(text, err))
}
