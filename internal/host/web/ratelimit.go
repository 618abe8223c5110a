package web

import (
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// rateLimiter is a token bucket for each address that has been active lately.
type rateLimiter struct {
	perSecond int

	mu      sync.Mutex
	buckets map[string]*rate.Limiter
	swept   time.Time
}

func newRateLimiter(perSecond int) *rateLimiter {
	return &rateLimiter{perSecond: perSecond, buckets: map[string]*rate.Limiter{}}
}

func (r *rateLimiter) allow(address string, now time.Time) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	if now.Sub(r.swept) > time.Minute {
		r.swept = now
		for idle, bucket := range r.buckets {
			if bucket.TokensAt(now) >= float64(bucket.Burst()) {
				delete(r.buckets, idle) // a full bucket is as good as none
			}
		}
	}
	bucket := r.buckets[address]
	if bucket == nil {
		bucket = rate.NewLimiter(rate.Limit(r.perSecond), 2*r.perSecond)
		r.buckets[address] = bucket
	}
	return bucket.AllowN(now, 1)
}
