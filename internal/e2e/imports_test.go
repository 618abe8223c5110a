package e2e

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// mayImport lists the project's packages that each may import; "x/..." covers all beneath x.
// Everything points at model.
var mayImport = map[string][]string{
	"pig":            {"internal/cli", "internal/desktop"},
	"model":          {},
	"assets":         {},
	"controller":     {"model"},
	"netlog":         {"model"},
	"ai":             {"model", "ai/solver"},
	"ai/solver":      {"model"},
	"ai/review":      {"model", "ai/solver"},
	"ai/coach":       {"model", "ai/solver", "ai/review"},
	"view":           {"model", "controller", "ai/...", "assets"},
	"internal/lobby": {"model"},
	"internal/web":   {"internal/lobby", "internal/oddsjson", "model", "netlog", "ai/...", "assets"},
	"internal/host":  {"model", "controller", "netlog", "internal/lobby", "internal/web", "internal/store/..."},

	"internal/store":          {"model", "controller", "internal/store/database"},
	"internal/store/database": {},
	"internal/store/lobbydb":  {"model", "internal/lobby", "internal/store/database"},
	"internal/outbox":         {"model", "controller", "netlog"},
	"internal/settings":       {"model", "controller", "ai", "netlog"},
	"internal/sound":          {"controller"},
	"internal/oddsjson":       {"model", "ai/solver", "ai/review"},
	"internal/system":         {},
	"internal/fyneenv":        {},

	"internal/cli": {
		"model", "controller", "ai/...", "netlog", "internal/store/...",
		"internal/host", "internal/lobby", "internal/web", "internal/oddsjson",
	},
	"internal/desktop": {
		"model", "controller", "view", "ai/...", "netlog", "internal/store", "internal/outbox",
		"internal/settings", "internal/sound", "internal/system", "internal/fyneenv", "internal/host",
	},

	// For tests, benchmarks and packages only.
	"internal/handclock":      {},
	"internal/fakes":          {"model", "controller", "ai", "internal/handclock"},
	"internal/loadgen":        {"internal/cli"},
	"internal/e2e":            {},
	"internal/e2e/bare":       {},
	"internal/packaging/icon": {"view", "internal/fyneenv"},
}

// onlyFor names the packages that alone may import a library.
var onlyFor = map[string][]string{
	"fyne.io/":               {"view", "internal/desktop", "internal/e2e/bare"},
	"fyne.io/fyne/v2/app":    {"internal/desktop", "internal/e2e/bare"},
	"fyne.io/fyne/v2/widget": {"view", "internal/e2e/bare"},
	"modernc.org/sqlite":     {"internal/store/..."},
	"github.com/spf13/cobra": {"internal/cli"},
	"github.com/ebitengine/": {"internal/sound"},
}

// neverIn lists standard packages that would give a package a job that is not its own.
var neverIn = map[string][]string{
	"model":          {"time", "net/...", "os"},
	"internal/lobby": {"net/..."},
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
	seen := 0
	for line := range strings.Lines(string(listing)) {
		paths := strings.Fields(line)
		importer := strings.TrimPrefix(paths[0], "pig/")
		if _, listed := mayImport[importer]; !listed {
			t.Errorf("%s has no place in the design: list what it may import", importer)
			continue
		}
		seen++
		for _, imported := range paths[1:] {
			if !allowed(importer, imported) {
				t.Errorf("%s may not import %s", importer, imported)
			}
		}
	}
	if seen != len(mayImport) {
		t.Errorf("found %d of the %d packages listed", seen, len(mayImport))
	}
}

func allowed(importer, imported string) bool {
	if own, ours := strings.CutPrefix(imported, "pig/"); ours {
		return covers(mayImport[importer], own)
	}
	for library, users := range onlyFor {
		if strings.HasPrefix(imported, library) && !covers(users, importer) {
			return false
		}
	}
	return !covers(neverIn[importer], imported)
}
