package controller

import "pig/model"

// Records is the record format and the files that hold it. Calls that touch
// files wait for the disk, so the window makes them in the background.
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
	// File is where it was found.
	File string
}
