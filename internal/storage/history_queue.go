package storage

import (
	"encoding/json"
	"errors"
	"strings"

	"pig/internal/history"
	"pig/internal/storage/sqlite"
	"pig/internal/words"
)

// OnQueued has notify called by each Finish that queues a record. It must not block.
func (s *History) OnQueued(notify func(history.Delivery)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.queued = notify
}

// Waiting lists the records that wait for a server, oldest first.
func (s *History) Waiting() []history.Delivery {
	s.disk.Lock()
	defer s.disk.Unlock()
	unsaved := s.catchUp()
	candidates, _ := s.readDeliveries(`outbox.state = 'waiting'`)
	for _, game := range unsaved.oldestFirst() {
		candidates = append(candidates, game.queued)
	}
	for _, report := range unsaved.deliveries {
		candidates = append(candidates, report.Delivery)
	}
	var waiting []history.Delivery
	listed := map[history.Key]bool{}
	for _, candidate := range candidates {
		if latest := unsaved.delivery(candidate.Key, candidate); latest.State == history.Waiting && !listed[latest.Key] {
			listed[latest.Key] = true
			waiting = append(waiting, latest)
		}
	}
	return waiting
}

// Reserve takes the sole right, among all windows, to send a record and change
// its delivery, and returns how that stands. If ok, Release must follow.
func (s *History) Reserve(key history.Key) (delivery history.Delivery, ok bool) {
	s.disk.Lock()
	defer s.disk.Unlock()
	defer s.locks.keepOnly(s.needsLock)
	unsaved := s.catchUp()
	// A record that is only in memory needs no lock. One in a file that cannot be
	// written stays there: each launch would send it again.
	onlyHere := unsaved.games[key] != nil
	if !onlyHere && s.file.unwritable != nil {
		return delivery, false
	}
	if err := s.locks.take(lockName{key, toSend}); err != nil && (!onlyHere || errors.Is(err, errHistoryClosed)) {
		return delivery, false
	}
	stored, read := s.readDeliveries(`key = ?`, key)
	if !read && !onlyHere {
		return delivery, false
	}
	if len(stored) > 0 {
		delivery = stored[0]
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.reserved[key] {
		return history.Delivery{}, false
	}
	s.reserved[key] = true
	return unsaved.delivery(key, delivery), true
}

// Report stores the news of a reserved record, with reason as the code of its
// Reason. It does not wait for the disk.
func (s *History) Report(delivery history.Delivery, reason words.Message) {
	stored := report{Delivery: delivery}
	if reason.ID != "" {
		stored.reasonCode = toJSON(reason)
	}
	s.change(func() { s.unsaved.deliveries[delivery.Key] = stored })
}

// Release ends a reservation. Other windows get the record once its news is on the disk.
func (s *History) Release(key history.Key) {
	s.change(func() { delete(s.reserved, key) })
}

// NoteConfirming remembers that the server at address has answered OK.
func (s *History) NoteConfirming(address string) {
	s.change(func() { s.unsaved.confirming[address] = true })
}

// Confirming reports whether the server at address has ever answered OK.
func (s *History) Confirming(address string) bool {
	s.disk.Lock()
	defer s.disk.Unlock()
	known := s.catchUp().confirming[address]
	if !known {
		s.tryRead(func(db *sqlite.DB) error {
			return db.QueryRow(`SELECT EXISTS (SELECT 1 FROM confirming_servers WHERE address = ?)`, address).Scan(&known)
		})
	}
	return known
}

func (s *History) readDeliveries(condition string, args ...any) (deliveries []history.Delivery, read bool) {
	read = s.tryRead(func(db *sqlite.DB) error {
		deliveries = nil
		var d history.Delivery
		return eachRow(db, `SELECT key, server, done_line != 0, outbox.state, `+reasonColumn+`
			FROM outbox JOIN games ON number = game WHERE `+condition+` ORDER BY game`, args,
			[]any{&d.Key, &d.To.Server, &d.To.DoneLine, &d.State, &d.Reason},
			func() {
				d.Reason = reasonInWords(d.Reason)
				deliveries = append(deliveries, d)
			})
	})
	return deliveries, read
}

// reasonColumn is a reason's code or, in a row from schema version 1, its English.
const reasonColumn = `iif(reason_code = '', reason, reason_code)`

func reasonInWords(stored string) string {
	var code words.Message
	if !strings.HasPrefix(stored, "{") || json.Unmarshal([]byte(stored), &code) != nil {
		return stored
	}
	return code.String()
}
