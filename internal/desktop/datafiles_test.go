//go:build cgo

package desktop

import (
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2/storage"
	"fyne.io/fyne/v2/storage/repository"
	"fyne.io/fyne/v2/test"
)

func TestFyneListsPigsOwnFilesButDoesNotOpenThem(t *testing.T) {
	test.NewTempApp(t)
	unshielded, _ := repository.ForScheme("file")
	defer repository.Register("file", unshielded)
	shieldDataFiles()

	dir := t.TempDir()
	// Only by reading a file can Fyne tell that it is not text.
	want := map[string]string{"pig.db-shm": "text/plain", "lobby.db-wal": "text/plain", "other.db-shm": "application/octet-stream"}
	for name := range want {
		if err := os.WriteFile(filepath.Join(dir, name), []byte("\xff"), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	files, err := storage.List(storage.NewFileURI(dir))
	if err != nil || len(files) != len(want) {
		t.Fatalf("listed %v, %v", files, err)
	}
	for _, file := range files {
		if got := file.MimeType(); got != want[file.Name()] {
			t.Errorf("%s is %s", file.Name(), got)
		}
	}
}
