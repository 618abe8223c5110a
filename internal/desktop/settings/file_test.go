package settings

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pig/model"
)

func folderWith(t *testing.T, text string) string {
	t.Helper()
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "settings.json"), []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return dir
}

func quietly(t *testing.T, dir string) *File {
	return In(dir, func(message string) { t.Errorf("warned: %s", message) })
}

func TestTwoWindowsKeepEachOthersChangesAndALaterReleasesKeys(t *testing.T) {
	dir := folderWith(t, `{"dice": 2}`)
	first, second := quietly(t, dir), quietly(t, dir)
	first.Update(func(s *Settings) { s.Mute = true })
	first.Flush()
	second.Update(func(s *Settings) { s.Coach = true })
	second.Flush()
	text, _ := os.ReadFile(first.path)
	if got := first.Load(); !got.Mute || !got.Coach || !strings.Contains(string(text), `"dice": 2`) {
		t.Errorf("got %s", text)
	}
}

func TestADamagedFileIsSetAsideWithItsCause(t *testing.T) {
	for text, cause := range map[string]string{
		`{"name": "Pi`: "end of JSON", `{"goal": 1}`: "goal", `{"pace": "soon"}`: "pace", `{"opponent": "turn >"}`: "turn >",
		`{"dice_kind": "three"}`: "dice_kind", `{"more_seats": ["sly"]}`: "sly", `{"first_seat": "easy"}`: "person",
		`{"other_setup": {"goal": 50, "seats": [""]}}`: "other_setup", `{"other_setup": {"goal": 50, "seats": ["", "sly"]}}`: "sly",
	} {
		dir, warned := folderWith(t, text), ""
		got := In(dir, func(message string) { warned += message }).Load()
		aside, _ := filepath.Glob(filepath.Join(dir, "settings.json.damaged-*"))
		if got != Default() || !strings.Contains(warned, cause) || len(aside) != 1 {
			t.Fatalf("%s: got %+v, warned %q, set aside %v", text, got, warned, aside)
		}
		if kept, _ := os.ReadFile(aside[0]); string(kept) != text {
			t.Errorf("kept %q", kept)
		}
	}
}

func TestAnUnwritableFolderIsReportedOnce(t *testing.T) {
	warnings := 0
	file := In(filepath.Join(folderWith(t, "{}"), "settings.json", "below a file"), func(string) { warnings++ })
	for range 3 {
		file.Update(func(s *Settings) { s.Mute = true })
	}
	file.Flush()
	if warnings != 1 || file.Load() != Default() {
		t.Errorf("%d warnings", warnings)
	}
}

func TestATableAndASoloGameAreRememberedWhole(t *testing.T) {
	want := Default()
	want.Setup = Setup{Rules: model.Rules{Goal: 60, Variant: model.GreedyPig, HeadStarts: [6]int{2: 15}}, First: 3}.
		WithStrategies("keep-pace", "", "", "hold-at-10")
	want.Me, want.Other = "Cat", Setup{Rules: model.Rules{Goal: 50, HeadStarts: [6]int{4}}, First: 1}.WithStrategies("", "optimal")
	want.Names[1], want.Names[2], want.SendName = "Ann", "Ben", true
	file := quietly(t, t.TempDir())
	file.Update(func(s *Settings) { *s = want })
	file.Flush()
	if got := file.Load(); got != want {
		t.Errorf("got %+v", got)
	}
}
