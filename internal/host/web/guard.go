package web

import (
	"net"
	"net/http"
	"net/url"
	"strings"
	"time"

	"pig/internal/textfile"
	"pig/internal/words"
)

const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; media-src 'self'; " +
	"base-uri 'none'; form-action 'self'; frame-ancestors 'none'; require-trusted-types-for 'script'; connect-src 'self'"

// plainHost is a Host header that is safe to write into the policy.
var plainHost = textfile.Pattern(`^[A-Za-z0-9.-]+(:\d+)?$`)

func withSafeHeaders(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		policy := contentPolicy
		if hasSocket(r.URL.Path) && plainHost().MatchString(r.Host) {
			policy += " ws://" + r.Host // older Safari does not count a socket as 'self'
		}
		header := w.Header()
		header.Set("Content-Security-Policy", policy)
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Referrer-Policy", "same-origin")
		header.Set("Cross-Origin-Resource-Policy", "same-origin")
		next.ServeHTTP(w, r)
	})
}

func hasSocket(page string) bool {
	return strings.HasPrefix(page, gamePath) || strings.HasPrefix(page, pupilPath) || strings.HasPrefix(page, teacherPath)
}

// checkRequest refuses what comes too fast, is too large, or comes from another site's page.
func (s *Server) checkRequest(w http.ResponseWriter, r *http.Request) error {
	rates := s.requestLimiter
	if r.Pattern == holdRoute {
		rates = s.holdLimiter
	}
	if !rates.allow(addressOf(r), time.Now()) {
		failure := fail(http.StatusTooManyRequests, "refusal.too_fast", words.With{"most": s.config.Limits.Rate})
		failure.overLimit = true
		return failure.retryIn(1)
	}
	reads := r.Method == http.MethodGet || r.Method == http.MethodHead
	if (!reads || wantsSocket(r)) && crossOrigin(r) {
		return fail(http.StatusForbidden, "refusal.other_site")
	}
	limit := int64(s.config.Limits.Body)
	if strings.HasPrefix(r.Pattern, ownRoutes) {
		limit = max(limit, maxOwnBody)
	}
	if r.ContentLength > limit {
		return tooLarge(limit)
	}
	if !reads {
		r.Body = http.MaxBytesReader(w, r.Body, limit)
	}
	return nil
}

func tooLarge(limit int64) error {
	return fail(http.StatusRequestEntityTooLarge, "refusal.body_too_large", words.With{"most": int(limit)})
}

// crossOrigin reports whether a browser sent this for a page that is not ours.
// Programs send neither header. http.CrossOriginProtection would let every
// socket by, since a socket starts as a GET.
func crossOrigin(r *http.Request) bool {
	if site := r.Header.Get("Sec-Fetch-Site"); site != "" && site != "same-origin" && site != "none" {
		return true
	}
	origin := r.Header.Get("Origin")
	if origin == "" {
		return false
	}
	parsed, err := url.Parse(origin)
	return err != nil || !strings.EqualFold(parsed.Host, r.Host)
}

// addressOf believes no forwarding header, since anyone can write one.
func addressOf(r *http.Request) string {
	host, _, _ := net.SplitHostPort(r.RemoteAddr) // net/http always gives a port
	return host
}
