package ownserver

import (
	"context"
	"fmt"
	"os/exec"
	"path/filepath"
)

// BuildRelease builds release 1.1.0 in dir from the project's history, as a baseline for benchmarks.
func BuildRelease(ctx context.Context, dir string) (program string, err error) {
	archive, program := filepath.Join(dir, "source.tar"), filepath.Join(dir, "release.exe")
	for _, command := range [][]string{
		{"git", "-C", "../../..", "archive", "-o", archive, "5cf0c3d"}, // from a package of internal/dev
		{"tar", "-C", dir, "-xf", archive},
		{"go", "-C", dir, "build", "-o", program, "."},
	} {
		if output, err := exec.CommandContext(ctx, command[0], command[1:]...).CombinedOutput(); err != nil {
			return "", fmt.Errorf("release 1.1.0 cannot be built: %w: %s", err, output)
		}
	}
	return program, nil
}
