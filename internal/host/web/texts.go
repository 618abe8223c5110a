package web

import (
	"encoding/json"
	"hash/maphash"
	"net/http"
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

// of gives text that is shared, and only to be read.
func (t *stateTexts) of(state *lobby.State) ([]byte, error) {
	slot := &t[maphash.Comparable(slotSeed, state)%uint64(len(t))]
	if known := slot.Load(); known != nil && known.state == state {
		return known.text, nil
	}
	text, err := json.Marshal(stateToJSON(state))
	if err == nil {
		slot.Store(&stateText{state, text})
	}
	return text, err
}

func (s *Server) replyState(w http.ResponseWriter, state *lobby.State) error {
	text, err := s.texts.of(state)
	if err == nil {
		replyText(w, http.StatusOK, text)
	}
	return err
}
