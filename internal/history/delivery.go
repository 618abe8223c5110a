package history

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
	Key   Key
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
