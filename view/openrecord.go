package view

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"

	"pig/controller"
	"pig/internal/textfile"
	"pig/internal/words"
	"pig/model"
	"pig/view/internal/board"
	"pig/view/internal/kit"
)

// openRecordChooser also takes a typed path, since Fyne's file dialog needs a mouse.
func openRecordChooser(shell *kit.Shell, control *controller.Controller) {
	chooseFile := func(parent fyne.Window) *dialog.FileDialog {
		return dialog.NewFileOpen(func(file fyne.URIReadCloser, err error) {
			if err != nil {
				cannotOpen(shell, err)
			} else if file != nil {
				_ = file.Close() // nothing was read from it
				openPaths(shell, control, file.URI().Path())
			}
		}, parent)
	}
	chooseFolder := func(parent fyne.Window) *dialog.FileDialog {
		return dialog.NewFolderOpen(func(folder fyne.ListableURI, err error) {
			if err != nil {
				cannotOpen(shell, err)
			} else if folder != nil {
				openPaths(shell, control, folder.Path())
			}
		}, parent)
	}
	path := kit.NewField("", words.Say("window.open.path"))
	p := &kit.Page{Title: words.Say("window.open.title"), Focus: path, Body: kit.Column(
		kit.NewLabel(words.Say("window.open.about"), kit.BodyFont),
		kit.Row(
			kit.NewButton(words.Say("window.open.file"), func() { shell.ShowFileDialog(words.Say("window.open.file"), chooseFile) }),
			kit.NewButton(words.Say("window.open.folder"), func() { shell.ShowFileDialog(words.Say("window.open.folder"), chooseFolder) }),
		),
		kit.NewButton(words.Say("window.open.own"), func() { openOwnRecords(shell, control) }),
		kit.Section(words.Say("window.open.type"), path),
	)}
	p.Footer = mainButton(p, words.Say("window.open.open"), func() {
		if typed := strings.Trim(path.Text, ` "`); typed != "" {
			openPaths(shell, control, typed)
		}
	})
	shell.Open(p)
}

func openOwnRecords(shell *kit.Shell, control *controller.Controller) {
	control.FindRecordsFolder(func(folder string, err error) {
		if err != nil {
			cannotOpen(shell, err)
		} else {
			openPaths(shell, control, folder)
		}
	})
}

// cannotOpen names one fault, and sums many up.
func cannotOpen(shell *kit.Shell, faults ...error) {
	switch title := words.Say("window.open.failed"); len(faults) {
	case 0:
		shell.Inform(title, words.Say("window.open.no_games"))
	case 1:
		shell.Inform(title, unreadable(faults[0]))
	default:
		shell.Ask(title, words.Say("window.open.none_readable"),
			kit.Reply(words.Say("window.button.ok"), nil), kit.Reply(words.Say("window.open.see_why"), func() { openLeftOut(shell, faults) }))
	}
}

// unreadable quotes the record reader, which speaks English and names the file and the line.
func unreadable(fault error) string {
	return words.Say("window.open.unreadable", words.With{"cause": kit.Shortened(strings.TrimSuffix(fault.Error(), "."), 400)})
}

// openPaths reviews one game, or ranks several.
func openPaths(shell *kit.Shell, control *controller.Controller, paths ...string) {
	waiting := &kit.Page{Title: words.Say("window.open.title"), Body: kit.NewLabel(words.Say("window.open.reading"), kit.BodyFont.In(kit.InkMuted))}
	shell.Open(waiting)
	control.ReadRecords(paths, func(games []controller.OpenedGame, faults []error) {
		if !shell.IsFront(waiting) {
			return
		}
		shell.Back()
		noteGarbledName(shell, games)
		switch {
		case len(games) == 0:
			cannotOpen(shell, faults...)
		case len(games) == 1 && len(faults) == 0:
			reviewOpened(shell, control, games[0], 0)
		default:
			openRanking(shell, control, games, faults)
		}
	})
}

func noteGarbledName(shell *kit.Shell, games []controller.OpenedGame) {
	for _, game := range games {
		if slices.ContainsFunc(slices.Concat(game.Names[:], game.MoreNames[:]), textfile.IsGarbled) {
			shell.Notify(words.Say("window.open.not_utf8", words.With{"file": filepath.Base(game.File)}))
			return
		}
	}
}

// openGameList offers records for review, each from the seat that sideOf gives, or else from the first.
func openGameList(shell *kit.Shell, control *controller.Controller, title string, games []controller.OpenedGame, sideOf func(controller.OpenedGame) model.Seat) {
	rows := kit.NewList(54, func() int { return len(games) }, func(p *kit.Pen, a kit.Area, row int) {
		game := games[row]
		replay, _ := game.Record.Replay() // the reader has checked it
		winner, over := replay.Winner()
		when := filepath.Base(game.File)
		if !game.Stored.IsZero() {
			when = words.Moment(game.Stored).String()
		}
		kit.RowText{Title: tableResult(openedPlayers(game), replay.End.Scores(), winner, over), Colour: kit.InkText, Detail: facts(when, rulesFacts(game.Record.Rules))}.Paint(p, a)
	})
	rows.Open = func(row int) {
		var seat model.Seat
		if sideOf != nil {
			seat = sideOf(games[row])
		}
		reviewOpened(shell, control, games[row], seat)
	}
	shell.Open(&kit.Page{Title: title, Filler: rows, Focus: rows})
}

// isComputerIn goes by the record's marks. Most have none: outside the lobby, seat 1 of two is then the computer if nameless or so named.
func isComputerIn(game controller.OpenedGame, seat model.Seat) bool {
	unmarked := game.Computers == [model.MaxSeats]bool{} && game.Record.Rules.Seats() == model.MinSeats && game.Code == "" && game.Sender != "lobby"
	return game.Computers[seat] || unmarked && seat == controller.Computer && (game.Names[seat] == "" || game.Names[seat] == "Computer")
}

func openedName(game controller.OpenedGame, seat model.Seat) string {
	name := slices.Concat(game.Names[:], game.MoreNames[:])[seat]
	switch {
	case isComputerIn(game, seat):
		return cmp.Or(controller.ShownName(name), words.Say("common.computer"))
	case seat == 0:
		name = cmp.Or(name, game.Sender)
	}
	return cmp.Or(name, words.Say("window.player.numbered", words.With{"number": int(seat) + 1}))
}

func openedPlayers(game controller.OpenedGame) board.Players {
	who := board.Players{Others: true}
	for seat := range model.Seat(game.Record.Rules.Seats()) {
		who.Seating[seat].Name = openedName(game, seat)
		if isComputerIn(game, seat) {
			who.Seating[seat].Strategy = board.UnknownLevel
		}
	}
	return who
}

func reviewOpened(shell *kit.Shell, control *controller.Controller, game controller.OpenedGame, seat model.Seat) {
	who, title := openedPlayers(game), filepath.Base(game.File)
	if game.Names[0] != "" && who.Seats() == model.MinSeats {
		title = words.Say("window.fact.pair", words.With{"first": who.Short(0), "second": who.Short(1)})
	}
	if who.IsComputer(seat) && seat == 0 {
		seat = 1
	}
	openReview(shell, control, reviewed{title: title, players: who, record: game.Record, seat: seat})
}
