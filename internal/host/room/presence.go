package room

import "time"

// RequestGrace is how long someone counts as here after a request. It is enough for a program that asks now and then.
const RequestGrace = 15 * time.Second

// Presence is what is known of whether one person is here.
type Presence struct {
	// Since is when the present visit began. It is zero until the person first shows their token.
	Since time.Time

	watched  bool
	lastSeen time.Time
	grace    time.Duration
}

// expected is someone who has not been seen yet, and gets one grace period in which to come.
func expected(now time.Time) Presence { return Presence{lastSeen: now, grace: RequestGrace} }

// LastSeen is now for someone who is watching.
func (p Presence) LastSeen(now time.Time) time.Time {
	if p.watched {
		return now
	}
	return p.lastSeen
}

// Away reports whether the person is not watching, and their grace period has run out.
func (p Presence) Away(now time.Time) bool { return !p.watched && now.Sub(p.lastSeen) >= p.grace }

// Here reports whether the person has come, and is not away.
func (p Presence) Here(now time.Time) bool { return !p.Since.IsZero() && !p.Away(now) }

// SeenSince reports whether the person has shown their token at or after a time.
func (p Presence) SeenSince(moment time.Time) bool {
	return p.watched || !p.Since.IsZero() && !p.lastSeen.Before(moment)
}

func (p *Presence) mark(now time.Time, grace time.Duration) {
	if !p.Here(now) {
		p.Since = now
	}
	p.lastSeen, p.grace = now, grace
}
