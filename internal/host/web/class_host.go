package web

import (
	"net/http"
	"strings"
	"time"

	"pig/internal/host/class"
)

// ListedClass is a class in the host's list.
type ListedClass struct {
	ID         string `json:"id"`
	Day        string `json:"day"`
	Changed    string `json:"changed"`
	Pupils     int    `json:"pupils"`
	Activities int    `json:"activities"`
	Ended      bool   `json:"ended"`
	Address    string `json:"address"`
}

func (s *Server) listClasses(w http.ResponseWriter, _ *http.Request) error {
	all, err := s.config.School.List()
	if err != nil {
		return err
	}
	listed := make([]ListedClass, len(all))
	for i, c := range all {
		listed[i] = ListedClass{c.ID, c.Day.Format(time.DateOnly), c.Changed.Format(time.DateOnly), c.Pupils, c.Activities, c.Ended, c.Address}
	}
	return reply(w, http.StatusOK, map[string][]ListedClass{"classes": listed})
}

func giveTeacherToken(w http.ResponseWriter, _ *http.Request, c *class.Class) error {
	return reply(w, http.StatusOK, c.TeacherTicket())
}

// TeacherLink is the address, within the lobby, that opens a class as its teacher. A browser sends no fragment.
func TeacherLink(ticket class.Ticket) string {
	return teacherPath + ticket.ID + "#key=" + string(ticket.Token)
}

// deleteClass is for the host or the teacher.
func (s *Server) deleteClass(w http.ResponseWriter, r *http.Request) error {
	id, kept, err := s.deleteAsAllowed(r)
	if err != nil {
		return err
	}
	return reply(w, http.StatusOK, struct {
		goneJSON
		Kept *string `json:"kept"`
	}{goneJSON{ID: id, Removed: true}, orNull(kept)})
}

func (s *Server) deleteAsAllowed(r *http.Request) (id, kept string, err error) {
	id = strings.ToUpper(r.PathValue("id"))
	if s.fromHost(r) {
		kept, err = s.config.School.Delete(id)
		return id, kept, err
	}
	c, err := s.config.School.Find(id)
	if err != nil {
		return "", "", err
	}
	teacher, err := c.AsTeacher(tokenOf(r))
	if err == nil {
		kept, err = teacher.Delete()
	}
	return c.ID(), kept, err
}
