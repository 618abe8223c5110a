package view

import (
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"

	"pig/controller"
	"pig/internal/present"
	"pig/internal/words"
	"pig/model"
	"pig/netlog/record"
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
	control.Records.FindFolder(func(folder string, err error) {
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
	return words.Say("window.open.unreadable", words.With{"cause": present.Shortened(strings.TrimSuffix(fault.Error(), "."), 400)})
}

// openPaths reviews one game, or ranks several.
func openPaths(shell *kit.Shell, control *controller.Controller, paths ...string) {
	waiting := &kit.Page{Title: words.Say("window.open.title"), Body: kit.NewLabel(words.Say("window.open.reading"), kit.BodyFont.In(kit.InkMuted))}
	shell.Open(waiting)
	control.Records.Read(paths, func(games []record.Game, faults []error) {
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

func noteGarbledName(shell *kit.Shell, games []record.Game) {
	for _, game := range games {
		if game.CheckNames() != nil {
			shell.Notify(words.Say("window.open.not_utf8", words.With{"file": filepath.Base(game.Source)}))
			return
		}
	}
}

// openGameList offers records for review, each from the seat that sideOf gives, or else from the first.
func openGameList(shell *kit.Shell, control *controller.Controller, title string, games []record.Game, sideOf func(record.Game) model.Seat) {
	rows := kit.NewList(54, func() int { return len(games) }, func(p *kit.Pen, a kit.Area, row int) {
		game := games[row]
		result, _ := game.Result() // the reader has checked it
		when := filepath.Base(game.Source)
		if !game.Stored.IsZero() {
			when = words.Moment(game.Stored).String()
		}
		kit.RowText{Title: present.TableOf(game).Result(result), Colour: kit.InkText, Detail: present.Facts(when, present.Rules(game.Rules))}.Paint(p, a)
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

func reviewOpened(shell *kit.Shell, control *controller.Controller, game record.Game, seat model.Seat) {
	table, title := present.TableOf(game), filepath.Base(game.Source)
	if game.Players[0].Name != "" && len(game.Players) == model.MinSeats {
		title = words.Say("window.fact.pair", words.With{"first": table.Short(0), "second": table.Short(1)})
	}
	if seat == 0 && game.Players[0].IsComputer() {
		seat = 1
	}
	openReview(shell, control, reviewed{title: title, table: table, record: game.Record, seat: seat})
}
