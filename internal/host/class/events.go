package class

import (
	"encoding/json"
	"fmt"
	"reflect"
	"time"
)

// event is something that has happened to a class. Its exported fields are what is stored.
type event interface {
	// apply changes nothing if it fails.
	apply(*draft) error
}

// kinds name the events in storage, so they may only be added to.
var kinds = map[string]event{
	"opened": &opened{}, "door": &doorSet{}, "pause": &pauseSet{}, "stopped": &stopped{}, "ended": &ended{},
	"filed": &filed{}, "damaged": &damaged{},
	"joined": &joined{}, "renamed": &renamed{}, "removed": &removedFromResults{}, "sent_out": &removedFromClass{}, "restored": &restored{}, "merged": &merged{},
	"shared": &sharedStarted{}, "countdown": &countdownStarted{}, "holds": &holdsSet{}, "thrown": &thrown{}, "undone": &undone{}, "held": &held{},
	"pairs": &pairsStarted{}, "paired": &paired{}, "decided": &decided{}, "scored": &scored{}, "reviewed": &reviewed{},
	"league": &leagueStarted{}, "handed_in": &handedIn{}, "ranked": &ranked{},
	"practice": &practiceStarted{}, "answered": &answered{},
	"what_if": &whatIfStarted{}, "guessed": &guessed{},
}

// transient is an event that is published and not stored, since a restart does without it.
type transient struct{ event }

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
