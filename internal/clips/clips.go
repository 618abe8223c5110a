// Package clips makes Pig's sounds from sine waves, for the window and the page.
package clips

import (
	"encoding/binary"
	"math"
)

// Sound is a short noise that goes with a move.
type Sound string

// The sounds.
const (
	Roll     Sound = "roll"
	LostTurn Sound = "lost"
	Bank     Sound = "bank"
	Win      Sound = "win"
)

// All lists the sounds.
func All() []Sound { return []Sound{Roll, LostTurn, Bank, Win} }

// SampleRate is in samples a second.
const SampleRate = 44100

// note is a struck tone that fades, and may slide in pitch. Times are in seconds and pitches in hertz.
type note struct {
	start, length float64
	from, to      float64
	loudness      float64
}

// The pitches of a C major chord.
const (
	c5 = 523.25
	e5 = 659.26
	g5 = 783.99
	c6 = 1046.50
)

var scores = map[Sound][]note{
	// A die that bounces three times on wood.
	Roll: {{0, 0.045, 900, 620, 0.30}, {0.06, 0.04, 1050, 740, 0.22}, {0.105, 0.04, 820, 640, 0.14}},
	// Two falling grunts.
	LostTurn: {{0, 0.16, 330, 250, 0.32}, {0.15, 0.30, 247, 147, 0.34}},
	// A coin into the piggy bank.
	Bank: {{0, 0.12, g5, g5, 0.22}, {0.08, 0.32, c6, c6, 0.24}},
	Win: {
		{0, 0.2, c5, c5, 0.2}, {0.11, 0.2, e5, e5, 0.2}, {0.22, 0.2, g5, g5, 0.2},
		{0.33, 0.6, c6, c6, 0.2}, {0.33, 0.6, g5, g5, 0.1}, {0.33, 0.6, e5, e5, 0.1},
	},
}

// WAV is a sound as a file.
func WAV(sound Sound) []byte {
	const formatSize, plainSamples, channels, sampleSize = 16, 1, 1, 2
	samples, little := Samples(sound), binary.LittleEndian
	file := append(little.AppendUint32([]byte("RIFF"), uint32(36+len(samples))), "WAVEfmt "...)
	for _, field := range []any{
		uint32(formatSize), uint16(plainSamples), uint16(channels), uint32(SampleRate), uint32(SampleRate * sampleSize),
		uint16(sampleSize), uint16(8 * sampleSize), []byte("data"), uint32(len(samples)), samples,
	} {
		file, _ = binary.Append(file, little, field) // each has a fixed size
	}
	return file
}

// Samples are a sound's, of 16 bits for one channel, low byte first.
func Samples(sound Sound) []byte {
	var wave []float64
	for _, note := range scores[sound] {
		wave = note.addTo(wave)
	}
	samples := make([]byte, 0, 2*len(wave))
	for _, level := range wave {
		samples = binary.LittleEndian.AppendUint16(samples, uint16(int16(level*math.MaxInt16)))
	}
	return samples
}

func (n note) addTo(wave []float64) []float64 {
	const attack = 0.003 * SampleRate // an instant start would click
	first, samples := int(n.start*SampleRate), int(n.length*SampleRate)
	wave = append(wave, make([]float64, max(0, first+samples-len(wave)))...)
	var phase float64
	for i := range samples {
		done := float64(i) / float64(samples)
		phase += 2 * math.Pi * (n.from + (n.to-n.from)*done) / SampleRate
		tone := math.Sin(phase) + 0.3*math.Sin(2*phase) // the octave carries on small speakers
		wave[first+i] += tone * n.loudness * min(1, float64(i)/attack) * math.Pow(1-done, 2.5)
	}
	return wave
}
