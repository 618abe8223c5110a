package view

import (
	"slices"

	"fyne.io/fyne/v2"

	"pig/ai"
	"pig/controller"
	"pig/internal/learn"
	"pig/internal/present"
	"pig/internal/words"
	"pig/view/internal/board"
	"pig/view/internal/kit"
)

func openOwnShelf(shell *kit.Shell, control *controller.Controller) {
	openShelf(shell, control, control.People.ShelfOwner())
}

// openShelf shows the levels that a person has beaten, their trophies, and what waits in Practice.
func openShelf(shell *kit.Shell, control *controller.Controller, name string) {
	body := kit.Column(kit.NewLabel(words.Say("window.history.reading"), kit.BodyFont))
	p := &kit.Page{Title: words.Say("window.shelf.title"), Wide: true, Body: body}
	p.Corner = whoseButton(shell, control, name, func(other string) { openShelf(shell, control, other) })
	shell.Open(p)
	control.People.ReadStanding(name, func(standing controller.Standing) {
		shelf := standing.Shelf
		count := words.With{"won": len(shelf.WonIn("")), "trophies": len(shelf.Trophies)}
		body.Objects = []fyne.CanvasObject{
			kit.Beside(0.6, ladderOf(shell, control, name, shelf), practiceDue(standing, func() {
				shell.Back() // it would be out of date afterwards
				openPracticeOf(shell, control, name, learn.NoHabit)
			})),
			kit.Section(words.Say("window.shelf.trophies", count), trophyGrid(shell, shelf.Trophies), kit.NewLabel(learn.TrophyNote().String(), kit.SmallFont)),
		}
		p.Update()
	})
}

// ladderOf has a button to play the level above the best that is beaten.
func ladderOf(shell *kit.Shell, control *controller.Controller, name string, shelf learn.Shelf) fyne.CanvasObject {
	next := ai.Easy
	for level, wins := range shelf.Wins {
		if wins > 0 {
			next = min(ai.Level(level)+1, ai.Perfect)
		}
	}
	rungs := kit.NewSketch(96, func(p *kit.Pen, a kit.Area) {
		for i, level := range ai.Levels() {
			cell, wins := a.Column(i, len(shelf.Wins), 4), shelf.Wins[level]
			art := cell.CutTop(48).Centred(46, 46)
			p.Picture(board.ComputerArt(level.Strategy()), art)
			state, face := words.Say("window.shelf.unbeaten"), kit.SmallFont.Sized(12).Centred()
			if wins > 0 {
				state, face = words.Say("window.card.wins", words.With{"count": wins}), kit.StrongFont.Sized(12).In(kit.InkGold).Centred()
				p.Picture(board.TrophyArt(true, false), kit.Around(art.At(1, 0.72), 14))
			}
			p.Text(present.Character(level), cell.CutTop(17), kit.StrongFont.Sized(14).Centred())
			p.Text(present.Level(level).String(), cell.CutTop(15), kit.SmallFont.Sized(12).Centred())
			p.Text(state, cell, face)
		}
	})
	play := kit.NewButton(words.Say("window.shelf.play", words.With{"name": present.Character(next)}), func() {
		leaveGameFor(shell, control, func() { control.Play.Challenge(name, next) })
	})
	return kit.OnCard(kit.NewLabel(words.Say("window.shelf.ladder"), kit.StrongFont), rungs, play.Filled(kit.InkPink))
}

func practiceDue(standing controller.Standing, practise func()) fyne.CanvasObject {
	due, rating := words.Say("window.shelf.nothing_due"), words.Say("progress.unrated")
	button := kit.NewButton(words.Say("window.shelf.practise"), practise)
	if standing.Due > 0 {
		due = words.Say("window.shelf.due", words.With{"count": standing.Due})
		button.Filled(kit.InkTeal)
	}
	if len(standing.Ratings) > 0 {
		rating = words.Say("progress.rating", words.With{"rating": learn.LatestRating(standing.Ratings).Shown()})
	}
	return kit.OnCard(kit.NewLabel(words.Say("practice.title"), kit.StrongFont), kit.NewLabel(due, kit.BodyFont), kit.NewLabel(rating, kit.SmallFont.Sized(14)), button)
}

// trophyGrid has as many columns as the window has room for.
func trophyGrid(shell *kit.Shell, trophies []learn.Trophy) fyne.CanvasObject {
	const leastWidth, height, gap = 190, 78, 6
	columns := func() int { return max(1, min(4, int((shell.Size().Width/kit.Zoom()-2*kit.Margin)/leastWidth))) }
	grid := kit.NewSketch(0, func(p *kit.Pen, a kit.Area) {
		for row := range slices.Chunk(trophies, columns()) {
			strip := a.CutTop(height)
			a.CutTop(gap)
			for i, trophy := range row {
				paintTrophy(p, strip.Column(i, columns(), gap), trophy)
			}
		}
	})
	return kit.Sized(func() float32 { return float32((len(trophies)+columns()-1)/columns()*(height+gap) - gap) },
		func(a kit.Area, place kit.Placer) { place(grid, a) }, grid)
}

func paintTrophy(p *kit.Pen, a kit.Area, trophy learn.Trophy) {
	won, face := trophy.Game != "", kit.StrongFont.Sized(14)
	if won {
		p.Panel(a, 14, kit.InkCard, kit.InkGold, 2)
	} else {
		p.Outline(a, 14, kit.InkLine, 1)
		face.Ink = kit.InkMuted
	}
	a = a.Inset(7, 5)
	p.Picture(board.TrophyArt(won, trophy.ForSkill), a.CutLeft(36).Centred(36, 36))
	a.CutLeft(6)
	p.Text(trophy.Name.String(), a.CutTop(19), face)
	p.Paragraph(trophy.How.String(), a, kit.SmallFont.Sized(12))
}
