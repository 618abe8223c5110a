package class

import (
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"time"

	"pig/internal/host/lobby"
)

// Storage keeps the classes across a restart. Calls come from many goroutines,
// never two at once for one class, and return once the change would survive a crash.
type Storage interface {
	// Load gives each class's events in order, by its code.
	Load() (map[string][]Stored, error)
	// Append stores all of the events or none, in place of any from the first one's number on.
	Append(id string, events []Stored) error
	Delete(id string) error
}

// Stored is an event as it is kept.
type Stored struct {
	// Number counts a class's events from 1.
	Number int64
	At     time.Time
	Kind   string
	JSON   string
}

// event is something that has happened to a class. Its exported fields are what is stored.
type event interface {
	// apply changes nothing if it fails.
	apply(*draft) error
}

// kinds name the events in storage, so they may only be added to.
var kinds = map[string]event{
	"opened": &opened{}, "door": &doorSet{}, "pause": &pauseSet{}, "stopped": &stopped{}, "ended": &ended{}, "filed": &filed{},
	"joined": &joined{}, "renamed": &renamed{}, "removed": &removed{},
	"shared": &sharedStarted{}, "countdown": &countdownStarted{}, "holds": &holdsSet{}, "thrown": &thrown{}, "held": &held{},
	"pairs": &pairsStarted{}, "paired": &paired{}, "decided": &decided{}, "scored": &scored{}, "reviewed": &reviewed{},
	"league": &leagueStarted{}, "handed_in": &handedIn{}, "ranked": &ranked{},
}

// passing is an event that is published and not stored, since a restart does without it.
type passing struct{ event }

func encode(e event, number int64, at time.Time) (Stored, error) {
	for kind, example := range kinds {
		if reflect.TypeOf(example) == reflect.TypeOf(e) {
			text, err := json.Marshal(e)
			return Stored{Number: number, At: at, Kind: kind, JSON: string(text)}, err
		}
	}
	return Stored{}, fmt.Errorf("a %T cannot be stored", e)
}

func (s Stored) decode() (event, error) {
	example := kinds[s.Kind]
	if example == nil {
		return nil, fmt.Errorf("there is no such kind as %q", s.Kind)
	}
	e := reflect.New(reflect.TypeOf(example).Elem()).Interface().(event)
	return e, json.Unmarshal([]byte(s.JSON), e)
}

// replay is the class that events leave.
func replay(id string, events []Stored) (*state, error) {
	d := (&state{id: id}).draft(time.Time{})
	for _, stored := range events {
		if stored.Number != d.stored+1 {
			return nil, fmt.Errorf("event %d is missing", d.stored+1)
		}
		e, err := stored.decode()
		if d.now = stored.At; err == nil {
			err = e.apply(d)
		}
		if err != nil {
			return nil, fmt.Errorf("event %d: %w", stored.Number, err)
		}
		d.count(e)
	}
	if d.Secret == "" {
		return nil, errors.New("it was never opened")
	}
	// The phones have yet to find the server again, so no countdown would be fair.
	if a, err := running[*shared](&d.state); err == nil {
		a.countdown = countdown{}
	}
	return &d.state, nil
}

// hash is what is kept of a token or a retry key. It is stored in hex.
type hash lobby.TokenHash

func (h hash) MarshalText() ([]byte, error) { return hex.AppendEncode(nil, h[:]), nil }

func (h *hash) UnmarshalText(text []byte) error {
	if hex.DecodedLen(len(text)) != len(h) {
		return fmt.Errorf("a hash has %d digits, not %d", hex.EncodedLen(len(h)), len(text))
	}
	_, err := hex.Decode(h[:], text)
	return err
}
