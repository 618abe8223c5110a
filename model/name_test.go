package model

import (
	"strings"
	"testing"
)

func TestANameIsTidiedButKeepsItsScriptAndMarkup(t *testing.T) {
	for typed, want := range map[string]string{
		"\tPink \t Pig\n": "Pink Pig", "\u202ePink": "Pink", "Zoe\u0308": "Zoë", "<b>小猪</b>": "<b>小猪</b>", "⠏⠊⠛": "⠏⠊⠛",
		strings.Repeat("é", 40): strings.Repeat("é", 40),
	} {
		if got, err := CleanName(typed); got != want || err != nil {
			t.Errorf("%q: got %q, %v", typed, got, err)
		}
	}
}

func TestANameThatCannotBeSeenOrShownIsRefused(t *testing.T) {
	for typed, want := range map[string]string{
		"": "needed", "\u00a0\u200b": "needed", "\u2800\u2800": "needed", "\u3164": "needed", "\U0001D159": "needed",
		"Pink\x1b": "control", strings.Repeat("a", 41): "this has 41",
	} {
		if _, err := CleanName(typed); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q in it", typed, err, want)
		}
	}
}

func TestNamesThatLookTheSameFoldAlike(t *testing.T) {
	for _, name := range []string{"BOB LEE", "Bob\u200b Lee", "B\u00adob\u2800Lee", "Bob Lee\ufe0f", "\u3164Bob \u2060 Lee", "Bob Lee\U000e0041"} {
		if FoldName(name) != FoldName("Bob Lee") {
			t.Errorf("%q folds to %q", name, FoldName(name))
		}
	}
	if FoldName("Bób Lee") == FoldName("Bob Lee") || FoldName("BobLee") == FoldName("Bob Lee") {
		t.Error("names that look different fold alike")
	}
}
