//go:build cgo

// Package sound plays the window's sounds.
package sound

import (
	"bytes"
	"log/slog"
	"slices"
	"time"

	"github.com/ebitengine/oto/v3"

	"pig/internal/clips"
)

// Speaker plays on the system's audio device, which it opens at the first
// sound, so that a launch does not wait for it and a muted game never touches it.
type Speaker struct {
	wanted chan clips.Sound
}

// NewSpeaker may be called once in a process, as oto allows one device.
func NewSpeaker() *Speaker {
	speaker := &Speaker{wanted: make(chan clips.Sound, 1)}
	go speaker.run()
	return speaker
}

// Play drops the sound if the device is slow or missing: a late sound is worse than none.
func (s *Speaker) Play(sound clips.Sound) {
	select {
	case s.wanted <- sound:
	default:
	}
}

func (s *Speaker) run() {
	first := <-s.wanted
	hushSystem()
	device, ready, err := oto.NewContext(&oto.NewContextOptions{SampleRate: clips.SampleRate, ChannelCount: 1, Format: oto.FormatSignedInt16LE})
	if err == nil {
		<-ready
		err = device.Err()
	}
	for sound := first; err == nil; sound = <-s.wanted {
		err = device.Resume()
		if err == nil {
			s.playUntilQuiet(device, sound)
			err = device.Suspend() // or oto would go on mixing silence
		}
	}
	slog.Info("no sound", "cause", err)
}

func (s *Speaker) playUntilQuiet(device *oto.Context, sound clips.Sound) {
	const (
		mostAtOnce = 3 // any more could add up past full scale
		quiet      = 1500 * time.Millisecond
	)
	var players []*oto.Player // oto stops a player that nobody holds
	for {
		players = slices.DeleteFunc(players, func(player *oto.Player) bool { return !player.IsPlaying() })
		if len(players) == mostAtOnce {
			players[0].Pause()
			players = players[1:]
		}
		player := device.NewPlayer(bytes.NewReader(clips.Samples(sound)))
		player.Play()
		players = append(players, player)

		select {
		case sound = <-s.wanted:
		case <-time.After(quiet):
			for _, player := range players {
				player.Pause()
			}
			return
		}
	}
}
