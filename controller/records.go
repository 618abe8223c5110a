package controller

import (
	"time"

	"pig/internal/words"
	"pig/model"
)

// Records is the record format and the files that hold it. Calls that touch
// files wait for the disk, so the controller makes them in the background.
type Records interface {
	// Open reads a file, or a folder of them. A folder's good games come back
	// beside the error that names its bad files.
	Open(path string) ([]OpenedGame, error)
	// Export writes a game as text that Open reads back.
	Export(game SavedGame) (string, error)
	// Folder is where this computer's Pig server keeps its records, created if need be.
	Folder() (string, error)
	// ParseServer checks a typed HOST[:PORT] and fills in the port.
	ParseServer(text string) (string, error)
	// ClassicServer is the address of the original course's Pig server.
	ClassicServer() string
}

// OpenedGame is a game read from a record.
type OpenedGame struct {
	Record model.Record
	// Names and Sender are empty where the record does not give them.
	Names  [2]string
	Sender string
	// Computers marks the seats that the record says computers had. Most records do not say.
	Computers [model.MaxSeats]bool
	// File is where it was found.
	File string
	// MoreNames carries Names on, from seat 2.
	MoreNames [model.MaxSeats - 2]string
	// IDs are the lobby's lasting ones for the people, by seat, and Code is the game's there.
	IDs  [model.MaxSeats]string
	Code string
	// Stored is when a Pig server or lobby kept the record, or zero.
	Stored time.Time
}

// Export is a game's record, as text.
func (c *Controller) Export(game SavedGame) (string, error) {
	if game.IsTrial() {
		return "", words.New("map.trial_has_no_record")
	}
	return c.services.Records.Export(game)
}

// ReadRecords reads files and folders in the background, and then calls done
// with the games that they hold and the faults of any files that were left out.
func (c *Controller) ReadRecords(paths []string, done func(games []OpenedGame, faults []error)) {
	c.background(func() func() {
		var games []OpenedGame
		var faults []error
		for _, path := range paths {
			found, err := c.services.Records.Open(path)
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

// FindRecordsFolder finds this computer's records in the background, and then calls done.
func (c *Controller) FindRecordsFolder(done func(folder string, err error)) {
	c.background(func() func() {
		folder, err := c.services.Records.Folder()
		return func() { done(folder, err) }
	})
}

// ShowRecordsFolder opens it in the system's file manager, or else says where it is.
func (c *Controller) ShowRecordsFolder() {
	c.FindRecordsFolder(func(folder string, err error) {
		if err != nil {
			c.view.ShowNotice(words.Say("window.notice.no_records_folder", words.With{"cause": words.Cause(err)}))
			return
		}
		c.openOutside(folder, words.Say("window.notice.no_file_manager", words.With{"folder": folder}))
	})
}

func (c *Controller) openOutside(target, noticeIfNot string) {
	c.background(func() func() {
		err := c.services.OpenOutside(target)
		return func() {
			if err != nil {
				c.view.ShowNotice(noticeIfNot)
			}
		}
	})
}
