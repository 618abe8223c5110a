package handin

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"pig/internal/textfile"
)

// maxFiles is ten for each pupil.
const maxFiles = 10 * MaxPupils

var errTooManyFiles = fmt.Errorf("a folder of hand-ins may have %d files, and this has more", maxFiles)

// file is in a folder or a zip.
type file struct {
	// path is from the folder or the zip down.
	path []string
	// open is nil for a subfolder, which stands for its pupil even if it is empty.
	open func() (io.ReadCloser, error)
}

func (f file) name() string { return f.path[len(f.path)-1] }

func (f file) placeIn(folder string) string { return filepath.Join(folder, filepath.Join(f.path...)) }

// read gives at most one byte more than limit.
func (f file) read(limit int64) ([]byte, error) {
	content, err := f.open()
	if err != nil {
		return nil, textfile.WithoutPath(err)
	}
	defer content.Close()
	data, err := io.ReadAll(io.LimitReader(content, limit+1))
	return data, textfile.WithoutPath(err)
}

// filesInFolder follows links, and leaves out hidden files and Pig's own.
func filesInFolder(folder string) ([]file, error) {
	var files []file
	var walk func(path []string) error
	walk = func(path []string) error {
		const deepest = 20 // a link may lead round in a circle
		if len(files) > maxFiles || len(path) > deepest {
			return errTooManyFiles
		}
		place := file{path: path}.placeIn(folder)
		if !isFolder(place) {
			files = append(files, file{path, func() (io.ReadCloser, error) { return openOrdinary(place) }})
			return nil
		}
		entries, err := os.ReadDir(place)
		switch {
		case len(path) == 0 && err != nil:
			return err
		case err != nil: // which costs only that pupil
			files = append(files, file{path, func() (io.ReadCloser, error) { return nil, err }})
		case len(path) > 0:
			files = append(files, file{path: path})
		}
		for _, entry := range entries {
			if textfile.IsHidden(entry.Name()) || textfile.IsDataFile(filepath.Join(place, entry.Name())) {
				continue
			}
			if err := walk(append(slices.Clip(path), entry.Name())); err != nil {
				return err
			}
		}
		return nil
	}
	err := walk(nil)
	return files, err
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

func openOrdinary(path string) (io.ReadCloser, error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() { // reading a pipe could wait for ever
		return nil, errors.New("this is not an ordinary file")
	}
	return os.Open(path)
}

// filesInZip leaves out hidden files. They come in the order of a folder's.
func filesInZip(archive *zip.Reader) (files []file) {
	for _, packed := range archive.File {
		path := strings.FieldsFunc(packed.Name, func(letter rune) bool { return letter == '/' || letter == '\\' })
		path = slices.DeleteFunc(path, func(name string) bool { return name == "." })
		switch {
		case len(path) == 0 || slices.ContainsFunc(path, textfile.IsHidden):
		case packed.FileInfo().IsDir():
			files = append(files, file{path: path})
		default:
			files = append(files, file{path, packed.Open})
		}
	}
	slices.SortStableFunc(files, func(a, b file) int { return slices.Compare(a.path, b.path) })
	return files
}
