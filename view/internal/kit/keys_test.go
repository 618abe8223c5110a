package kit

import (
	"testing"

	"fyne.io/fyne/v2"
)

func TestAKeyWithoutALatinLetterIsKnownByItsPlace(t *testing.T) {
	for system, codes := range map[string]map[fyne.KeyName]int{
		"linux":   {"R": 27, "H": 43, "C": 54, "I": 31, "V": 55, "E": 26, "T": 28, "M": 58, fyne.KeyUnknown: 34},
		"windows": {"R": 0x13, "H": 0x23, "C": 0x2E, "I": 0x17, "V": 0x2F, "E": 0x12, "T": 0x14, "M": 0x32, fyne.KeyUnknown: 0},
		"darwin":  {"R": 0x0F, "H": 0x04, "C": 0x08, "I": 0x22, "V": 0x09, "E": 0x0E, "T": 0x11, "M": 0x2E, fyne.KeyUnknown: 0x7E},
	} {
		for want, code := range codes {
			if got := letterAt(system, code); got != want {
				t.Errorf("%s, code %d: got %q, want %q", system, code, got, want)
			}
		}
	}
	if got := plainKey(&fyne.KeyEvent{Name: fyne.KeyP, Physical: fyne.HardwareKey{ScanCode: 27}}); got != fyne.KeyP {
		t.Errorf("Dvorak's P became %q", got)
	}
}
