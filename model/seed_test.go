package model

import (
	"regexp"
	"testing"
)

func TestTheSeedFixesEveryRoll(t *testing.T) {
	for i, want := range []Face{1, 4, 6, 4, 1, 3, 1, 2, 2, 3, 4, 1} {
		if got := Seed("oink").Face(i+1, 6); got != want {
			t.Errorf("roll %d is %d, want %d", i+1, got, want)
		}
	}
	if got := Seed("oink").Hash(); got != "1cba0a8cbda7ed5f7a66e753de4062c4974965b5db0b3c127c7a17864936a2c3" {
		t.Errorf("hash %s", got)
	}
}

func TestAByteThatWouldBiasTheDieIsSkipped(t *testing.T) {
	// The digest of s85:1 starts fd f1, and that of s249:1 starts fc c8.
	for seed, want := range map[Seed]Face{"s85": 2, "s249": 3} {
		if got := seed.Face(1, 6); got != want {
			t.Errorf("%s: got %d, want %d", seed, got, want)
		}
	}
}

func TestANewSeedIs128FreshBits(t *testing.T) {
	first, second := NewSeed(), NewSeed()
	if !regexp.MustCompile(`^[0-9a-f]{32}$`).MatchString(string(first)) || first == second {
		t.Errorf("got %s and %s", first, second)
	}
}
