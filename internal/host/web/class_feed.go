package web

import (
	"encoding/json"
	"net/http"
	"sync/atomic"
	"time"

	"pig/internal/host/class"
)

// restPerPupil spaces out the teacher's views, which list the whole class and change with every hold.
const restPerPupil = 50 * time.Microsecond

// classFeed gives one visitor's latest view whenever it has changed.
type classFeed struct {
	*class.Watcher
	stale   atomic.Bool
	restsTo time.Time
}

func (s *Server) classEvents(w http.ResponseWriter, r *http.Request, c *class.Class) error {
	return s.openSocket(w, r, &classFeed{Watcher: c.Watch()})
}

func (f *classFeed) Notify(wake func()) {
	f.Watcher.Notify(func() {
		f.stale.Store(true)
		wake()
	})
}

func (f *classFeed) next() ([]byte, error) {
	if !f.stale.Load() {
		return nil, nil
	}
	time.Sleep(time.Until(f.restsTo))
	f.stale.Store(false)
	view, err := f.View()
	if err != nil {
		return nil, err
	}
	f.restsTo = time.Now().Add(time.Duration(len(view.Pupils)) * restPerPupil)
	return json.Marshal(view)
}
