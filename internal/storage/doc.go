// Package storage keeps Pig's three SQLite files: History is the window's
// pig.db, Lobby is lobby.db and Classes is class.db. docs/storage.md describes them.
//
// testdata has a folder for each release, with files that its program wrote. They must never be made anew.
package storage
