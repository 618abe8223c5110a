//go:build !windows

package system

import (
	"os"
	"path/filepath"
	"testing"
)

func TestOpenPassesAPlainPathAndReportsAFailure(t *testing.T) {
	tools := t.TempDir()
	t.Setenv("PATH", tools)
	if Open("/class records") == nil {
		t.Error("no error without an opener")
	}
	for _, opener := range []string{"xdg-open", "open"} {
		if err := os.WriteFile(filepath.Join(tools, opener), []byte("#!/bin/sh\n[ \"$1\" = '/class records' ]\n"), 0o700); err != nil {
			t.Fatal(err)
		}
	}
	if err := Open("/class records"); err != nil {
		t.Error(err)
	}
	if Open("/elsewhere") == nil {
		t.Error("no error from an opener that failed")
	}
}
