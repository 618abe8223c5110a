package kit

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2/test"
)

func TestDrawnTextBreaksWhereUnicodeAllows(t *testing.T) {
	test.NewTempApp(t)
	for text, want := range map[string][]string{
		"roll the die":      {"roll the", "die"},
		"a well-known":      {"a well-", "known"},
		"roll\nhold":        {"roll", "hold"},
		"roll the\u00A0die": {"roll", "the\u00A0die"},
	} {
		if got := BodyFont.Wrap(text, BodyFont.Width("roll the d")); !slices.Equal(got, want) {
			t.Errorf("%q: got %q", text, got)
		}
	}
	long := strings.Repeat("W", 30)
	if got := BodyFont.Wrap(long, 60); len(got) < 5 || strings.Join(got, "") != long {
		t.Errorf("a long word: got %q", got)
	}
}
