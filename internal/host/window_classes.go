package host

import (
	"errors"
	"path/filepath"

	"pig/internal/host/class"
	"pig/internal/host/room"
	"pig/internal/host/web"
)

// Classes are all that are stored.
func (h *Window) Classes() (classes []room.HostedClass, err error) {
	err = h.whileOn(func() error {
		all, err := h.host.site.school.List()
		for _, c := range all {
			classes = append(classes, room.HostedClass{ID: c.ID, Day: c.Day, Pupils: c.Pupils, Ended: c.Ended})
		}
		return err
	})
	return classes, err
}

// TeacherPage is the link that opens a class as its teacher.
func (h *Window) TeacherPage(id string) (page string, err error) {
	err = h.whileOn(func() error {
		c, err := h.host.site.school.Find(id)
		if err == nil {
			page = h.host.Invitation().LocalPage + web.TeacherLink(c.TeacherTicket())
		}
		return err
	})
	return page, err
}

// Delete deletes a class or a game for good. kept is the folder of any results that someone had edited, which stay.
func (h *Window) Delete(code string) (kept string, err error) {
	err = h.whileOn(func() error {
		folder, err := h.host.site.school.Delete(code)
		if errors.Is(err, class.ErrUnknown) {
			return h.host.site.lobby.Remove(code)
		}
		if folder != "" {
			kept = filepath.Join(h.options.DataDir, folder)
		}
		return err
	})
	return kept, err
}
