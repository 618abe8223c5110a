package lobby

import (
	"context"
	"slices"
	"time"
)

const (
	tickEvery = 500 * time.Millisecond
	// waitingExpiry is short, since a game whose creator has gone only clutters the list.
	waitingExpiry = 15 * time.Minute
	day           = 24 * time.Hour
)

var errExpired = refuse(Unknown, "This game was left for too long, and has expired.")

func (l *Lobby) keepTime(ctx context.Context) {
	ticker := time.NewTicker(tickEvery)
	defer ticker.Stop()
	for {
		l.tick()
		select {
		case <-ticker.C:
		case <-ctx.Done():
			return
		}
	}
}

// tick tells of absences, and lets go of abandoned games.
func (l *Lobby) tick() {
	var expired, finished []*table
	for _, t := range l.all() {
		t.refresh()
		if t.abandoned() && t.expire() {
			expired = append(expired, t)
		} else if t.current().Status == Over {
			finished = append(finished, t)
		}
	}
	if extra := len(finished) - l.config.Limits.Games; extra > 0 {
		slices.SortFunc(finished, func(a, b *table) int { return a.current().Changed().Compare(b.current().Changed()) })
		expired = append(expired, slices.DeleteFunc(finished[:extra], func(t *table) bool { return !t.expire() })...)
	}
	if len(expired) == 0 {
		return
	}
	ids := make([]string, len(expired))
	for i, t := range expired {
		ids[i] = t.id
	}
	if err := l.config.Storage.Delete(ids...); err != nil {
		l.config.Report(err) // they come back after a restart, and expire again
	}
	l.forget(expired...)
}

// abandoned has two clocks. Absence starts afresh when the lobby opens, so a
// game outlasts a restart. Age does not, so neither short sessions nor a
// forgotten tab keep a game for ever.
func (t *table) abandoned() bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	now, state := t.lobby.config.Now(), t.current()
	expiry, oldest := t.lobby.config.Limits.Expiry, day
	switch state.Status {
	case Waiting:
		expiry = min(expiry, waitingExpiry)
	case Playing:
		oldest = 14 * day
	case Over:
	}
	absence := min(t.seats[0].absence(now), t.seats[1].absence(now))
	return absence >= expiry || now.Sub(state.Changed()) >= max(oldest, expiry)
}

// expire clears the table, unless it is in use or its record is not yet safe.
func (t *table) expire() bool {
	if !t.owner.TryLock() {
		return false
	}
	defer t.owner.Unlock()
	if t.cleared != nil || t.unarchived() {
		return false
	}
	t.clear(errExpired)
	return true
}
