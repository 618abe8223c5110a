package words

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"testing"
)

func TestValuesAreFilledInAndStayText(t *testing.T) {
	if got := Say("result.wins", With{"name": "<b>{{.name}}"}); got != "<b>{{.name}} wins!" {
		t.Errorf("got %q", got)
	}
}

func TestAMissingMessageOrValueFailsTheTestThatMeetsIt(t *testing.T) {
	for _, message := range []Message{New("result.nothing"), New("result.wins"), New("result.wins", With{"who": "Pink"})} {
		func() {
			defer func() {
				if recover() == nil {
					t.Errorf("%s with %v went unnoticed", message.ID, message.With)
				}
			}()
			_ = message.String()
		}()
	}
}

func TestAStoredMessageComesBackWhole(t *testing.T) {
	sent := New("common.failure", With{
		"text": "7", "count": 7, "fine": Percent(0.25), "rough": WholePercent(0.5), "cause": New("result.wins", With{"name": "Pink"}),
	})
	text, err := json.Marshal(sent)
	var got Message
	if err := errors.Join(err, json.Unmarshal(text, &got)); err != nil || !reflect.DeepEqual(got, sent) {
		t.Errorf("%s came back as %#v, %v", text, got, err)
	}
	if want := "Something went wrong: Pink wins!"; got.String() != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAnErrorIsShownByItsMessageOrElseQuoted(t *testing.T) {
	wrapped := fmt.Errorf("joining: %w", New("name.too_long", With{"most": 40, "length": 41}))
	if got := Of(wrapped); got.ID != "name.too_long" || !errors.Is(wrapped, New("name.too_long")) || errors.Is(wrapped, New("name.needed")) {
		t.Errorf("got %#v", got)
	}
	if got := Of(errors.New("disk full")).String(); got != "Something went wrong: disk full" {
		t.Errorf("got %q", got)
	}
}

func TestPercentsAreRoundedAndZeroHasNoSign(t *testing.T) {
	if got := fmt.Sprint(Percent(0.5306), WholePercent(0.5306), Percent(-0.0004), WholePercent(-0.004)); got != "53.1% 53% 0.0% 0%" {
		t.Errorf("got %q", got)
	}
}
