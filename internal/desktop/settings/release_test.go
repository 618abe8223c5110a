package settings

import (
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"testing"
	"time"

	"pig/internal/history"
	"pig/model"
)

// The window of 1.0.0 wrote this file, after every setting had been changed in it.
func TestTheSettingsOfTheFirstReleaseOpenWhole(t *testing.T) {
	released, dir := must(os.ReadFile("testdata/1.0.0/settings.json")), t.TempDir()
	must(0, os.WriteFile(filepath.Join(dir, "settings.json"), released, 0o600))
	file := In(dir, func(warning string) { t.Errorf("warned: %v", warning) })

	want := Default()
	want.Names, want.Pace, want.Theme = Names{"Zoe P", "Teal"}, 300*time.Millisecond, DarkTheme
	want.Me = "Zoe P"
	want.Setup = Setup{Rules: model.Rules{Goal: 50}, First: 1}.WithStrategies("", "keep-pace")
	want.Destination = history.Destination{Server: "teacher.example:4502", DoneLine: true}
	want.Coach, want.Warn, want.Mute, want.ReduceMotion, want.Width, want.Height = true, true, true, true, 900, 700
	if got := file.Load(); got != want {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}

	file.Update(func(*Settings) {})
	file.Flush()
	var before, after map[string]any
	must(0, json.Unmarshal(released, &before))
	must(0, json.Unmarshal(must(os.ReadFile(filepath.Join(dir, "settings.json"))), &after))
	for key, value := range before {
		if !reflect.DeepEqual(after[key], value) {
			t.Errorf("%q was %v, and is written back as %v", key, value, after[key])
		}
	}
}

// Release 1.1.0 wrote this file, in which two computers' rules have a // comment.
func TestAStoredRuleKeepsItsCommentAndANewOneDivides(t *testing.T) {
	dir := t.TempDir()
	must(0, os.WriteFile(filepath.Join(dir, "settings.json"), must(os.ReadFile("testdata/1.1.0/settings.json")), 0o600))
	file := In(dir, func(warning string) { t.Errorf("warned: %v", warning) })

	want := Default()
	want.Setup = Setup{Rules: model.Rules{Goal: 50, Variant: model.BigPig, HeadStarts: [model.MaxSeats]int{0, 5}}}.
		WithStrategies("turn >= 20 # careful", "", "turn >= 80 # roll", "turn >= goal // 4")
	want.Me = "Teal" // the only person at that table
	want.Names, want.Language, want.SendName = Names{"Pink", "Teal", "Olive"}, "de", true
	if got := file.Load(); got != want {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}

	want.Setup.strategies[0] = "turn >= 80 //\n4"
	file.Update(func(s *Settings) { s.Setup.strategies[0] = want.Setup.strategies[0] })
	file.Flush()
	if got := file.Load(); got != want {
		t.Errorf("after a change, got %+v\nwant %+v", got, want)
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
