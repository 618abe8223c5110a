package web

import (
	"errors"
	"net/http"
	"strconv"

	"pig/internal/host/class"
	"pig/internal/host/room"
	"pig/internal/words"
)

// failureError is a refusal with its HTTP status.
type failureError struct {
	words.Message
	status     int
	retryAfter int // seconds, or 0 if waiting will not help
	overLimit  bool
	spot       *int // the character of a rule that is at fault
}

// failureJSON gives a refusal both in words and as a code.
type failureJSON struct {
	Error  string     `json:"error"`
	Code   string     `json:"code"`
	Values words.With `json:"values"`
	Spot   *int       `json:"spot,omitempty"`
}

func fail(status int, id string, with ...words.With) *failureError {
	return &failureError{status: status, Message: words.New(id, with...)}
}

func (f *failureError) retryIn(seconds int) *failureError {
	f.retryAfter = seconds
	return f
}

var statuses = map[room.Kind]int{
	room.Invalid:     http.StatusBadRequest,
	room.NotFound:    http.StatusNotFound,
	room.Forbidden:   http.StatusForbidden,
	room.Conflict:    http.StatusConflict,
	room.KeyReused:   http.StatusUnprocessableEntity,
	room.Full:        http.StatusServiceUnavailable,
	room.Unavailable: http.StatusServiceUnavailable,
}

// failureOf keeps the cause of an unforeseen error from the client, since it may name files.
func failureOf(err error) *failureError {
	if failure, ok := errors.AsType[*failureError](err); ok {
		return failure
	}
	refusal, ok := errors.AsType[*room.RefusalError](err)
	if !ok {
		return fail(http.StatusInternalServerError, "refusal.server_failed")
	}
	failure := &failureError{status: statuses[refusal.Kind], Message: refusal.Message, overLimit: refusal.Kind == room.Full}
	if failure.status == http.StatusServiceUnavailable {
		failure.retryAfter = 5
	}
	if ruleErr, ok := errors.AsType[*class.RuleError](err); ok {
		failure.spot = &ruleErr.Spot
	}
	return failure
}

func (f *failureError) toJSON() failureJSON {
	values := f.With
	if values == nil {
		values = words.With{} // {} and not null
	}
	return failureJSON{Error: words.English.Text(f.Message), Code: f.ID, Values: values, Spot: f.spot}
}

func (f *failureError) write(w http.ResponseWriter) {
	if f.retryAfter > 0 {
		w.Header().Set("Retry-After", strconv.Itoa(f.retryAfter))
	}
	_ = reply(w, f.status, f.toJSON()) // a message always encodes
}
