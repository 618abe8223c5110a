package host

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"pig/internal/host/class"
	"pig/internal/host/lobby"
	"pig/internal/host/room"
	"pig/internal/host/web"
	"pig/internal/storage"
	"pig/internal/storage/sqlite"
	"pig/internal/words"
	"pig/netlog"
)

// site is the lobby and the classes, with their storage and their web server.
type site struct {
	addr    net.Addr
	log     *serverLog
	owner   *ownership
	lobby   *lobby.Lobby
	school  *class.School
	server  *web.Server
	serving sync.WaitGroup
	// closers undo what has been opened, and are run last first.
	closers []func() error
	// These are about the latest rescue of each file, if any.
	gamesRescue, classRescue atomic.Pointer[words.Message]
}

func openSite(listener net.Listener, options Options, folder *netlog.Folder, log *serverLog, book *addressBook) (*site, error) {
	s := &site{addr: listener.Addr(), log: log}
	s.owner = &ownership{dataDir: options.DataDir, keyFile: keyFile{URL: pageAt(local(s.addr)), Key: room.NewToken()}}
	s.closers = append(s.closers, s.owner.release)
	err := s.owner.take()
	if err == nil {
		err = s.openLobby(options, folder)
	}
	if err == nil {
		err = s.openSchool(options, folder)
	}
	if err != nil {
		return nil, errors.Join(err, s.release())
	}
	s.server = web.New(s.lobby, web.Config{
		Limits:  options.Requests,
		School:  s.school,
		HostKey: s.owner.Key,
		Names:   ownNames(options),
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

// ownNames are those that the host has given, the one that is listened on, and this computer's.
func ownNames(options Options) (names []string) {
	computer, _ := os.Hostname() // without it, its address still works
	for _, name := range append([]string{computer, options.HTTP}, options.Names...) {
		names = append(names, web.HostName(name))
	}
	return names
}

func after(delay time.Duration, work func()) { time.AfterFunc(delay, work) }

func (s *site) openLobby(options Options, folder *netlog.Folder) error {
	db, err := storage.OpenLobby(options.DataDir, func(rescue sqlite.Rescue) {
		note := words.New("host_note.rescued", words.With{"path": rescue.SetAside, "count": rescue.Rows["games"]})
		if rescue.Whole {
			note = words.New("host_note.rescued_whole", words.With{"path": rescue.SetAside})
		}
		s.gamesRescue.Store(&note)
		s.log.fault(note)
	}, func() { s.restored("lobby.db") })
	if err != nil {
		return err
	}
	s.closers = append(s.closers, db.Close)
	s.lobby, err = lobby.Open(lobby.Config{
		Storage:   db,
		Archive:   func(game *lobby.State) error { return archive(game, folder, s.log) },
		Unarchive: folder.Forget,
		Limits:    options.Games,
		Now:       time.Now,
		Pause:     lobby.UsualPause,
		Pace:      options.Pace,
		After:     after,
		Report:    s.log.fault,
	})
	if err != nil {
		return err
	}
	s.closers = append(s.closers, func() error { s.lobby.Close(); return nil })
	s.lobby.AllowClaims(!options.NoClaims)
	return nil
}

func (s *site) openSchool(options Options, folder *netlog.Folder) error {
	db, err := storage.OpenClasses(options.DataDir, func(rescue sqlite.Rescue) {
		note := words.New("class.rescued", words.With{"path": rescue.SetAside})
		s.classRescue.Store(&note)
		s.log.fault(note)
	}, func() { s.restored("class.db") })
	if err != nil {
		return err
	}
	// The lobby tells the school of its games for as long as it runs, so this file is closed after it.
	s.closers = slices.Insert(s.closers, 1, db.Close)
	limits := class.DefaultLimits()
	limits.Name = options.Games.Name
	s.school, err = class.Open(class.Config{
		Storage:         db,
		Lobby:           s.lobby,
		Files:           storage.ClassFiles(options.DataDir),
		DeleteRecordsOf: func(people map[string]bool) error { return deleteRecordsOf(people, folder) },
		Limits:          limits,
		Now:             time.Now,
		After:           after,
		Report:          s.log.fault,
	})
	if err == nil {
		s.closers = append(s.closers, func() error { s.school.Close(); return nil })
	}
	return err
}

// restored follows a file's deletion, which may have taken the lock and the key too.
func (s *site) restored(file string) {
	s.log.line("lobby", file+" was deleted while in use, and has been made again with all that it held")
	if err := s.owner.take(); err != nil {
		s.log.fault(err)
	}
}

// notes say what was wrong with the stored games and classes.
func (s *site) notes() (notes []string) {
	for _, note := range []*words.Message{s.gamesRescue.Load(), s.classRescue.Load()} {
		if note != nil {
			notes = append(notes, note.String())
		}
	}
	if count := s.lobby.Unreadable(); count > 0 {
		notes = append(notes, words.Say("host_note.unreadable", words.With{"count": count}))
	}
	return notes
}

func (s *site) close(ctx context.Context) error {
	s.server.Shutdown(ctx)
	s.serving.Wait()
	return s.release()
}

func (s *site) release() (err error) {
	for _, closeOne := range slices.Backward(s.closers) {
		err = errors.Join(err, closeOne())
	}
	return err
}
