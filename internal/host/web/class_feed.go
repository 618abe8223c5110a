package web

import (
	"encoding/json"
	"net/http"
	"time"

	"pig/internal/host/class"
)

// restPerPupil spaces out the teacher's views, which list the whole class and change with every hold.
const restPerPupil = 50 * time.Microsecond

// classFeed gives one visitor's latest view whenever it has changed.
type classFeed struct {
	*class.Watcher
	restsTo time.Time
}

func (s *Server) classEvents(w http.ResponseWriter, r *http.Request, c *class.Class) error {
	return s.openSocket(w, r, &classFeed{Watcher: c.Watch()})
}

func (f *classFeed) next() ([]byte, error) {
	if len(f.Updates()) == 0 {
		return nil, nil
	}
	time.Sleep(time.Until(f.restsTo))
	<-f.Updates()
	view, err := f.View()
	if err != nil {
		return nil, err
	}
	f.restsTo = time.Now().Add(time.Duration(len(view.Pupils)) * restPerPupil)
	return json.Marshal(view)
}
