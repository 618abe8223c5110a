package web

import (
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"pig/internal/words"
)

// localDomains are those that no outsider can point at this computer: reserved ones, and those of home routers.
var localDomains = []string{".localhost", ".local", ".home.arpa", ".internal", ".lan", ".home", ".localdomain", ".fritz.box"}

// checkHostName refuses a request for a name that is not ours. Otherwise another site could point
// its own name at this computer (DNS rebinding), and its pages would count as same-origin.
func (s *Server) checkHostName(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if s.answersTo(r.Host) {
			next.ServeHTTP(w, r)
		} else {
			s.refuseName(w, r)
		}
	})
}

func (s *Server) refuseName(w http.ResponseWriter, r *http.Request) {
	const longestName = 253
	name := HostName(r.Host)
	failure := fail(http.StatusMisdirectedRequest, "refusal.other_name", words.With{"name": name[:min(len(name), longestName)]})
	s.config.Refused(addressOf(r), failure.Error())
	if strings.HasPrefix(r.URL.Path, "/api/") {
		failure.write(w)
	} else {
		http.Error(w, languageOf(w, r).Text(failure.Message), failure.status)
	}
}

// HostName is HOST or HOST:PORT as names are compared.
func HostName(host string) string {
	return strings.TrimSuffix(strings.ToLower((&url.URL{Host: host}).Hostname()), ".")
}

func (s *Server) answersTo(host string) bool {
	name := HostName(host)
	_, notAnAddress := netip.ParseAddr(name)
	return notAnAddress == nil || !strings.Contains(name, ".") || slices.Contains(s.config.Names, name) ||
		slices.ContainsFunc(localDomains, func(domain string) bool { return strings.HasSuffix(name, domain) })
}
