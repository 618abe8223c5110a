//go:build cgo

package desktop

import (
	"os"
	"path/filepath"
	"testing"
)

func TestOnlyAnUnreportedCrashOfTheLastRunIsBroughtUp(t *testing.T) {
	const crash = "\npanic: oink\n\ngoroutine 7 [running]:\n"
	for earlier, want := range map[string]bool{
		"":                                false,
		launchMark + crash:                true,
		launchMark + crash + reportedMark: false,
		launchMark + crash + launchMark:   false,
	} {
		dir := t.TempDir()
		if err := os.WriteFile(filepath.Join(dir, "pig.log"), []byte(earlier), 0o600); err != nil {
			t.Fatal(err)
		}
		if got := openLog(dir).crashed; got != want {
			t.Errorf("after %q: %v", earlier, got)
		}
		if openLog(dir).crashed {
			t.Errorf("after %q it was brought up twice", earlier)
		}
	}
}
