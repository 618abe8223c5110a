package netlog

import (
	"io"
	"iter"
	"time"

	"pig/netlog/internal/folder"
	"pig/netlog/internal/format"
)

// Read reads every game in r, and checks it against the rules and against its
// seed and hash where they are given. It refuses r whole, as "NAME:LINE: cause".
func Read(name string, r io.Reader) ([]Game, error) {
	games, err := collect(withSenders(format.Scan(name, r)))
	if err != nil {
		return nil, err
	}
	return games, nil
}

// ReadPath reads a file, or every file in a folder and the folders within it,
// in order of name and leaving out hidden ones and Pig's own. For a folder it
// returns the good files' games together with a joined error that names the bad
// files, or counts them where there are many.
func ReadPath(path string) ([]Game, error) { return collect(StreamPath(path)) }

// Stream is Read in bounded memory: it gives the games one at a time, or else
// the error. Large input that is not a file passes through a temporary one.
func Stream(name string, r io.Reader) iter.Seq2[Game, error] {
	return withSenders(format.Stream(name, r))
}

// StreamPath is ReadPath in bounded memory: it gives the games one at a time, and then any error.
func StreamPath(path string) iter.Seq2[Game, error] { return withSenders(folder.Read(path)) }

func withSenders(games iter.Seq2[format.Game, error]) iter.Seq2[Game, error] {
	return func(yield func(Game, error) bool) {
		var source, sender string
		var stored time.Time
		for game, err := range games {
			if game.Source != source {
				source, sender, stored = game.Source, folder.SenderOf(game.Source), folder.TimeOf(game.Source)
			}
			if game.Sender, game.Stored = sender, stored; !yield(Game(game), err) {
				return
			}
		}
	}
}

func collect(stream iter.Seq2[Game, error]) (games []Game, failure error) {
	for game, err := range stream {
		if err != nil {
			failure = err // there is at most one, and it comes last
		} else {
			games = append(games, game)
		}
	}
	return games, failure
}
