//go:build cgo

package desktop

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage/repository"

	"pig/internal/textfile"
	"pig/internal/words"
)

// fileRepository is all that Fyne's own way to files can do.
type fileRepository interface {
	repository.AppendableRepository
	repository.CopyableRepository
	repository.DeleteAllRepository
	repository.HierarchicalRepository
	repository.ListableRepository
	repository.MovableRepository
}

// shieldDataFiles keeps Fyne from opening Pig's own files. Its file dialog opens
// each file that it lists, to choose an icon, which would drop SQLite's locks.
func shieldDataFiles() {
	registered, _ := repository.ForScheme("file") // the driver has registered it
	if files, ok := registered.(fileRepository); ok {
		repository.Register("file", shielded{files})
	}
}

type shielded struct{ fileRepository }

func (s shielded) Reader(file fyne.URI) (fyne.URIReadCloser, error) {
	if textfile.IsDataFile(file.Path()) {
		return nil, words.New("saves.own_file", words.With{"file": file.Name()})
	}
	return s.fileRepository.Reader(file)
}

func (s shielded) CanRead(file fyne.URI) (bool, error) {
	if textfile.IsDataFile(file.Path()) {
		return false, nil
	}
	return s.fileRepository.CanRead(file)
}
