package web

import (
	"maps"
	"net/http"
	"slices"
	"strings"
)

// handler answers a request, or returns why it does not.
type handler func(http.ResponseWriter, *http.Request) error

// methods are one path's handlers. The mux could pick among them, but would refuse in plain text.
type methods map[string]handler

func get(h handler) methods  { return methods{http.MethodGet: h} }
func post(h handler) methods { return methods{http.MethodPost: h} }

func (s *Server) routes() http.Handler {
	mux := http.NewServeMux()
	for path, methods := range map[string]methods{
		"/api/lobby":              get(s.describeLobby),
		"/api/qr":                 get(drawQR),
		"/api/games":              {http.MethodGet: s.list, http.MethodPost: s.create},
		"/api/games/{id}":         {http.MethodGet: s.look, http.MethodDelete: s.remove},
		"/api/games/{id}/join":    post(s.join),
		"/api/games/{id}/roll":    post(s.move(s.lobby.Roll)),
		"/api/games/{id}/hold":    post(s.move(s.lobby.Hold)),
		"/api/games/{id}/resign":  post(s.act(s.lobby.Resign)),
		"/api/games/{id}/claim":   post(s.act(s.lobby.Claim)),
		"/api/games/{id}/rematch": post(s.act(s.lobby.Rematch)),
		"/api/games/{id}/cancel":  post(s.cancel),
		"/api/games/{id}/events":  get(s.events),
		"/api/games/{id}/turns":   get(s.turns),
		"/api/games/{id}/record":  get(s.record),
		"/api/games/{id}/review":  get(s.review),
	} {
		mux.Handle(path, s.api(methods.serve))
	}
	mux.Handle("/api/", s.api(func(http.ResponseWriter, *http.Request) error {
		return fail(http.StatusNotFound, "There is no such route. GET /api/games lists the games.")
	}))
	addPage(mux)
	return withSafeHeaders(mux)
}

func (m methods) serve(w http.ResponseWriter, r *http.Request) error {
	method := r.Method
	if method == http.MethodHead {
		method = http.MethodGet
	}
	if h := m[method]; h != nil {
		return h(w, r)
	}
	allowed := slices.Sorted(maps.Keys(m))
	w.Header().Set("Allow", strings.Join(allowed, ", "))
	return fail(http.StatusMethodNotAllowed, "This route takes %s.", strings.Join(allowed, " or "))
}

// api puts a handler behind the guards, and answers for it when it fails.
func (s *Server) api(h handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-store")
		err := s.admit(w, r)
		if err == nil {
			err = h(w, r)
		}
		if err == nil {
			return
		}
		failure := failureOf(err)
		if failure.overLimit {
			s.config.Refused(addressOf(r), failure.Message)
		}
		failure.write(w)
	})
}
