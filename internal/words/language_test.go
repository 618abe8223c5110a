package words

import (
	"strings"
	"testing"
	"time"
)

func TestTheFirstWishThatCanBeMetChoosesTheLanguage(t *testing.T) {
	for wishes, want := range map[string]string{
		"": "en", "C.UTF-8": "en", "de_AT.UTF-8": "de", "pt-BR": "pt", "ja|fr": "fr", "|es|de": "es", "nl,de;q=0.7,en;q=0.8": "en",
		"nl, fr-CA;q=0.9, en;q=0.8": "fr", "*": "en", "<script>|de": "de", "en-XA": "en-XA",
	} {
		if got := Match(strings.Split(wishes, "|")...).Tag(); got != want {
			t.Errorf("%q: got %s, want %s", wishes, got, want)
		}
	}
}

func TestNumbersAndDatesFollowTheLanguage(t *testing.T) {
	at := time.Date(2026, time.March, 4, 15, 6, 0, 0, time.UTC)
	for tag, want := range map[string]string{
		"en": "53.1%|-2.4%|0.0%|1.5|4 Mar 2026, 15:06",
		"de": "53,1 %|-2,4 %|0,0 %|1,5|4. März 2026, 15:06",
	} {
		var got []string
		for _, value := range []any{Percent(0.5306), Percent(-0.024), Percent(-0.0001), Decimal(1.54), Moment(at)} {
			got = append(got, Match(tag).show(value).(string))
		}
		if text := strings.ReplaceAll(strings.Join(got, "|"), "\u00a0", " "); text != want {
			t.Errorf("%s: got %s, want %s", tag, text, want)
		}
	}
}

func TestPluralsFollowTheLanguage(t *testing.T) {
	isSingular := func(tag string, count int) bool {
		l := Match(tag)
		start, _, _ := strings.Cut(l.book().all()["reason.roll_goal_near"].One, "{{")
		text := l.Say("reason.roll_goal_near", With{"count": count})
		return strings.HasPrefix(text, start) && len(text) == len(l.Say("reason.roll_goal_near", With{"count": 1}))
	}
	if !isSingular("fr", 0) || isSingular("de", 0) || isSingular("en", 2) || isSingular("fr", 1_000_000) {
		t.Error("French alone counts 0 as one")
	}
}

func TestAnErrorStaysEnglishWhileTheWindowSpeaksAnotherLanguage(t *testing.T) {
	Use(Pseudo)
	defer Use(English)
	message := New("common.failure", With{"cause": New("common.roll")})
	if message.Error() != "Something went wrong: Roll" || !strings.HasSuffix(message.String(), ": [Róllø]]") {
		t.Errorf("got %q and %q", message.Error(), message.String())
	}
}
