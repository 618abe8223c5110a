package board

import (
	"fmt"
	"slices"
	"testing"

	"pig/view/internal/kit"
)

func TestEveryPictureIsItsOwnAndOnAClearGround(t *testing.T) {
	seen := map[string]bool{}
	pictures := slices.Concat(levelArt[:], []*kit.Picture{trophyArt, medalArt, greyTrophyArt(), greyMedalArt()})
	for _, pig := range slices.Concat(guestPigs[1:], ownPigs[:]) {
		pictures = append(pictures, pig.picture)
	}
	for i, picture := range pictures {
		pixels := picture.Pixels(64, 64)
		if seen[fmt.Sprint(pixels)] {
			t.Errorf("picture %d is the same as an earlier one", i)
		}
		seen[fmt.Sprint(pixels)] = true
		_, _, _, corner := pixels.At(0, 63).RGBA()
		_, _, _, middle := pixels.At(32, 36).RGBA()
		if corner != 0 || middle != 0xFFFF {
			t.Errorf("picture %d: opacity %#x in the corner and %#x in the middle", i, corner, middle)
		}
	}
}
