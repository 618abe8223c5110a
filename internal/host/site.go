package host

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"sync"
	"time"

	"pig/internal/host/lobby"
	"pig/internal/host/lobbydb"
	"pig/internal/host/web"
	"pig/netlog"
)

// site is the lobby with its storage and its web server.
type site struct {
	addr    net.Addr
	db      *lobbydb.DB
	lobby   *lobby.Lobby
	server  *web.Server
	serving sync.WaitGroup
	keyPath string
}

func openSite(listener net.Listener, options Options, folder *netlog.Folder, log *journal) (*site, error) {
	db, err := lobbydb.Open(options.DataDir)
	if err != nil {
		return nil, err
	}
	s := &site{addr: listener.Addr(), db: db, keyPath: keyPath(options.DataDir)}
	key, err := writeKey(s.keyPath, s.addr)
	if err == nil {
		s.lobby, err = lobby.Open(lobby.Config{
			Storage: db,
			Archive: func(game lobby.Saved) error { return archive(game, folder, log) },
			Limits:  options.Games,
			Now:     time.Now,
			Report:  log.fault,
		})
	}
	if err != nil {
		return nil, errors.Join(err, s.release())
	}
	s.lobby.AllowClaims(!options.NoClaims)
	s.server = web.New(s.lobby, web.Config{
		Limits:  options.Requests,
		HostKey: key,
		Page:    sharedPage(s.addr),
		Refused: log.refusal,
	})
	s.serving.Go(func() {
		if err := s.server.Serve(listener); err != nil {
			log.fault(fmt.Errorf("the lobby has stopped listening: %w", err))
		}
	})
	return s, nil
}

func archive(game lobby.Saved, folder *netlog.Folder, log *journal) error {
	replay, err := game.Record.Replay()
	if err != nil {
		return err
	}
	names, hash := [2]string{game.Players[0].Name, game.Players[1].Name}, game.Seed.Hash()
	// The short code alone will not do: a later game may draw it again.
	if err := folder.Keep(game.ID+hash, game.Changed, netlog.Game{Record: game.Record, Names: names, Seed: game.Seed, Hash: hash}); err != nil {
		return err
	}
	log.line("lobby", fmt.Sprintf("game %s, %s against %s: %s", game.ID, names[0], names[1], netlog.Describe(replay)))
	return nil
}

func (s *site) close(ctx context.Context) error {
	s.server.Shutdown(ctx)
	s.serving.Wait()
	s.lobby.Close()
	return s.release()
}

func (s *site) release() error {
	_ = os.Remove(s.keyPath) // a key left behind opens nothing
	return s.db.Close()
}
