package sqlite

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"syscall"

	driver "modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"
)

// Kind is a sort of fault that a player can be told of.
type Kind int

// The kinds of fault.
const (
	None     Kind = iota
	Unusable      // for a reason that no other kind names
	Damaged
	Newer // written by a later release
	Full
	ReadOnly
	Busy
	Gone // deleted or set aside while it was open
)

// Fault is a failure to use a file, in plain words.
type Fault struct { //nolint:errname // "fault" is the word that the docs use
	Kind  Kind
	Path  string
	Cause error
	// SetAside is where a damaged file was put before this fault arose; usually empty.
	SetAside string
}

func (f *Fault) Error() string {
	switch f.Kind {
	case Damaged:
		return f.Path + " is damaged"
	case Newer:
		return f.Path + " was written by a newer version of Pig, and is left untouched"
	case Full:
		return "the disk that holds " + f.Path + " is full"
	case ReadOnly:
		return f.Path + " or its folder is read-only"
	case Busy:
		return "another program is holding " + f.Path
	case Gone:
		return f.Path + " was deleted or moved while Pig was using it"
	default:
		return fmt.Sprintf("%s cannot be used: %v", f.Path, f.Cause)
	}
}

func (f *Fault) Unwrap() error { return f.Cause }

// Explain turns an error from using the file at path into a *Fault. Nil stays nil.
func Explain(path string, err error) error {
	if err == nil {
		return nil
	}
	if fault, ok := errors.AsType[*Fault](err); ok && fault.Path != "" {
		return fault
	}
	return &Fault{Kind: KindOf(err), Path: path, Cause: err}
}

// KindOf sorts an error from this package, from a query or from the file system.
func KindOf(err error) Kind {
	if fault, ok := errors.AsType[*Fault](err); ok {
		return fault.Kind
	}
	code := resultCode(err)
	switch primary := code & 0xff; {
	case err == nil:
		return None
	case primary == codes.SQLITE_CORRUPT, primary == codes.SQLITE_NOTADB:
		return Damaged
	case primary == codes.SQLITE_FULL, code == codes.SQLITE_IOERR_SHMSIZE,
		errors.Is(err, syscall.ENOSPC), errors.Is(err, syscall.EDQUOT):
		return Full
	case primary == codes.SQLITE_READONLY, errors.Is(err, syscall.EROFS), errors.Is(err, fs.ErrPermission):
		return ReadOnly
	case primary == codes.SQLITE_BUSY, errors.Is(err, context.DeadlineExceeded):
		return Busy
	default:
		return Unusable
	}
}

func cannotOpen(err error) bool { return resultCode(err)&0xff == codes.SQLITE_CANTOPEN }

// resultCode is SQLite's extended code for err, whose low byte is the primary one, or 0.
func resultCode(err error) int {
	if failure, ok := errors.AsType[*driver.Error](err); ok {
		return failure.Code()
	}
	return 0
}
