package web

import (
	"encoding/json"
	"hash/maphash"
	"net/http"
	"slices"
	"sync/atomic"

	"pig/internal/host/lobby"
)

// stateTexts remembers the JSON of the latest states, since each goes out at
// least three times: to both sockets, and in the reply.
type stateTexts [256]atomic.Pointer[stateText]

type stateText struct {
	state *lobby.State
	text  []byte
}

var slotSeed = maphash.MakeSeed()

// stateText gives text that is shared, and only to be read.
func (s *Server) stateText(state *lobby.State) ([]byte, error) {
	if slices.ContainsFunc(state.Claims[:], lobby.Countdown.Running) { // its text changes each second
		return json.Marshal(stateToJSON(state, s.lobby.Now()))
	}
	slot := &s.texts[maphash.Comparable(slotSeed, state)%uint64(len(s.texts))]
	if known := slot.Load(); known != nil && known.state == state {
		return known.text, nil
	}
	text, err := json.Marshal(stateToJSON(state, s.lobby.Now()))
	if err == nil {
		slot.Store(&stateText{state, text})
	}
	return text, err
}

func (s *Server) replyState(w http.ResponseWriter, state *lobby.State) error {
	text, err := s.stateText(state)
	if err == nil {
		replyText(w, http.StatusOK, text)
	}
	return err
}
