package board

import (
	"cmp"

	"fyne.io/fyne/v2"

	"pig/controller"
	"pig/internal/history"
	"pig/internal/present"
	"pig/internal/words"
	"pig/model"
	"pig/view/internal/kit"
)

// result takes the stage's place once the game is over.
type result struct {
	kit.Group
	board             *Board
	picture           *kit.Sketch
	confetti          *confetti
	nextLevel, record *kit.Button
}

func newResult(b *Board) *result {
	r := &result{board: b, confetti: newConfetti()}
	r.picture = kit.NewSketch(0, r.paint)
	r.nextLevel = kit.NewButton("", b.control.Play.PlayNextLevel).Keyed(words.Say("keys.next_level"))
	r.record = kit.NewButton(words.Say("window.stage.record"), b.links.Record)
	r.Assemble(func(a kit.Area, place func(fyne.CanvasObject, kit.Area)) {
		areas := r.areas(a)
		place(r.picture, a)
		place(r.confetti, a)
		place(r.nextLevel, areas.nextLevel)
		place(r.record, areas.record)
	}, r.picture, r.nextLevel, r.record, r.confetti)
	return r
}

func (r *result) update() {
	next := r.board.tally.NextLevel
	kit.ShowIf(next != "", r.nextLevel)
	kit.ShowIf(!r.board.trial, r.record)
	r.nextLevel.Set(words.Say("window.stage.next_level", words.With{"level": present.LevelName(next, model.MinSeats)}), r.board.status.CanPlayAgain)
	r.Frame.Refresh()
}

// resultAreas is where things go. With three or more there is no room for a remark, which takes the place of the news.
type resultAreas struct{ main, remark, nextLevel, news, record kit.Area }

func (r *result) areas(a kit.Area) (areas resultAreas) {
	const buttonHeight = 32
	beside := func(row *kit.Area, button *kit.Button) kit.Area {
		width := button.MinSize().Width + 4
		return row.CutRight(width+kit.Gap).Centred(width, buttonHeight).Shifted(kit.Gap/2, 0)
	}
	a = a.Inset(12, 6)
	areas.news = a.CutBottom(40)
	if r.record.Visible() {
		areas.record = beside(&areas.news, r.record)
	}
	a.CutBottom(4)
	if r.board.rules.Seats() == model.MinSeats {
		areas.remark = a.CutBottom(42)
		if r.nextLevel.Visible() {
			areas.nextLevel = beside(&areas.remark, r.nextLevel)
		}
	}
	areas.main = a
	return areas
}

func (r *result) paint(p *kit.Pen, a kit.Area) {
	b := r.board
	if b.status.Phase != controller.Over {
		return
	}
	p.Card(a)
	remark := b.table.Say(b.tally.Remark)
	areas, remarkFace := r.areas(a), kit.StrongFont.Sized(14)
	p.Line(fyne.NewPos(a.X+12, areas.news.Y-2), fyne.NewPos(a.X+a.W-12, areas.news.Y-2), kit.InkLine, 1)
	winner, _ := b.Game.Winner()
	news, face := words.Say("window.stage.kept"), kit.SmallFont
	if delivery := b.status.Delivery; b.trial {
		news = words.Say("window.stage.trial")
	} else if b.status.Unsaved {
		news, face.Ink = words.Say("window.stage.unsaved"), kit.InkLoss
	} else if delivery.State != history.NotSent {
		news = present.DeliveryNews(delivery)
		if delivery.Troubled() {
			face.Ink = kit.InkLoss
		}
	}

	if b.rules.Seats() > model.MinSeats {
		r.paintStandings(p, areas.main, winner)
		news = cmp.Or(remark, news)
		if remark != "" {
			face = remarkFace
		}
	} else {
		r.paintWinner(p, areas.main, winner)
		if !r.nextLevel.Visible() {
			remarkFace = remarkFace.Centred()
		}
		p.Paragraph(remark, areas.remark, remarkFace)
	}
	p.Paragraph(news, areas.news, face)
}

func (r *result) paintWinner(p *kit.Pen, a kit.Area, winner model.Seat) {
	b := r.board
	art, text := artBeside(a, 280)
	if !b.table.Players[winner].IsComputer() {
		paintLyingConfetti(p, a.Inset(0, 6), art, text)
	}
	p.Picture(r.prize(winner), art)

	position := b.Game.Position()
	won, lost := position.Score(winner), position.Score(winner.Other())
	score := words.Say("window.stage.score", words.With{"winner": won, "loser": lost})
	if b.control.Play.Game().Helped {
		score = words.Say("window.stage.score_helped", words.With{"winner": won, "loser": lost})
	}
	PaintFigure(p, text, b.table.Say(present.Wins(winner)), score, kit.HeadingFont.Sized(40).In(SeatInk(winner)))
}

// prize is the trophy for a person, and a computer's own face.
func (r *result) prize(winner model.Seat) *kit.Picture {
	if r.board.table.Players[winner].IsComputer() {
		return portraitAt(r.board.table, winner)
	}
	return trophyArt
}
