package controller

import (
	"pig/internal/words"
	"pig/netlog/record"
)

// Records is opening record files, and their folder.
type Records struct{ *shared }

// Read reads files and folders in the background, and then calls done
// with the games that they hold and the faults of any files that were left out.
func (r *Records) Read(paths []string, done func(games []record.Game, faults []error)) {
	r.background(func() func() {
		var games []record.Game
		var faults []error
		for _, path := range paths {
			found, err := r.services.ReadRecords(path)
			games, faults = append(games, found...), appendEach(faults, err)
		}
		return func() { done(games, faults) }
	})
}

// appendEach takes a joined error apart.
func appendEach(faults []error, err error) []error {
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		for _, part := range joined.Unwrap() {
			faults = appendEach(faults, part)
		}
	} else if err != nil {
		faults = append(faults, err)
	}
	return faults
}

// FindFolder finds this computer's records in the background, and then calls done.
func (r *Records) FindFolder(done func(folder string, err error)) {
	r.background(func() func() {
		folder, err := r.services.RecordsFolder()
		return func() { done(folder, err) }
	})
}

// ShowFolder opens it in the system's file manager, or else says where it is.
func (r *Records) ShowFolder() {
	r.FindFolder(func(folder string, err error) {
		r.report("window.notice.no_records_folder", err)
		if err == nil {
			r.openOutside(folder, words.Say("window.notice.no_file_manager", words.With{"folder": folder}))
		}
	})
}
