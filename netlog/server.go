package netlog

import (
	"context"
	"io"
	"net"
	"time"

	"pig/netlog/internal/folder"
	"pig/netlog/internal/format"
	"pig/netlog/internal/server"
)

// Server is a Pig server: it takes one game a connection, checks it and stores it.
type Server struct{ server *server.Server }

// Listen serves on addr in the background until Shutdown. log, unless nil, gets
// one line for each game, refusal or fault, and holds up nobody if it blocks.
func Listen(addr string, folder *Folder, log io.Writer) (*Server, error) {
	s, err := server.Listen(addr, folder.folder, log)
	if err != nil {
		return nil, err
	}
	return &Server{s}, nil
}

// ListenError words the failure of net.Listen on addr plainly.
func ListenError(addr string, err error) error { return server.ListenError(addr, err) }

// Addr is the address that the server listens on.
func (s *Server) Addr() net.Addr { return s.server.Addr() }

// Shutdown takes no more connections and finishes those under way. If ctx ends
// first it cuts them short, storing the moves that came and answering BUSY, and returns ctx's error.
func (s *Server) Shutdown(ctx context.Context) error { return s.server.Shutdown(ctx) }

// Folder is the folder of records, one file a game. Any number of goroutines
// and of programs may store into the same folder at once.
type Folder struct{ folder *folder.Folder }

// NewFolder is the folder "records" in dataDir. Neither is created until something is stored.
func NewFolder(dataDir string) *Folder { return &Folder{folder.New(dataDir)} }

// Path is where the folder is, or will be.
func (f *Folder) Path() string { return f.folder.Path() }

// Keep stores a lobby game as an export, and returns once it is safely on
// disk. A game is stored once for each id, so an id must never be used for another.
func (f *Folder) Keep(id string, ended time.Time, g Game) error {
	return f.folder.Keep(id, ended, format.Game(g))
}

// Logbook writes a server's lines in the background. A pipe that nobody
// reads, or a terminal with its text selected, must not keep senders waiting.
type Logbook struct{ log *server.Logbook }

// NewLogbook writes to out. Past 1 MiB of waiting lines, further ones are only counted.
func NewLogbook(out io.Writer) *Logbook { return &Logbook{server.NewLogbook(out)} }

// Note adds a line with the time, and returns at once. The caller makes the text Printable.
func (l *Logbook) Note(sender, reply string) { l.log.Note(sender, reply) }

// Await returns once the lines so far are written, or after patience.
func (l *Logbook) Await(patience time.Duration) { l.log.Await(patience) }

// Forget deletes the lobby games that Keep stored with these ids.
func (f *Folder) Forget(ids ...string) error { return f.folder.Forget(ids...) }
