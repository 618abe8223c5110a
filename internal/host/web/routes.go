package web

import (
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"

	"pig/internal/words"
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
		"/api/lobby":                       get(s.describeLobby),
		"/api/words":                       get(listWords),
		"/api/rules":                       post(describeRules),
		"/api/what-if":                     post(s.whatIf),
		"/api/find":                        get(s.find),
		"/api/qr":                          get(drawQR),
		"/api/games":                       {http.MethodGet: s.list, http.MethodPost: s.create, http.MethodDelete: s.forHost(s.removeAll)},
		"/api/games/{id}":                  {http.MethodGet: s.look, http.MethodDelete: s.forHost(s.remove)},
		"/api/games/{id}/join":             post(s.join),
		"/api/games/{id}/start":            post(s.start),
		"/api/games/{id}/head-starts":      post(s.setHeadStarts),
		"/api/games/{id}/hint":             post(s.hint),
		"/api/games/{id}/leave":            post(s.act(s.lobby.Leave)),
		"/api/games/{id}/roll":             post(s.move(s.lobby.Roll)),
		"/api/games/{id}/hold":             post(s.move(s.lobby.Hold)),
		"/api/games/{id}/resign":           post(s.act(s.lobby.Resign)),
		"/api/games/{id}/claim":            post(s.act(s.lobby.Claim)),
		"/api/games/{id}/rematch":          post(s.act(s.lobby.Rematch)),
		"/api/games/{id}/rematch/withdraw": post(s.act(s.lobby.WithdrawRematch)),
		"/api/games/{id}/rematch/decline":  post(s.act(s.lobby.DeclineRematch)),
		"/api/games/{id}/cancel":           post(s.cancel),
		"/api/games/{id}/events":           get(s.events),
		"/api/games/{id}/turns":            get(s.turns),
		"/api/games/{id}/record":           get(s.record),
		"/api/games/{id}/review":           get(s.review),
		ownRoutes + "games":                post(s.listOwnGames),
		ownRoutes + "ending":               post(s.ownEnding),
		ownRoutes + "lessons":              post(listLessons),
		ownRoutes + "quiz":                 post(s.startQuiz),
		ownRoutes + "answer":               post(s.answerQuiz),
	} {
		mux.Handle(path, s.api(methods.serve))
	}
	for path, methods := range s.classRoutes() {
		mux.Handle(path, s.api(methods.serve))
	}
	mux.Handle("/api/", s.api(func(http.ResponseWriter, *http.Request) error {
		return fail(http.StatusNotFound, "refusal.no_route")
	}))
	addPage(mux)
	return s.recoverPanics(withSafeHeaders(s.checkHostName(s.followLinks(mux))))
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
	return fail(http.StatusMethodNotAllowed, "refusal.bad_method", words.With{"methods": strings.Join(allowed, ", ")})
}

// api puts a handler behind the guards, and answers for it when it fails.
func (s *Server) api(h handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-store")
		err := s.checkRequest(w, r)
		if err == nil {
			err = h(w, r)
		}
		if err != nil {
			s.answerFailure(w, r, err)
		}
	})
}

// answerFailure tells the client, and the host too of a limit or a fault.
func (s *Server) answerFailure(w http.ResponseWriter, r *http.Request, err error) {
	failure := failureOf(err)
	if failure.overLimit {
		s.config.Refused(addressOf(r), failure.Error())
	} else if failure.status == http.StatusInternalServerError {
		s.config.Report(fmt.Errorf("%s %.100s: %w", r.Method, r.URL.Path, err))
	}
	failure.write(w)
}
