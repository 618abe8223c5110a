package view

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"

	"pig/ai/review"
	"pig/ai/solver"
	"pig/controller"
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
			kit.NewButton(words.Say("window.open.file"), func() { shell.ShowFileDialog(chooseFile) }),
			kit.NewButton(words.Say("window.open.folder"), func() { shell.ShowFileDialog(chooseFolder) }),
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
		shell.Inform(title, kit.Shortened(faults[0].Error(), 400))
	default:
		shell.Ask(title, words.Say("window.open.none_readable"),
			kit.Reply(words.Say("window.button.ok"), nil), kit.Reply(words.Say("window.open.see_why"), func() { openLeftOut(shell, faults) }))
	}
}

// openPaths reviews one game, or ranks several.
func openPaths(shell *kit.Shell, control *controller.Controller, paths ...string) {
	waiting := &kit.Page{Title: words.Say("window.open.title"), Body: kit.NewLabel(words.Say("window.open.reading"), kit.BodyFont.In(kit.InkMuted))}
	shell.Open(waiting)
	control.ReadRecords(paths, func(games []controller.OpenedGame, faults []error) {
		shell.Background(func() func() {
			games, faults = withOdds(games, faults)
			standings, err := rank(games)
			if err != nil {
				faults = append(faults, err)
			}
			return func() {
				if !shell.IsFront(waiting) {
					return
				}
				shell.Back()
				switch {
				case len(standings) == 0:
					cannotOpen(shell, faults...)
				case len(games) == 1 && len(faults) == 0:
					reviewOpened(shell, games, standings, 0, 0)
				default:
					openRanking(shell, games, standings, faults)
				}
			}
		})
	})
}

// withOdds leaves out, as faults, the games whose rules the solver cannot judge.
func withOdds(games []controller.OpenedGame, faults []error) ([]controller.OpenedGame, []error) {
	games = slices.DeleteFunc(games, func(game controller.OpenedGame) bool {
		err := solver.Check(game.Record.Rules)
		if err != nil {
			faults = append(faults, fmt.Errorf("%s: %w", game.File, err))
		}
		return err != nil
	})
	return games, faults
}

func rank(games []controller.OpenedGame) ([]review.Standing, error) {
	entries := make([]review.Entry, len(games))
	for i, game := range games {
		entries[i] = review.Entry{Record: game.Record, Names: game.Names, Sender: game.Sender}
		if game.Computers[1] {
			entries[i].Names[1] = "" // which is how a ranking knows the computer
		}
	}
	return review.Rank(entries, nil)
}

// reviewOpened reviews one of the games from a seat. Only people are ranked,
// so the standings say whether the second seat is one, whatever its name.
func reviewOpened(shell *kit.Shell, games []controller.OpenedGame, standings []review.Standing, index int, seat model.Seat) {
	game := games[index]
	who := board.Players{Others: true, Names: [2]string{
		cmp.Or(game.Names[0], game.Sender, words.Say("window.player.unnamed")), cmp.Or(game.Names[1], words.Say("common.computer")),
	}}
	if slices.ContainsFunc(standings, func(s review.Standing) bool { return s.Game == index && s.Seat == 1 }) {
		who.Opponent = controller.Friend
	}
	title := filepath.Base(game.File)
	if game.Names[0] != "" {
		title = words.Say("window.fact.pair", words.With{"first": who.Short(0), "second": who.Short(1)})
	}
	openReview(shell, reviewed{title: title, players: who, record: game.Record, seat: seat})
}
