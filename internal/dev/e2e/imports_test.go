package e2e

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// mayImport lists the project's packages that each may import; "x/..." covers x and all beneath it.
// Everything points at model.
var mayImport = map[string][]string{
	"pig":    {"internal/cli", "internal/desktop", "internal/desktop/system"},
	"model":  {},
	"assets": {},

	"controller": {
		"ai", "netlog/...", "internal/history", "internal/learn", "internal/league", "internal/present", "internal/desktop/settings", "internal/host/room",
	},
	"view": {
		"controller", "view/internal/...", "assets", "ai/...", "netlog/...",
		"internal/history", "internal/learn", "internal/league", "internal/present", "internal/desktop/settings", "internal/host/room",
	},
	"view/internal/board": {"controller", "view/internal/kit", "assets", "ai/...", "internal/history", "internal/learn", "internal/present", "internal/desktop/settings"},
	"view/internal/kit":   {},

	"ai/...":        {"ai/..."},
	"netlog":        {"netlog/record", "internal/batch"},
	"netlog/record": {"model"},

	"internal/history":        {"netlog/record"},
	"internal/learn":          {"ai/...", "internal/history"},
	"internal/league/...":     {"ai/...", "internal/learn", "netlog/record"},
	"internal/present":        {"ai/...", "internal/history", "internal/learn", "internal/host/lobby", "netlog/record"},
	"internal/storage":        {"ai", "internal/storage/sqlite", "internal/batch", "internal/history", "internal/learn", "internal/host/class", "internal/host/lobby", "internal/host/room"},
	"internal/storage/sqlite": {},
	"internal/rulebook":       {"model"},
	"internal/words":          {},
	"internal/clips":          {},
	"internal/batch":          {},
	"internal/memo":           {},
	"internal/textfile":       {},
	"internal/sheet":          {"internal/textfile"},
	"internal/cli": {
		"ai/...", "netlog/...", "internal/history", "internal/learn", "internal/league/...", "internal/storage", "internal/desktop/settings", "internal/host", "internal/host/room",
	},

	"internal/desktop":          {"controller", "view", "ai", "netlog", "internal/desktop/...", "internal/history", "internal/learn", "internal/storage", "internal/host"},
	"internal/desktop/outbox":   {"netlog", "internal/history"},
	"internal/desktop/settings": {"ai", "netlog", "internal/batch", "internal/history"},
	"internal/desktop/sound":    {"internal/clips"},
	"internal/desktop/system":   {},
	"internal/desktop/fyneenv":  {},

	"internal/host":       {"ai", "netlog/...", "internal/host/...", "internal/storage/..."},
	"internal/host/room":  {"model"},
	"internal/host/lobby": {"ai", "internal/host/room"},
	"internal/host/class": {"ai", "internal/learn", "internal/league", "internal/host/lobby", "internal/host/room"},
	"internal/host/web":   {"ai", "assets", "ai/solver", "netlog/record", "internal/history", "internal/learn", "internal/present", "internal/host/..."},

	// For tests, benchmarks and packages only: no line above lets the program import them.
	"internal/dev/...": {"controller", "view", "ai", "netlog/...", "internal/..."},
}

// basics are packages that any may use which has imports of ours at all.
var basics = []string{"model", "internal/words", "internal/textfile", "internal/sheet", "internal/clips", "internal/rulebook", "internal/memo"}

// onlyFor names the packages that alone may import a library.
var onlyFor = map[string][]string{
	"fyne.io/":               {"view/...", "internal/desktop", "internal/dev/e2e/bare"},
	"fyne.io/fyne/v2/app":    {"internal/desktop", "internal/dev/e2e/bare"},
	"fyne.io/fyne/v2/widget": {"view/...", "internal/dev/e2e/bare"},
	"modernc.org/sqlite":     {"internal/storage/sqlite"},
	"github.com/jeandeaual/": {"internal/desktop"},
	"github.com/nicksnyder/": {"internal/words"},
	"github.com/xuri/":       {"internal/league/handin", "internal/sheet"},
	"github.com/spf13/cobra": {"internal/cli"},
	"github.com/ebitengine/": {"internal/desktop/sound"},
}

// neverIn lists standard packages that would give a package a job that is not its own.
var neverIn = map[string][]string{
	"model":               {"time", "net/...", "os"},
	"controller":          {"net/...", "os"},
	"internal/host/room":  {"net/..."},
	"internal/host/lobby": {"net/...", "encoding/json"},
	"internal/host/class": {"net/...", "os"},
}

func covers(patterns []string, path string) bool {
	return slices.ContainsFunc(patterns, func(pattern string) bool {
		root, tree := strings.CutSuffix(pattern, "/...")
		return path == root || (tree && strings.HasPrefix(path, root+"/"))
	})
}

func TestImportsPointTowardsTheModel(t *testing.T) {
	listing, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "pig/...").Output()
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(listing)) {
		paths := strings.Fields(line)
		importer := strings.TrimPrefix(paths[0], "pig/")
		ours, listed := placeOf(importer)
		if !listed {
			t.Errorf("%s has no place in the design: list what it may import", importer)
			continue
		}
		for _, imported := range paths[1:] {
			if !allowed(importer, ours, imported) {
				t.Errorf("%s may not import %s", importer, imported)
			}
		}
	}
	if !strings.Contains(string(listing), "pig/model") {
		t.Errorf("go list did not find the project: %q", listing)
	}
}

func placeOf(importer string) (ours []string, listed bool) {
	for pattern, ours := range mayImport {
		if covers([]string{pattern}, importer) {
			return ours, true
		}
	}
	return nil, false
}

func allowed(importer string, ours []string, imported string) bool {
	if path, found := strings.CutPrefix(imported, "pig/"); found {
		return covers(ours, path) || len(ours) > 0 && covers(basics, path)
	}
	for library, users := range onlyFor {
		if strings.HasPrefix(imported, library) && !covers(users, importer) {
			return false
		}
	}
	return !covers(neverIn[importer], imported)
}
