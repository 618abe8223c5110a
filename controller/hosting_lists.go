package controller

import (
	"pig/internal/host/room"
	"pig/internal/words"
)

// Removals are the ways to be rid of a game: alone first, and then with any others like it.
func (h *Hosting) Removals(game room.HostedGame) []room.Removal {
	var wider []room.Removal
	for _, name := range game.Names() {
		wider = append(wider, room.Removal{Kind: room.RemoveByName, Value: name})
	}
	if game.Address != "" {
		wider = append(wider, room.Removal{Kind: room.RemoveByAddress, Value: game.Address})
	}
	offers := []room.Removal{{Kind: room.RemoveGame, Value: game.ID, Games: 1}}
	for _, removal := range append(wider, room.Removal{Kind: room.RemoveAll}) {
		for _, other := range h.state.Games {
			if removal.Covers(other) {
				removal.Games++
			}
		}
		if removal.Games > 1 {
			offers = append(offers, removal)
		}
	}
	return offers
}

// Remove carries out one of the Removals. The games end without a winner.
func (h *Hosting) Remove(removal room.Removal) {
	h.call(func(lobby Lobby) func() {
		err, show := lobby.Remove(removal), h.read(lobby)
		return func() {
			show()
			if err != nil {
				h.view.ShowNotice(words.Say("window.notice.not_removed", words.With{"cause": words.Cause(err), "count": removal.Games}))
			}
		}
	})
}

// ReadClasses lists the lobby's classes in the background, and then calls done.
func (h *Hosting) ReadClasses(done func([]room.HostedClass, error)) {
	h.call(func(lobby Lobby) func() {
		classes, err := lobby.Classes()
		return func() { done(classes, err) }
	})
}

// Teach opens a class in a browser as its teacher, or else calls failed.
func (h *Hosting) Teach(id string, failed func(error)) {
	h.call(func(lobby Lobby) func() {
		page, err := lobby.TeacherPage(id)
		if err != nil {
			return func() { failed(err) }
		}
		return func() { h.browse(page) }
	})
}

// Delete deletes a class or a game for good, and then calls done with what Lobby.Delete gave.
func (h *Hosting) Delete(code string, done func(kept string, err error)) {
	h.call(func(lobby Lobby) func() {
		kept, err := lobby.Delete(code)
		return func() { done(kept, err) }
	})
}
