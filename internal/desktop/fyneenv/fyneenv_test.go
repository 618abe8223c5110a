package fyneenv

import (
	"os"
	"testing"
)

func TestALocaleThatFyneCannotParseIsNamedPlainly(t *testing.T) {
	for _, c := range []struct{ language, lang, want string }{
		{"", "de_DE@euro", "de_DE"}, {"", "ca_ES.UTF-8@valencia", "ca_ES.UTF-8"}, {"sr_RS@latin:fr_FR@euro:en", "de_DE", "sr_RS:fr_FR:en"},
		{"", "C.UTF-8", "en"}, {"pt", "C.UTF-8", "pt"}, {"", "de_DE.UTF-8", ""},
	} {
		for variable, value := range map[string]string{"LANGUAGE": c.language, "LC_ALL": "", "LC_MESSAGES": "", "LANG": c.lang} {
			t.Setenv(variable, value)
		}
		nameLanguage()
		if got := os.Getenv("LANGUAGE"); got != c.want {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}
