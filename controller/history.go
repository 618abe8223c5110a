package controller

import "pig/internal/history"

// History is looking back at the games played, and seeing to their records.
type History struct {
	*shared
	play        *Play
	preferences *Preferences
	watchers    watchers[history.Delivery]
}

// Read lists the games in the background, the newest first, and then calls done.
// Thousands take a moment, so a long list's first rows go to preview meanwhile.
func (h *History) Read(preview func([]history.Summary), done func([]history.Summary, error)) {
	const previewed = 100
	h.background(func() func() {
		if latest, _ := h.services.History.Latest(previewed); len(latest) > previewed/2 { // any error comes again below
			h.services.Clock.Post(func() { preview(latest) })
		}
		games, err := h.services.History.Overview()
		return func() { done(games, err) }
	})
}

// Review loads a game from History in the background, and then calls done.
// The review of an unfinished game is help, whenever that game goes on.
func (h *History) Review(key history.Key, done func(history.Game, error)) {
	h.background(func() func() {
		game, err := h.services.History.Game(key)
		return func() {
			if err == nil && game.OpenSeed() == "" && !game.Helped {
				h.play.markReviewed(key)
			}
			done(game, err)
		}
	})
}

// Retry tries a record again now.
func (h *History) Retry(key history.Key) { h.services.Outbox.Retry(key) }

// CanSend reports whether a finished game could go to the chosen server, and has not been sent there.
func (h *History) CanSend(game history.Game, delivery history.Delivery) bool {
	to := h.preferences.current.Destination
	return to.Server != "" && game.IsForServer() && game.OpenSeed() != "" && delivery.To.Server != to.Server
}

// Send takes up what CanSend offers.
func (h *History) Send(key history.Key) {
	h.services.Outbox.Send(key, h.preferences.current.Destination)
}

// RedirectWaiting sends every waiting record to the server that is chosen now.
func (h *History) RedirectWaiting() { h.services.Outbox.Redirect(h.preferences.current.Destination) }

// RetryWaiting tries every waiting record among games again now.
func (h *History) RetryWaiting(games []history.Summary) {
	for _, game := range games {
		if game.Delivery.State == history.Waiting {
			h.Retry(game.Key)
		}
	}
}

// Misdirected reports whether a record waits for a server that is no longer the chosen one.
func (h *History) Misdirected(delivery history.Delivery) bool {
	return delivery.State == history.Waiting && delivery.To != h.preferences.current.Destination
}

// WatchDeliveries has changed called with the news of any record, until stop is called.
func (h *History) WatchDeliveries(changed func(history.Delivery)) (stop func()) {
	return h.watchers.add(changed)
}
