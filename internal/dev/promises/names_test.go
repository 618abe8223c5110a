package promises

import (
	"bytes"
	"flag"
	"go/token"
	"go/types"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/exp/apidiff"
	"golang.org/x/tools/go/gcexportdata"
	"golang.org/x/tools/go/packages"
)

var (
	record = flag.String("record", "", "record the exported names as those of this `version`")
	from   = flag.String("from", project, "the `folder` with the source to record")
)

const project = "../../.."

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// offered loads the packages in dir that another module could import.
func offered(t *testing.T, dir string) []*types.Package {
	t.Helper()
	var paths []string
	for _, p := range must(packages.Load(&packages.Config{Dir: dir, Mode: packages.NeedName}, "./...")) {
		if p.Name != "main" && !slices.Contains(strings.Split(p.PkgPath, "/"), "internal") {
			paths = append(paths, p.PkgPath)
		}
	}
	var loaded []*types.Package
	for _, p := range must(packages.Load(&packages.Config{Dir: dir, Mode: packages.NeedName | packages.NeedTypes | packages.NeedFiles}, paths...)) {
		if len(p.Errors) > 0 {
			t.Fatalf("%s does not compile: %v", p.PkgPath, p.Errors)
		}
		for _, file := range p.GoFiles {
			must(os.Stat(file)) // so that go test does not reuse its last result once the file has changed
		}
		must(os.ReadDir(p.Dir))
		loaded = append(loaded, p.Types)
	}
	return loaded
}

// save writes a file of names and types for each package: pig.ai.review.api for pig/ai/review.
func save(dir string, api []*types.Package) {
	for _, p := range api {
		var packed bytes.Buffer
		must(0, gcexportdata.Write(&packed, token.NewFileSet(), p)) // with an empty file set, it writes no paths
		must(0, os.WriteFile(filepath.Join(dir, strings.ReplaceAll(p.Path(), "/", ".")+".api"), packed.Bytes(), 0o644))
	}
}

// breaks lists the changes since the release saved in dir that could stop its users' code from compiling.
func breaks(dir string, now []*types.Package) (found []string) {
	var released []*types.Package
	imports := map[string]*types.Package{}
	for _, name := range must(fs.Glob(os.DirFS(dir), "*.api")) {
		path := strings.ReplaceAll(strings.TrimSuffix(name, ".api"), ".", "/")
		packed := bytes.NewReader(must(os.ReadFile(filepath.Join(dir, name))))
		released = append(released, must(gcexportdata.Read(packed, token.NewFileSet(), imports, path)))
	}
	if released == nil {
		return []string{dir + " has no recorded names"}
	}
	report := apidiff.ModuleChanges(&apidiff.Module{Path: "pig", Packages: released}, &apidiff.Module{Path: "pig", Packages: now})
	for _, change := range report.Changes {
		if !change.Compatible {
			found = append(found, change.Message)
		}
	}
	return found
}

func TestReleasedNamesKeepWorking(t *testing.T) {
	if *record != "" {
		save(filepath.Join("testdata", *record), offered(t, *from))
	}
	now := offered(t, project)
	for _, release := range must(os.ReadDir("testdata")) {
		for _, change := range breaks(filepath.Join("testdata", release.Name()), now) {
			t.Errorf("since %s: %s", release.Name(), change)
		}
	}
}

func TestEachKindOfBreakIsFound(t *testing.T) {
	if testing.Short() {
		t.Skip("it tests the check, not the project")
	}
	const source = `package model
		type Rules struct{ Goal int }
		type Saver interface{ Save() }
		func Start(first int) {}
		const Sides = 6`
	module := func(source string) []*types.Package {
		dir := t.TempDir()
		must(0, os.WriteFile(filepath.Join(dir, "go.mod"), []byte("module pig\n"), 0o600))
		must(0, os.WriteFile(filepath.Join(dir, "model.go"), []byte(source), 0o600))
		return offered(t, dir)
	}
	release := t.TempDir()
	save(release, module(source))
	if found := breaks(release, module(source+"\nfunc Added() {}")); found != nil {
		t.Errorf("an added name breaks %q", found)
	}
	found := strings.Join(breaks(release, module(strings.NewReplacer(
		"Goal int", "Goal int; Starts []int", "Save()", "Save(); Drop()", "first int", "first, seats int", "Sides", "Faces",
	).Replace(source))), "\n")
	for _, want := range []string{"Rules: old is comparable, new is not", "Saver.Drop: added", "Start: changed", "Sides: removed"} {
		if !strings.Contains(found, want) {
			t.Errorf("%q lacks %q", found, want)
		}
	}
}

func TestTheRecordedNamesAreComparedWithTheProject(t *testing.T) {
	if testing.Short() {
		t.Skip("it tests the check, not the project")
	}
	withoutModel := slices.DeleteFunc(offered(t, project), func(p *types.Package) bool { return p.Path() == "pig/model" })
	found := breaks("testdata/1.0.0", withoutModel)
	if !slices.Contains(found, "package pig/model: removed") {
		t.Errorf("found %q", found)
	}
}
