package words

import (
	"encoding/json"
	"fmt"
	"math"
	"time"

	"golang.org/x/text/message"
	"golang.org/x/text/number"
)

// Percent is a share from 0 to 1, shown to a tenth of a percent: "53.1%".
// It travels as {"percent":0.5306,"decimals":1}, so that each reader writes it their own way.
type Percent float64

// WholePercent is a Percent without decimals: "53%".
type WholePercent float64

// Decimal is a number shown to a tenth. It travels as {"decimal":8.1418}, and is never stored.
type Decimal float64

// Day is a date. It and Moment are for the window only.
type Day time.Time

// Moment is a date with its time.
type Moment time.Time

func (p Percent) String() string      { return Show(p) }
func (p WholePercent) String() string { return Show(p) }
func (d Decimal) String() string      { return Show(d) }
func (d Day) String() string          { return Show(d) }
func (m Moment) String() string       { return Show(m) }

// Show writes a value by itself, as the window's language does.
func Show(value any) string { return fmt.Sprint(Current().show(value)) }

var months = [...]string{
	"month.jan", "month.feb", "month.mar", "month.apr", "month.may", "month.jun",
	"month.jul", "month.aug", "month.sep", "month.oct", "month.nov", "month.dec",
}

func (l *Language) show(value any) any {
	switch v := value.(type) {
	case Message:
		return l.Text(v)
	case Percent:
		return l.percent(float64(v), 1)
	case WholePercent:
		return l.percent(float64(v), 0)
	case Decimal:
		return message.NewPrinter(l.tag).Sprint(number.Decimal(float64(v), number.Scale(1)))
	case Day:
		at := time.Time(v)
		return l.Say("date.day", With{"day": at.Day(), "month": New(months[at.Month()-1]), "year": at.Year()})
	case Moment:
		return l.Say("date.moment", With{"date": Day(v), "time": time.Time(v).Format("15:04")})
	default:
		return value
	}
}

// MarshalJSON writes the share with its decimals.
func (p Percent) MarshalJSON() ([]byte, error) { return json.Marshal(percentJSON{float64(p), 1}) }

// MarshalJSON writes the share with its decimals.
func (p WholePercent) MarshalJSON() ([]byte, error) { return json.Marshal(percentJSON{float64(p), 0}) }

// MarshalJSON marks the number as one with a decimal.
func (d Decimal) MarshalJSON() ([]byte, error) {
	return json.Marshal(map[string]float64{"decimal": float64(d)})
}

type percentJSON struct {
	Percent  float64 `json:"percent"`
	Decimals int     `json:"decimals"`
}

func (l *Language) percent(share float64, decimals int) string {
	if math.Abs(share) < 0.5/math.Pow10(decimals+2) {
		share = 0 // never "-0.0%"
	}
	return message.NewPrinter(l.tag).Sprint(number.Percent(share, number.Scale(decimals)))
}

// UnmarshalJSON reads a stored message back with the values that it was made with.
func (m *Message) UnmarshalJSON(text []byte) error {
	var stored struct {
		ID   string                     `json:"code"`
		With map[string]json.RawMessage `json:"values"`
	}
	if err := json.Unmarshal(text, &stored); err != nil {
		return err
	}
	*m = Message{ID: stored.ID}
	if stored.With != nil {
		m.With = With{}
	}
	for name, raw := range stored.With {
		m.With[name] = readValue(raw)
	}
	return nil
}

func readValue(raw json.RawMessage) any {
	var (
		text   string
		number int
		inner  Message
		share  percentJSON
	)
	switch {
	case json.Unmarshal(raw, &text) == nil:
		return text
	case json.Unmarshal(raw, &number) == nil:
		return number
	case json.Unmarshal(raw, &inner) == nil && inner.ID != "":
		return inner
	case json.Unmarshal(raw, &share) != nil:
		return string(raw)
	case share.Decimals == 0:
		return WholePercent(share.Percent)
	default:
		return Percent(share.Percent)
	}
}
