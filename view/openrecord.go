package view

import (
	"cmp"
	"errors"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"

	"pig/ai/review"
	"pig/controller"
	"pig/model"
)

// openRecordChooser also takes a typed path, since Fyne's file dialog needs a mouse.
func (w *Window) openRecordChooser() {
	path := w.newField("", "The path of a file or a folder")
	openTyped := func() {
		if typed := strings.Trim(path.Text, ` "`); typed != "" {
			w.openPaths(typed)
		}
	}
	w.open(&page{
		title: "Open record",
		body: column(
			newProse("Review any game from its record. A folder of records gives a table that ranks the players by their errors. "+
				"You can also drop either on this window.", bodyFont),
			row(w.newButton("Choose a file…", w.chooseFile), w.newButton("Choose a folder…", w.chooseFolder)),
			w.newButton("Rank this computer's records", w.openOwnRecords),
			section("Or type where it is", path),
		),
		footer: w.newButton("Open", openTyped).filled(inkPink).keyed("Enter"),
		keys:   hotKeys{once: map[fyne.KeyName]func(){fyne.KeyReturn: openTyped}},
		focus:  path,
	})
}

func (w *Window) chooseFile() {
	w.showFileDialog(dialog.NewFileOpen(func(file fyne.URIReadCloser, err error) {
		if err != nil {
			w.cannotOpen(err)
		} else if file != nil {
			_ = file.Close() // nothing was read from it
			w.openPaths(file.URI().Path())
		}
	}, w.window))
}

func (w *Window) chooseFolder() {
	w.showFileDialog(dialog.NewFolderOpen(func(folder fyne.ListableURI, err error) {
		if err != nil {
			w.cannotOpen(err)
		} else if folder != nil {
			w.openPaths(folder.Path())
		}
	}, w.window))
}

func (w *Window) openOwnRecords() {
	w.background(func() func() {
		folder, err := w.services.Records.Folder()
		if err != nil {
			return func() { w.cannotOpen(err) }
		}
		return func() { w.openPaths(folder) }
	})
}

func (w *Window) dropped(_ fyne.Position, files []fyne.URI) {
	paths := make([]string, len(files))
	for i, file := range files {
		paths[i] = file.Path()
	}
	if len(paths) > 0 && w.question == nil && w.leavePages(0) {
		w.openPaths(paths...)
	}
}

func (w *Window) cannotOpen(err error) {
	w.ask("That cannot be opened", shortened(err.Error(), 400), answer{"OK", nil})
}

// openPaths reviews one game, or ranks several.
func (w *Window) openPaths(paths ...string) {
	waiting := &page{title: "Open record", body: newProse("Reading…", bodyFont.in(inkMuted))}
	w.open(waiting)
	w.background(func() func() {
		var games []controller.OpenedGame
		var faults error
		for _, path := range paths {
			found, err := w.services.Records.Open(path)
			games, faults = append(games, found...), errors.Join(faults, err)
		}
		standings, err := rank(games)
		faults = errors.Join(faults, err)
		return func() {
			if !w.isFront(waiting) {
				return
			}
			w.back()
			switch {
			case len(standings) == 0:
				w.cannotOpen(cmp.Or(faults, errors.New("it holds no games")))
			case len(games) == 1 && faults == nil:
				w.reviewOpened(games[0], 0)
			default:
				w.openRanking(games, standings, faults)
			}
		}
	})
}

func rank(games []controller.OpenedGame) ([]review.Standing, error) {
	entries := make([]review.Entry, len(games))
	for i, game := range games {
		entries[i] = review.Entry{Record: game.Record, Names: game.Names, Sender: game.Sender}
	}
	return review.Rank(entries, nil)
}

func (w *Window) reviewOpened(game controller.OpenedGame, seat model.Seat) {
	// A record without names is the wire's: a person in seat 0, and a computer.
	who := players{names: [2]string{cmp.Or(game.Names[0], game.Sender, "Player"), cmp.Or(game.Names[1], "Computer")}, others: true}
	if who.names[1] != "Computer" || seat == 1 {
		who.opponent = controller.Friend
	}
	title := filepath.Base(game.File)
	if game.Names[0] != "" {
		title = who.subject(0) + " against " + who.subject(1)
	}
	w.openReview(reviewed{title: title, players: who, record: game.Record, seat: seat})
}
