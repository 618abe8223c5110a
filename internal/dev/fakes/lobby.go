package fakes

import (
	"fmt"
	"slices"

	"pig/internal/host/room"
)

// Lobby is hosting that only notes what it is asked to do.
type Lobby struct {
	Pages      []string
	Hosted     []room.HostedGame
	Taught     []room.HostedClass
	StartFault error
	Log        []string
	Reads      int
}

func (l *Lobby) note(call string) error {
	l.Log = append(l.Log, call)
	return nil
}

// Start fails with StartFault, if there is one.
func (l *Lobby) Start() (room.Invitation, error) {
	_ = l.note("start")
	return l.Invitation(), l.StartFault
}

// Invitation has the Pages.
func (l *Lobby) Invitation() room.Invitation {
	return room.Invitation{Pages: l.Pages, LocalPage: "http://localhost:8080", Records: []string{"192.0.2.7:4502"}}
}

// Games counts its calls in Reads.
func (l *Lobby) Games() []room.HostedGame {
	l.Reads++
	return l.Hosted
}

// Stop is noted.
func (l *Lobby) Stop() { _ = l.note("stop") }

// AllowClaims is noted.
func (l *Lobby) AllowClaims(allow bool) { _ = l.note(fmt.Sprint("claims ", allow)) }

// Remove is noted.
func (l *Lobby) Remove(removal room.Removal) error {
	kinds := [...]string{room.RemoveByName: "name ", room.RemoveByAddress: "address ", room.RemoveAll: "all"}
	return l.note("remove " + kinds[removal.Kind] + removal.Value)
}

// StartPrivate fails with StartFault, if there is one.
func (l *Lobby) StartPrivate() (string, error) {
	_ = l.note("start private")
	return "http://localhost:8080/?play=computer", l.StartFault
}

// Classes are the Taught.
func (l *Lobby) Classes() ([]room.HostedClass, error) { return l.Taught, nil }

// TeacherPage has the code in it.
func (l *Lobby) TeacherPage(id string) (string, error) {
	return "http://localhost:8080/class/" + id + "#key=KEY", nil
}

// Delete is noted, and takes a class out of the Taught.
func (l *Lobby) Delete(code string) (string, error) {
	l.Taught = slices.DeleteFunc(slices.Clone(l.Taught), func(c room.HostedClass) bool { return c.ID == code })
	return "", l.note("delete " + code)
}
