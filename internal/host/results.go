package host

import (
	"errors"
	"os"
	"path/filepath"
)

// fileResults puts a class's results in the data folder: the new ones whole, or the old ones untouched.
func fileResults(dataDir, name string, content []byte) error {
	path := filepath.Join(dataDir, filepath.FromSlash(name))
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	draft, err := os.OpenFile(path+".part", os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	_, err = draft.Write(content)
	if err = errors.Join(err, draft.Sync(), draft.Close()); err == nil {
		err = os.Rename(draft.Name(), path)
	}
	if err != nil {
		_ = os.Remove(draft.Name()) // the next try writes over it
	}
	return err
}
