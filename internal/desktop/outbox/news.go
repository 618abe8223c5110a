package outbox

import "pig/internal/history"

// news tells watchers of each change to a delivery. It keeps the latest for a
// late watcher, since the first tries begin before the window is there.
type news struct {
	latest   map[history.Key]history.Delivery
	watchers []func(history.Delivery)
}

func (n *news) watch(notify func(history.Delivery)) {
	n.watchers = append(n.watchers, notify)
	for _, delivery := range n.latest {
		notify(delivery)
	}
}

func (n *news) publish(delivery history.Delivery) {
	if delivery.State == history.NotSent || n.latest[delivery.Key] == delivery {
		return
	}
	if n.latest == nil {
		n.latest = map[history.Key]history.Delivery{}
	}
	n.latest[delivery.Key] = delivery
	for _, notify := range n.watchers {
		notify(delivery)
	}
}
