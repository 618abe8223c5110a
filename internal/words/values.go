package words

import (
	"encoding/json"
	"fmt"
	"math"
)

// Percent is a share from 0 to 1, shown to a tenth of a percent: "53.1%".
// It travels as {"percent":0.5306,"decimals":1}, so that each reader writes it their own way.
type Percent float64

// WholePercent is a Percent without decimals: "53%".
type WholePercent float64

func (p Percent) String() string      { return percent(float64(p), 1) }
func (p WholePercent) String() string { return percent(float64(p), 0) }

// MarshalJSON writes the share with its decimals.
func (p Percent) MarshalJSON() ([]byte, error) { return json.Marshal(percentJSON{float64(p), 1}) }

// MarshalJSON writes the share with its decimals.
func (p WholePercent) MarshalJSON() ([]byte, error) { return json.Marshal(percentJSON{float64(p), 0}) }

type percentJSON struct {
	Percent  float64 `json:"percent"`
	Decimals int     `json:"decimals"`
}

func percent(share float64, decimals int) string {
	if math.Abs(share) < 0.5/math.Pow10(decimals+2) {
		share = 0 // never "-0.0%"
	}
	return fmt.Sprintf("%.*f%%", decimals, share*100)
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
