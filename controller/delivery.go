package controller

// Destination is where the record of a finished game goes.
type Destination struct {
	// Server is HOST[:PORT], or empty for the Pig server inside the game,
	// whose port changes with each launch.
	Server string
	// DoneLine closes the record with DONE.
	DoneLine bool
}

// DeliveryState is what has become of a record.
type DeliveryState string

// The states of a delivery.
const (
	NotSent     DeliveryState = ""            // the record is not one for a server
	Waiting     DeliveryState = "waiting"     // being sent, or to be tried again
	Sent        DeliveryState = "sent"        // the server has it
	Unconfirmed DeliveryState = "unconfirmed" // written whole, to a server that said nothing
	Refused     DeliveryState = "refused"     // the server answered ERROR
)

// Delivery is the latest news of one record.
type Delivery struct {
	Key   GameKey
	To    Destination
	State DeliveryState
	// Reason is why it waits or was refused, in plain words; empty until a try has failed.
	Reason string
}

// Troubled reports whether the delivery needs the player's attention.
func (d Delivery) Troubled() bool {
	return d.State == Refused || (d.State == Waiting && d.Reason != "")
}

// CanRetry reports whether another try could change anything.
func (d Delivery) CanRetry() bool { return d.Troubled() || d.State == Unconfirmed }

// Outbox sends the records that Saver.Finish queued. No call blocks.
type Outbox interface {
	// Watch has changed called, on any goroutine, whenever a delivery changes.
	Watch(changed func(Delivery))
	// Retry tries a waiting, refused or unconfirmed record again now.
	Retry(key GameKey)
	// Redirect sends every waiting record to another server instead.
	Redirect(to Destination)
}

// Retry tries a record again now.
func (c *Controller) Retry(key GameKey) { c.services.Outbox.Retry(key) }

// RedirectWaiting sends every waiting record to the server that is chosen now.
func (c *Controller) RedirectWaiting() { c.services.Outbox.Redirect(c.settings.Destination) }

// RetryWaiting tries every waiting record among games again now.
func (c *Controller) RetryWaiting(games []GameSummary) {
	for _, game := range games {
		if game.Delivery.State == Waiting {
			c.Retry(game.Key)
		}
	}
}

// Misdirected reports whether a record waits for a server that is no longer the chosen one.
func (c *Controller) Misdirected(delivery Delivery) bool {
	return delivery.State == Waiting && delivery.To != c.settings.Destination
}

// WatchDeliveries has changed called with the news of any record, until stop is called.
func (c *Controller) WatchDeliveries(changed func(Delivery)) (stop func()) {
	return c.deliveryWatchers.add(changed)
}

func (c *Controller) onDelivery(delivery Delivery) {
	if delivery.Key == c.saved.Key {
		c.delivery = delivery
	}
	c.view.ShowDelivery(delivery)
	c.deliveryWatchers.publish(delivery)
}

// SentName is the name that goes with a record, and empty for none.
func (s Settings) SentName() string {
	if !s.SendName {
		return ""
	}
	return cleanName(s.Names[0])
}

func (c *Controller) tellOutboxTheName() {
	if outbox, ok := c.services.Outbox.(interface{ SendName(name string) }); ok {
		outbox.SendName(c.settings.SentName())
	}
}
