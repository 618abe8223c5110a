package web

import (
	"encoding/json"
	"net/http"
	"time"

	"pig/internal/host/class"
)

// delayPerPupil spaces out the teacher's views, which list the whole class and change with every hold.
const delayPerPupil = 50 * time.Microsecond

// classFeed gives one visitor's latest view whenever it has changed.
type classFeed struct {
	*class.Watcher
	notBefore time.Time
}

func (s *Server) classEvents(w http.ResponseWriter, r *http.Request, c *class.Class) error {
	return s.openSocket(w, r, &classFeed{Watcher: c.Watch()})
}

func (f *classFeed) next() ([]byte, error) {
	if len(f.Updates()) == 0 {
		return nil, nil
	}
	time.Sleep(time.Until(f.notBefore))
	<-f.Updates()
	view, err := f.View()
	if err != nil {
		return nil, err
	}
	f.notBefore = time.Now().Add(time.Duration(len(view.Pupils)) * delayPerPupil)
	return json.Marshal(view)
}
