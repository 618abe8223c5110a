package fakes

import (
	"fmt"
	"slices"

	"pig/controller"
)

// Lobby is hosting that only notes what it is asked to do.
type Lobby struct {
	Pages      []string
	Hosted     []controller.HostedGame
	Taught     []controller.HostedClass
	StartFault error
	Log        []string
	Reads      int
}

func (l *Lobby) note(call string) error {
	l.Log = append(l.Log, call)
	return nil
}

// Start fails with StartFault, if there is one.
func (l *Lobby) Start() (controller.Invitation, error) {
	_ = l.note("start")
	return l.Invitation(), l.StartFault
}

// Invitation has the Pages.
func (l *Lobby) Invitation() controller.Invitation {
	return controller.Invitation{Pages: l.Pages, LocalPage: "http://localhost:8080", Records: []string{"192.0.2.7:4502"}}
}

// Games counts its calls in Reads.
func (l *Lobby) Games() []controller.HostedGame {
	l.Reads++
	return l.Hosted
}

// Stop is noted.
func (l *Lobby) Stop() { _ = l.note("stop") }

// AllowClaims is noted.
func (l *Lobby) AllowClaims(allow bool) { _ = l.note(fmt.Sprint("claims ", allow)) }

// Remove is noted.
func (l *Lobby) Remove(id string) error { return l.note("remove " + id) }

// RemoveByName is noted.
func (l *Lobby) RemoveByName(name string) error { return l.note("remove name " + name) }

// RemoveByAddress is noted.
func (l *Lobby) RemoveByAddress(address string) error { return l.note("remove address " + address) }

// RemoveAll is noted.
func (l *Lobby) RemoveAll() error { return l.note("remove all") }

// StartPrivate fails with StartFault, if there is one.
func (l *Lobby) StartPrivate() (string, error) {
	_ = l.note("start private")
	return "http://localhost:8080/?play=computer", l.StartFault
}

// Classes are the Taught.
func (l *Lobby) Classes() ([]controller.HostedClass, error) { return l.Taught, nil }

// TeacherPage has the code in it.
func (l *Lobby) TeacherPage(id string) (string, error) {
	return "http://localhost:8080/class/" + id + "#key=KEY", nil
}

// Delete is noted, and takes a class out of the Taught.
func (l *Lobby) Delete(code string) (string, error) {
	l.Taught = slices.DeleteFunc(slices.Clone(l.Taught), func(c controller.HostedClass) bool { return c.ID == code })
	return "", l.note("delete " + code)
}
