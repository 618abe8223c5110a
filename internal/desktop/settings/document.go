package settings

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"pig/ai"
	"pig/model"
	"pig/netlog"
)

// version is that of the format. From 2 on, // in a rule always divides.
const version = 2

// friend stands for a person among the stored strategies.
const friend = "friend"

// document is the file's content.
type document struct {
	settings Settings
	// keys holds every key found, so that those of a later release are written back.
	keys map[string]any
}

// storedSeats is how the file has the names and the strategies: those of the first two seats apart from the rest.
type storedSeats struct {
	firstSeat, opponent  string // firstSeat is empty for a person
	moreSeats, moreNames [model.MaxSeats - model.MinSeats]string
}

func storedSeatsOf(s Settings) (stored storedSeats) {
	strategies := s.Setup.Strategies()
	stored.firstSeat, stored.opponent = strategies[0], cmp.Or(strategies[1], friend)
	for i, strategy := range strategies[model.MinSeats:] {
		stored.moreSeats[i] = cmp.Or(strategy, friend)
	}
	copy(stored.moreNames[:], s.Names[model.MinSeats:])
	return stored
}

// strategies end at the first empty one of moreSeats.
func (s storedSeats) strategies() []string {
	all := append([]string{s.firstSeat, s.opponent}, s.moreSeats[:]...)
	if end := slices.Index(s.moreSeats[:], ""); end >= 0 {
		all = all[:model.MinSeats+end]
	}
	for seat := range all {
		if all[seat] == friend {
			all[seat] = ""
		}
	}
	return all
}

// fields maps the file's keys to the settings. The keys are a stored format: add, never rename.
func fields(s *Settings, seats *storedSeats) map[string]any {
	return map[string]any{
		"player":        &s.Me,
		"other_setup":   (*storedSetup)(&s.Other),
		"name":          &s.Names[0],
		"friend":        &s.Names[1],
		"opponent":      &seats.opponent,
		"goal":          &s.Setup.Goal,
		"first":         &s.Setup.First,
		"more_names":    &seats.moreNames,
		"first_seat":    &seats.firstSeat,
		"more_seats":    &seats.moreSeats,
		"dice_kind":     &s.Setup.Variant,
		"head_starts":   &s.Setup.HeadStarts,
		"pace":          (*duration)(&s.Pace),
		"theme":         &s.Theme,
		"language":      &s.Language,
		"server":        &s.Destination.Server,
		"done_line":     &s.Destination.DoneLine,
		"send_name":     &s.SendName,
		"coach":         &s.Coach,
		"warn":          &s.Warn,
		"mute":          &s.Mute,
		"reduce_motion": &s.ReduceMotion,
		"width":         &s.Width,
		"height":        &s.Height,
	}
}

func decode(text []byte) (document, error) {
	var found map[string]json.RawMessage
	if err := json.Unmarshal(bytes.TrimPrefix(text, []byte("\uFEFF")), &found); err != nil {
		return document{}, err
	}
	settings, keys := Default(), map[string]any{}
	seats := storedSeatsOf(settings)
	known := fields(&settings, &seats)
	for key, value := range found {
		keys[key] = value
		if field, ok := known[key]; ok && json.Unmarshal(value, field) != nil {
			return document{}, fmt.Errorf("%s cannot be %s", key, value)
		}
	}
	if seats.opponent == "" {
		return document{}, errors.New("the second seat is empty")
	}
	strategies := seats.strategies()
	if _, marked := found["version"]; !marked { // releases up to 1.1.0 wrote none
		for seat, strategy := range strategies {
			strategies[seat] = ai.Upgrade(strategy)
		}
	}
	settings.Setup = settings.Setup.WithStrategies(strategies...)
	copy(settings.Names[model.MinSeats:], seats.moreNames[:])
	if _, named := found["player"]; !named { // releases up to 1.1.0 went by the seats' names
		seat, _ := settings.Setup.Players(settings.Names).SolePerson()
		settings.Me = settings.Names[seat]
	}
	return document{settings, keys}, check(settings)
}

func (d document) encode() ([]byte, error) {
	keys := fields(&d.settings, new(storedSeatsOf(d.settings)))
	keys["version"] = version
	for key, value := range d.keys {
		if _, known := keys[key]; !known {
			keys[key] = value
		}
	}
	text, err := json.MarshalIndent(keys, "", "  ")
	return append(text, '\n'), err
}

func check(s Settings) error {
	_, _, badName := s.Names.Clean()
	faults := []error{s.Setup.Check(), CheckPace(s.Pace), badName, CheckName(s.Me)}
	if s.Other != (Setup{}) {
		faults = append(faults, s.Other.Check())
	}
	for _, strategy := range slices.Concat(s.Setup.Strategies(), s.Other.Strategies()) {
		if strategy != "" {
			_, err := ai.Parse(strategy)
			faults = append(faults, err)
		}
	}
	if s.Destination.Server != "" {
		_, err := netlog.ParseAddress(s.Destination.Server)
		faults = append(faults, err)
	}
	return errors.Join(faults...)
}

// storedSetup is written as one object, or as null for none.
type storedSetup Setup

type setupJSON struct {
	Seats      []string            `json:"seats"` // a strategy each, or "" for a person
	Goal       int                 `json:"goal"`
	Dice       model.Variant       `json:"dice_kind"`
	First      model.Seat          `json:"first"`
	HeadStarts [model.MaxSeats]int `json:"head_starts"`
}

func (s storedSetup) MarshalJSON() ([]byte, error) {
	if s == (storedSetup{}) {
		return json.Marshal(nil)
	}
	return json.Marshal(setupJSON{Setup(s).Strategies(), s.Goal, s.Variant, s.First, s.HeadStarts})
}

func (s *storedSetup) UnmarshalJSON(text []byte) error {
	var stored *setupJSON
	if err := json.Unmarshal(text, &stored); err != nil || stored == nil {
		return err
	}
	rules := model.Rules{Goal: stored.Goal, Variant: stored.Dice, HeadStarts: stored.HeadStarts}.WithSeats(len(stored.Seats))
	*s = storedSetup(Setup{Rules: rules, First: stored.First}.WithStrategies(stored.Seats...))
	return rules.Check()
}

// duration is written as people type it for --pace: "700ms".
type duration time.Duration

func (d duration) MarshalText() ([]byte, error) { return []byte(time.Duration(d).String()), nil }

func (d *duration) UnmarshalText(text []byte) error {
	parsed, err := time.ParseDuration(string(text))
	*d = duration(parsed)
	return err
}
