package storage

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// ClassFiles is the data folder, for the classes' files of results. Its methods take paths within it, with slashes.
type ClassFiles string

// draftEnding is for a file while it is being written.
const draftEnding = ".part"

func (d ClassFiles) path(name string) string {
	return filepath.Join(string(d), filepath.FromSlash(name))
}

// Read gives nothing for a file that is missing.
func (d ClassFiles) Read(name string) ([]byte, error) {
	content, err := os.ReadFile(d.path(name))
	return content, ignoreMissing(err)
}

// Replace leaves the new content whole, or the old untouched. Its draft has a fixed name, unlike
// a library's, so that Remove can find one that a crash has left with pupils' names in it.
func (d ClassFiles) Replace(name string, content []byte) error {
	path := d.path(name)
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	draft, err := os.OpenFile(path+draftEnding, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	_, err = draft.Write(content)
	err = errors.Join(err, draft.Sync(), draft.Close())
	if err == nil {
		err = os.Rename(draft.Name(), path)
	}
	if err != nil {
		_ = os.Remove(draft.Name()) // the next try writes over it
	}
	return err
}

// Remove deletes a file if it is there, and any draft of it that a crash has left.
func (d ClassFiles) Remove(name string) error {
	return errors.Join(ignoreMissing(os.Remove(d.path(name))), ignoreMissing(os.Remove(d.path(name)+draftEnding)))
}

// RemoveEmpty deletes the empty folders that fit a pattern, and gives the others.
func (d ClassFiles) RemoveEmpty(pattern string) (kept []string, err error) {
	folders, err := fs.Glob(os.DirFS(string(d)), pattern)
	for _, folder := range folders {
		if os.Remove(d.path(folder)) != nil {
			kept = append(kept, folder)
		}
	}
	return kept, err
}

func ignoreMissing(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}
