package outbox

import "pig/controller"

// news tells watchers of each change to a delivery. It keeps the latest for a
// late watcher, since the first tries begin before the window is there.
type news struct {
	latest   map[controller.GameKey]controller.Delivery
	watchers []func(controller.Delivery)
}

func (n *news) watch(notify func(controller.Delivery)) {
	n.watchers = append(n.watchers, notify)
	for _, delivery := range n.latest {
		notify(delivery)
	}
}

func (n *news) publish(delivery controller.Delivery) {
	if delivery.State == controller.NotSent || n.latest[delivery.Key] == delivery {
		return
	}
	if n.latest == nil {
		n.latest = map[controller.GameKey]controller.Delivery{}
	}
	n.latest[delivery.Key] = delivery
	for _, notify := range n.watchers {
		notify(delivery)
	}
}
