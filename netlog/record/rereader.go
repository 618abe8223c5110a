package record

import (
	"fmt"
	"io"
	"os"

	"pig/internal/textfile"
)

// rereader reads its input once and can then give it again. A file is simply
// read again. A pipe is copied as it passes, and once it is large, to a temporary file.
type rereader struct {
	input io.Reader
	size  int64 // read so far

	file      *os.File // holds the input from start on; nil while pending does
	start     int64
	temporary bool
	pending   []byte
}

func newRereader(input io.Reader) *rereader {
	if file, ok := input.(*os.File); ok {
		info, err := file.Stat()
		if start, seekErr := file.Seek(0, io.SeekCurrent); err == nil && seekErr == nil && info.Mode().IsRegular() {
			return &rereader{input: input, file: file, start: start}
		}
	}
	return &rereader{input: input, temporary: true}
}

func (r *rereader) Read(buffer []byte) (int, error) {
	n, err := r.input.Read(buffer)
	r.size += int64(n)
	if r.temporary {
		r.pending = append(r.pending, buffer[:n]...)
		if len(r.pending) > smallInput || r.file != nil && err != nil {
			if err := r.flush(); err != nil {
				return 0, fmt.Errorf("input this large needs a temporary file in %s: %w", os.TempDir(), textfile.WithoutPath(err))
			}
		}
	}
	return n, err
}

func (r *rereader) flush() (err error) {
	if r.file == nil {
		r.file, err = os.CreateTemp("", "pig-input-*")
		if err != nil {
			return err
		}
		_ = os.Remove(r.file.Name()) // where the system allows it, so that not even a kill leaves the file
	}
	_, err = r.file.Write(r.pending)
	r.pending = r.pending[:0]
	return err
}

// again is for large input that has been read to its end. It leaves out what a file has gained since.
func (r *rereader) again() io.Reader { return io.NewSectionReader(r.file, r.start, r.size) }

func (r *rereader) close() {
	if r.temporary && r.file != nil {
		r.file.Close()
		os.Remove(r.file.Name())
	}
}
