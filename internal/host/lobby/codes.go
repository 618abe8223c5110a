package lobby

import "pig/internal/host/room"

// reserveCode takes a code and a number for a new game; add or releaseCode must follow.
func (l *Lobby) reserveCode() (id string, number int64, err error) {
	if err := l.checkStoredLimit(); err != nil {
		return "", 0, err
	}
	id, err = room.FreeCode(func(id string) (bool, error) {
		if stored, err := l.isStored(id); stored || err != nil {
			return true, err
		}
		number = l.reserveIfFree(id)
		return number == 0, nil
	})
	return id, number, l.config.Report.ReadFailed(err)
}

// isStored reports whether a game or a class has the code.
func (l *Lobby) isStored(id string) (bool, error) {
	games, err := l.config.Storage.Read(id)
	classes := l.classes.Load()
	if err != nil || len(games) > 0 || classes == nil {
		return len(games) > 0, err
	}
	return (*classes).HasCode(id)
}

// reserveIfFree gives the next number, or 0.
func (l *Lobby) reserveIfFree(id string) int64 {
	l.mu.Lock()
	defer l.mu.Unlock()
	if _, taken := l.games[id]; taken || l.gone.Contains(id) {
		return 0
	}
	l.games[id] = nil
	l.lastNumber++
	return l.lastNumber
}

func (l *Lobby) releaseCode(id string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	delete(l.games, id)
}

// checkStoredLimit refuses a new game if too many are stored. Counting is slow, so it waits until the limit could have been reached.
func (l *Lobby) checkStoredLimit() error {
	l.mu.RLock()
	last, due := l.lastNumber, l.lastNumber >= l.recountAt
	l.mu.RUnlock()
	if !due {
		return nil
	}
	count, err := l.config.Storage.Count()
	if err != nil {
		return l.config.Report.ReadFailed(err)
	}
	free := l.config.Limits.Stored - count
	if free <= 0 {
		return room.Refuse(room.Full, "refusal.stored_full", room.Most(l.config.Limits.Stored))
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.recountAt = last + int64(free)
	return nil
}
