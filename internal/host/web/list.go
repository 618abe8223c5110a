package web

import (
	"cmp"
	"net/http"
	"net/url"
	"strconv"

	"pig/internal/host/lobby"
	"pig/internal/words"
)

const (
	defaultPageSize = 50
	maxPageSize     = 200
)

type listJSON struct {
	Games  []listedJSON `json:"games"`
	Total  int          `json:"total"`
	Counts countsJSON   `json:"counts"`
	Next   *string      `json:"next"`
}

type listedJSON struct {
	summaryJSON
	Address string `json:"address,omitempty"` // for the host only
}

type countsJSON struct {
	Waiting int `json:"waiting"`
	Playing int `json:"playing"`
	Absent  int `json:"absent"`
}

func (s *Server) list(w http.ResponseWriter, r *http.Request) error {
	query, err := listQuery(r.URL.Query())
	if err != nil {
		return err
	}
	page, err := s.lobby.List(query)
	if err != nil {
		return err
	}
	list := listJSON{
		Games: make([]listedJSON, len(page.Games)), Total: page.Total, Next: orNull(page.Next),
		Counts: countsJSON{Waiting: page.Waiting, Playing: page.Playing, Absent: page.Unattended},
	}
	forHost := s.fromHost(r)
	for i, state := range page.Games {
		list.Games[i].summaryJSON = summaryToJSON(state)
		if forHost {
			list.Games[i].Address = state.Address()
		}
	}
	return reply(w, http.StatusOK, list)
}

func listQuery(values url.Values) (lobby.Query, error) {
	limit, err := strconv.Atoi(cmp.Or(values.Get("limit"), strconv.Itoa(defaultPageSize)))
	if err != nil || limit < 1 {
		return lobby.Query{}, fail(http.StatusBadRequest, "refusal.bad_limit", words.With{"most": maxPageSize})
	}
	for _, choice := range [][3]string{
		{"status", "waiting", "playing"}, {"order", "oldest", "newest"}, {"rules", "classic", "all"}, {"finished", "true", "false"},
	} {
		if value := values.Get(choice[0]); value != "" && value != choice[1] && value != choice[2] {
			return lobby.Query{}, fail(http.StatusBadRequest, "refusal.bad_choice", words.With{"key": choice[0], "first": choice[1], "second": choice[2]})
		}
	}
	return lobby.Query{
		Status:      lobby.Status(values.Get("status")),
		AllRules:    values.Get("rules") == "all",
		NewestFirst: values.Get("order") == "newest",
		Finished:    values.Get("finished") == "true",
		After:       values.Get("after"),
		Limit:       min(limit, maxPageSize),
	}, nil
}
