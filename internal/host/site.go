package host

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"pig/internal/host/class"
	"pig/internal/host/classdb"
	"pig/internal/host/lobby"
	"pig/internal/host/lobbydb"
	"pig/internal/host/web"
	"pig/internal/sqlite"
	"pig/internal/words"
	"pig/netlog"
)

// site is the lobby and the classes, with their storage and their web server.
type site struct {
	addr        net.Addr
	db          *lobbydb.DB
	lobby       *lobby.Lobby
	classes     *classdb.DB
	school      *class.School
	server      *web.Server
	serving     sync.WaitGroup
	keyPath     string
	rescue      atomic.Pointer[lobbydb.Rescue] // the latest, if any
	classRescue atomic.Pointer[words.Message]
}

func openSite(listener net.Listener, options Options, folder *netlog.Folder, log *journal, book *addressBook) (*site, error) {
	s := &site{addr: listener.Addr(), keyPath: keyPath(options.DataDir)}
	db, err := lobbydb.Open(options.DataDir, func(rescue lobbydb.Rescue) {
		s.rescue.Store(&rescue)
		log.fault(rescueNote(rescue))
	})
	if err != nil {
		return nil, err
	}
	s.db = db
	key, err := writeKey(s.keyPath, s.addr)
	if err == nil {
		s.lobby, err = lobby.Open(lobby.Config{
			Storage: db,
			Archive: func(game *lobby.State) error { return archive(game, folder, log) },
			Limits:  options.Games,
			Now:     time.Now,
			Pause:   lobby.UsualPause,
			Pace:    options.Pace,
			After:   after,
			Report:  log.fault,
		})
	}
	if err != nil {
		return nil, errors.Join(err, s.release())
	}
	s.lobby.AllowClaims(!options.NoClaims)
	if err := s.openSchool(options, log); err != nil {
		s.lobby.Close()
		return nil, errors.Join(err, s.release())
	}
	s.server = web.New(s.lobby, web.Config{
		Limits:  options.Requests,
		School:  s.school,
		HostKey: key,
		Page:    func() string { return book.sharedPage(s.addr) },
		Report:  log.fault,
		Refused: log.refusal,
	})
	s.serving.Go(func() {
		if err := s.server.Serve(listener); err != nil {
			log.fault(fmt.Errorf("the lobby has stopped listening: %w", err))
		}
	})
	return s, nil
}

func after(delay time.Duration, work func()) { time.AfterFunc(delay, work) }

func (s *site) openSchool(options Options, log *journal) (err error) {
	s.classes, err = classdb.Open(options.DataDir, func(rescue sqlite.Rescue) {
		note := words.New("class.rescued", words.With{"path": rescue.SetAside})
		s.classRescue.Store(&note)
		log.fault(note)
	})
	if err != nil {
		return err
	}
	limits := class.DefaultLimits()
	limits.Name = options.Games.Name
	s.school, err = class.Open(class.Config{
		Storage: s.classes,
		Lobby:   s.lobby,
		File:    func(name string, content []byte) error { return fileResults(options.DataDir, name, content) },
		Limits:  limits,
		Now:     time.Now,
		After:   after,
		Report:  log.fault,
	})
	if err != nil {
		return errors.Join(err, s.classes.Close())
	}
	return nil
}

// notes say what was wrong with the stored games and classes.
func (s *site) notes() (notes []string) {
	if rescue := s.rescue.Load(); rescue != nil {
		notes = append(notes, rescueNote(*rescue).String())
	}
	if note := s.classRescue.Load(); note != nil {
		notes = append(notes, note.String())
	}
	if count := len(s.lobby.Unreadable()); count > 0 {
		notes = append(notes, words.Say("host_note.unreadable", words.With{"count": count}))
	}
	return notes
}

func rescueNote(rescue lobbydb.Rescue) words.Message {
	if rescue.Whole {
		return words.New("host_note.rescued_whole", words.With{"path": rescue.SetAside})
	}
	return words.New("host_note.rescued", words.With{"path": rescue.SetAside, "count": rescue.Games})
}

func archive(game *lobby.State, folder *netlog.Folder, log *journal) error {
	replay, err := game.Record().Replay()
	if err != nil {
		return err
	}
	// The short code alone will not do: a later game may draw it again.
	if err := folder.Keep(game.ID()+game.DiceHash, game.Changed(), web.RecordOf(game)); err != nil {
		return err
	}
	log.line("lobby", fmt.Sprintf("game %s, %s: %s", game.ID(), strings.Join(game.Names(), " against "), netlog.Describe(replay)))
	return nil
}

func (s *site) close(ctx context.Context) error {
	s.server.Shutdown(ctx)
	s.serving.Wait()
	s.school.Close()
	s.lobby.Close()
	return errors.Join(s.classes.Close(), s.release())
}

func (s *site) release() error {
	_ = os.Remove(s.keyPath) // a key left behind opens nothing
	return s.db.Close()
}
