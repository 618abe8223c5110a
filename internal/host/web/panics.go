package web

import (
	"fmt"
	"net/http"
	"path"
	"runtime"
	"strings"
)

// recoverPanics turns a handler's panic into a 500 and a line for the host.
func (s *Server) recoverPanics(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		defer func() {
			if value := recover(); value != nil {
				s.answerFailure(w, r, panicError(value))
			}
		}()
		next.ServeHTTP(w, r)
	})
}

// panicError is called while recovering. It names the innermost calls in one line, since each log entry is one line.
func panicError(value any) error {
	const recovering, shown = 3, 5 // runtime.Callers, this function and its caller are left out
	callers := make([]uintptr, 16)
	frames := runtime.CallersFrames(callers[:runtime.Callers(recovering, callers)])
	var places []string
	for more := true; more && len(places) < shown; {
		var frame runtime.Frame
		frame, more = frames.Next()
		if !strings.HasPrefix(frame.Function, "runtime.") {
			places = append(places, fmt.Sprintf("%s:%d", path.Base(frame.File), frame.Line))
		}
	}
	return fmt.Errorf("panic: %v (at %s)", value, strings.Join(places, " < "))
}
