package web

import (
	"errors"
	"fmt"
	"net/http"
	"strconv"

	"pig/internal/host/lobby"
)

// failureError is a refusal as it goes on the wire.
type failureError struct {
	Message    string `json:"error"`
	status     int
	retryAfter int // seconds, or 0 if waiting will not help
	overLimit  bool
}

func (f *failureError) Error() string { return f.Message }

func fail(status int, format string, args ...any) *failureError {
	return &failureError{status: status, Message: fmt.Sprintf(format, args...)}
}

func (f *failureError) retryIn(seconds int) *failureError {
	f.retryAfter = seconds
	return f
}

var statuses = map[lobby.Kind]int{
	lobby.Invalid:  http.StatusBadRequest,
	lobby.Unknown:  http.StatusNotFound,
	lobby.Stranger: http.StatusForbidden,
	lobby.Conflict: http.StatusConflict,
	lobby.Full:     http.StatusServiceUnavailable,
	lobby.Unsaved:  http.StatusServiceUnavailable,
}

func failureOf(err error) *failureError {
	if failure, ok := errors.AsType[*failureError](err); ok {
		return failure
	}
	refusal, ok := errors.AsType[*lobby.RefusalError](err)
	if !ok {
		return fail(http.StatusInternalServerError, "The server failed: %v.", err)
	}
	failure := &failureError{status: statuses[refusal.Kind], Message: refusal.Message, overLimit: refusal.Kind == lobby.Full}
	if failure.status == http.StatusServiceUnavailable {
		failure.retryAfter = 5
	}
	return failure
}

func (f *failureError) write(w http.ResponseWriter) {
	if f.retryAfter > 0 {
		w.Header().Set("Retry-After", strconv.Itoa(f.retryAfter))
	}
	_ = reply(w, f.status, f) // a string always encodes
}
