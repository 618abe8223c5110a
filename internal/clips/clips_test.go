package clips

import (
	"encoding/binary"
	"math"
	"testing"
)

func TestEachSoundIsShortAudibleAndFreeOfClicks(t *testing.T) {
	seen := map[string]bool{}
	for _, sound := range All() {
		samples := Samples(sound)
		var peak, last, widestStep float64
		for i := 0; i < len(samples); i += 2 {
			level := float64(int16(binary.LittleEndian.Uint16(samples[i:]))) / math.MaxInt16
			peak, widestStep, last = max(peak, math.Abs(level)), max(widestStep, math.Abs(level-last)), level
		}
		seconds := float64(len(samples)) / 2 / SampleRate
		if seconds > 1 || peak < 0.15 || peak > 0.6 || widestStep > 0.1 || math.Abs(last) > 0.001 || seen[string(samples)] {
			t.Errorf("sound %s: %.2f s, peak %.2f, widest step %.3f, ends at %.4f", sound, seconds, peak, widestStep, last)
		}
		seen[string(samples)] = true
	}
}
