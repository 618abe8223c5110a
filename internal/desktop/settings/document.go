package settings

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"pig/ai"
	"pig/controller"
	"pig/netlog"
)

// version is that of the format. From 2 on, // in a rule always divides.
const version = 2

// document is the file's content.
type document struct {
	settings controller.Settings
	// keys holds every key found, so that those of a later release are written back.
	keys map[string]any
}

// fields maps the file's keys to the settings. The keys are a stored format: add, never rename.
func fields(s *controller.Settings) map[string]any {
	return map[string]any{
		"name":          &s.Names[0],
		"friend":        &s.Names[1],
		"opponent":      &s.Setup.Opponent,
		"goal":          &s.Setup.Goal,
		"first":         &s.Setup.First,
		"more_names":    &s.MoreNames,
		"first_seat":    &s.Setup.FirstSeat,
		"more_seats":    &s.Setup.MoreSeats,
		"dice_kind":     &s.Setup.Dice,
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
	stored := document{settings: controller.DefaultSettings(), keys: map[string]any{}}
	known := fields(&stored.settings)
	for key, value := range found {
		stored.keys[key] = value
		if field, ok := known[key]; ok {
			if err := json.Unmarshal(value, field); err != nil {
				return document{}, fmt.Errorf("%s cannot be %s", key, value)
			}
		}
	}
	if _, marked := found["version"]; !marked { // releases up to 1.1.0 wrote none
		seats := stored.settings.Setup.Seats()
		for seat, strategy := range seats {
			seats[seat] = ai.Upgrade(strategy)
		}
		stored.settings.Setup = stored.settings.Setup.WithSeats(seats)
	}
	return stored, check(stored.settings)
}

func (d document) encode() ([]byte, error) {
	keys := fields(&d.settings)
	keys["version"] = version
	for key, value := range d.keys {
		if _, known := keys[key]; !known {
			keys[key] = value
		}
	}
	text, err := json.MarshalIndent(keys, "", "  ")
	return append(text, '\n'), err
}

func check(s controller.Settings) error {
	faults := []error{s.Setup.Check(), controller.CheckPace(s.Pace)}
	for _, seat := range s.Setup.Seats() {
		if seat != controller.Friend {
			_, err := ai.Parse(seat)
			faults = append(faults, err)
		}
	}
	if s.Destination.Server != "" {
		_, err := netlog.ParseAddress(s.Destination.Server)
		faults = append(faults, err)
	}
	for _, name := range s.SeatNames() {
		faults = append(faults, controller.CheckName(name))
	}
	return errors.Join(faults...)
}

// duration is written as people type it for --pace: "700ms".
type duration time.Duration

func (d duration) MarshalText() ([]byte, error) { return []byte(time.Duration(d).String()), nil }

func (d *duration) UnmarshalText(text []byte) error {
	parsed, err := time.ParseDuration(string(text))
	*d = duration(parsed)
	return err
}
