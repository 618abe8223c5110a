package netlog

import (
	"errors"
	"fmt"

	"pig/netlog/record"
)

// How many of a folder's files are named. A class's broken records are all wanted;
// the photos and programs of a folder that was opened by mistake are not.
const (
	brokenNamed = 100
	othersNamed = 3
)

// failures are a folder's bad files: the first few of each kind, and a count of the rest.
type failures struct {
	named          []error
	broken, others int
}

func (f *failures) add(err error) {
	if err == nil {
		return
	}
	count, limit := &f.others, othersNamed
	if refusal, ok := errors.AsType[*record.Refusal](err); ok && !refusal.NoRecord {
		count, limit = &f.broken, brokenNamed
	}
	*count++
	if *count <= limit {
		f.named = append(f.named, err)
	}
}

// sumUp puts the counts first, where a window that shows only the start has room for them.
func (f *failures) sumUp(folder string) error {
	var counts []error
	if f.others > othersNamed {
		counts = append(counts, fileError(folder,
			fmt.Errorf("%d files are not records or cannot be read; only the first %d are named", f.others, othersNamed)))
	}
	if f.broken > brokenNamed {
		counts = append(counts, fileError(folder,
			fmt.Errorf("%d records have a fault; only the first %d are named", f.broken, brokenNamed)))
	}
	return errors.Join(append(counts, f.named...)...)
}
