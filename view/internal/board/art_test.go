package board

import (
	"testing"

	"pig/view/internal/kit"
)

func TestEveryPictureIsDrawnOnAClearGround(t *testing.T) {
	for name, picture := range map[string]*kit.Picture{"pig": pigArt, "robot": robotArt, "friend": friendArt, "trophy": trophyArt} {
		pixels := picture.Pixels(64, 64)
		_, _, _, corner := pixels.At(0, 63).RGBA()
		_, _, _, middle := pixels.At(32, 32).RGBA()
		if corner != 0 || middle != 0xFFFF {
			t.Errorf("%s: opacity %#x in the corner and %#x in the middle", name, corner, middle)
		}
	}
}
