package web

import (
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"time"

	"pig/internal/host/lobby"
	"pig/internal/words"
)

type goneJSON struct {
	ID      string `json:"id"`
	Removed bool   `json:"removed"`
}

func (s *Server) fromHost(r *http.Request) bool { return tokenOf(r).Matches(s.config.HostKey.Hash()) }

func (s *Server) forHost(h handler) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		if !s.fromHost(r) {
			return fail(http.StatusForbidden, "refusal.host_only")
		}
		return h(w, r)
	}
}

func (s *Server) remove(w http.ResponseWriter, r *http.Request) error {
	id := strings.ToUpper(r.PathValue("id"))
	if err := s.lobby.Remove(id); err != nil {
		return err
	}
	return reply(w, http.StatusOK, goneJSON{ID: id, Removed: true})
}

func (s *Server) removeAll(w http.ResponseWriter, r *http.Request) error {
	removed, err := s.removeSelected(r.URL.Query())
	if err != nil {
		return err
	}
	return reply(w, http.StatusOK, map[string]int{"removed": removed})
}

func (s *Server) removeSelected(query url.Values) (int, error) {
	if day, err := time.ParseInLocation(time.DateOnly, query.Get("before"), time.Local); err == nil && len(query) == 1 {
		return s.lobby.RemoveExpired(day)
	}
	selected, err := selection(query)
	if err != nil {
		return 0, err
	}
	return s.lobby.RemoveAll(selected)
}

// selection needs exactly one query parameter, so that a typo never removes more than was meant.
func selection(query url.Values) (lobby.Selection, error) {
	switch {
	case len(query) != 1:
	case query.Get("all") == "true":
		return lobby.Everything, nil
	case query.Get("name") != "":
		return lobby.Named(query.Get("name")), nil
	case query.Has("address"):
		ip, err := netip.ParseAddr(query.Get("address"))
		if err != nil {
			return nil, fail(http.StatusBadRequest, "refusal.bad_address", words.With{"address": query.Get("address")})
		}
		return lobby.From(ip.Unmap().String()), nil
	}
	return nil, fail(http.StatusBadRequest, "refusal.bad_selection")
}
