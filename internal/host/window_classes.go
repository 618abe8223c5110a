package host

import (
	"errors"
	"path/filepath"

	"pig/controller"
	"pig/internal/host/class"
	"pig/internal/host/web"
)

func (h *hosting) Classes() (classes []controller.HostedClass, err error) {
	err = h.whileOn(func() error {
		all, err := h.host.site.school.List()
		for _, c := range all {
			classes = append(classes, controller.HostedClass{ID: c.ID, Day: c.Day, Pupils: c.Pupils, Ended: c.Ended})
		}
		return err
	})
	return classes, err
}

func (h *hosting) TeacherPage(id string) (page string, err error) {
	err = h.whileOn(func() error {
		c, err := h.host.site.school.Find(id)
		if err == nil {
			page = h.host.Invitation().LocalPage + web.TeacherLink(c.TeacherTicket())
		}
		return err
	})
	return page, err
}

func (h *hosting) Delete(code string) (kept string, err error) {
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
