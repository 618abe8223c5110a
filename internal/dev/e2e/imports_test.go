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
	"pig":        {"internal/cli", "internal/desktop", "internal/desktop/system"},
	"model":      {},
	"assets":     {},
	"controller": {"model", "internal/words"},
	"netlog/...": {"model", "netlog/internal/...", "internal/datafiles", "internal/words"},

	"ai":              {"model", "ai/solver", "ai/internal/...", "internal/words"},
	"ai/internal/...": {"model", "ai/internal/...", "internal/words"},
	"ai/solver":       {"model", "internal/words"},
	"ai/review":       {"model", "ai/solver", "internal/learn/reason", "internal/words"},
	"ai/coach":        {"model", "ai/solver", "ai/review", "internal/words"},

	"view":                {"model", "controller", "ai/...", "internal/learn/...", "assets", "view/internal/...", "internal/words"},
	"view/internal/board": {"model", "controller", "ai/...", "internal/learn/...", "assets", "view/internal/kit", "internal/words"},
	"view/internal/kit":   {},

	"internal/learn/...": {"model", "controller", "ai/...", "internal/datafiles", "internal/learn/...", "internal/words"},
	"internal/textfile":  {},
	"internal/sheet":     {"internal/textfile"},
	"internal/words":     {},
	"internal/datafiles": {},
	"internal/sqlite":    {"internal/words"},
	"internal/oddsjson":  {"model", "ai/solver", "ai/review", "internal/words"},
	"internal/cli": {
		"model", "controller", "ai/...", "internal/learn/...", "netlog", "internal/sqlite", "internal/desktop/store",
		"internal/host/...", "internal/oddsjson", "internal/words",
	},

	"internal/desktop": {
		"model", "controller", "view", "ai/...", "internal/learn/...", "netlog", "internal/desktop/...", "internal/host", "internal/datafiles", "internal/words",
	},
	"internal/desktop/store":    {"model", "controller", "ai", "internal/learn/...", "netlog", "internal/sqlite", "internal/words"},
	"internal/desktop/outbox":   {"model", "controller", "netlog", "internal/words"},
	"internal/desktop/settings": {"model", "controller", "ai", "netlog", "internal/words"},
	"internal/desktop/sound":    {"controller"},
	"internal/desktop/system":   {},
	"internal/desktop/fyneenv":  {},

	"internal/host":             {"model", "controller", "netlog", "internal/host/...", "internal/sqlite", "internal/words"},
	"internal/host/network":     {},
	"internal/host/lobby":       {"model", "ai", "internal/host/shortcode", "internal/words"},
	"internal/host/lobbydb":     {"model", "internal/host/groupcommit", "internal/host/lobby", "internal/sqlite", "internal/words"},
	"internal/host/shortcode":   {},
	"internal/host/classfiles":  {},
	"internal/host/groupcommit": {"internal/sqlite"},
	"internal/host/class/...": {
		"model", "ai", "ai/review", "internal/learn/...", "internal/host/class/...", "internal/host/lobby", "internal/host/shortcode",
	},
	"internal/host/classdb": {"ai", "internal/host/class", "internal/host/groupcommit", "internal/host/lobby", "internal/sqlite"},
	"internal/host/web": {
		"internal/host/lobby", "internal/host/class", "internal/oddsjson", "model", "netlog", "ai/...", "internal/learn/...", "assets", "internal/words",
	},

	// For tests, benchmarks and packages only: no line above lets the program import them.
	"internal/dev/...": {
		"model", "controller", "ai", "netlog", "view", "internal/cli", "internal/desktop/fyneenv", "internal/dev/...", "internal/learn/...", "internal/words",
	},
}

// helpers are small packages that any may use which has imports of ours at all.
var helpers = []string{"internal/words", "internal/textfile", "internal/sheet"}

// onlyFor names the packages that alone may import a library.
var onlyFor = map[string][]string{
	"fyne.io/":               {"view/...", "internal/desktop", "internal/dev/e2e/bare"},
	"fyne.io/fyne/v2/app":    {"internal/desktop", "internal/dev/e2e/bare"},
	"fyne.io/fyne/v2/widget": {"view/...", "internal/dev/e2e/bare"},
	"modernc.org/sqlite":     {"internal/sqlite"},
	"github.com/jeandeaual/": {"internal/desktop"},
	"github.com/nicksnyder/": {"internal/words"},
	"github.com/xuri/":       {"internal/learn/handin", "internal/sheet"},
	"github.com/spf13/cobra": {"internal/cli"},
	"github.com/ebitengine/": {"internal/desktop/sound"},
}

// neverIn lists standard packages that would give a package a job that is not its own.
var neverIn = map[string][]string{
	"model":               {"time", "net/...", "os"},
	"internal/host/lobby": {"net/..."},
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
		return covers(ours, path) || len(ours) > 0 && covers(helpers, path)
	}
	for library, users := range onlyFor {
		if strings.HasPrefix(imported, library) && !covers(users, importer) {
			return false
		}
	}
	return !covers(neverIn[importer], imported)
}
