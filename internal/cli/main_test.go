package cli

import (
	"errors"
	"strings"
	"testing"
)

type outcome struct {
	code           int
	stdout, stderr string
}

// runPig runs one command line in this process.
func runPig(t *testing.T, stdin string, args ...string) outcome {
	t.Helper()
	var stdout, stderr strings.Builder
	noBrowser := func(string) error { return errors.ErrUnsupported }
	code := Program{Stdin: strings.NewReader(stdin), Stdout: &stdout, Stderr: &stderr, OpenBrowser: noBrowser}.Run(t.Context(), args)
	return outcome{code, stdout.String(), stderr.String()}
}

func TestAnUnknownFlagIsWrongUsage(t *testing.T) {
	got := runPig(t, "", "--oink")
	if got.code != exitUsage || !strings.Contains(got.stderr, "--oink") || got.stdout != "" {
		t.Errorf("got %+v", got)
	}
}
