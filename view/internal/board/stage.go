package board

import (
	"fmt"
	"math/rand/v2"
	"strconv"

	"fyne.io/fyne/v2"

	"pig/controller"
	"pig/internal/words"
	"pig/model"
	"pig/view/internal/kit"
)

// stage is the middle of the board: the die and the turn, and in the end the result.
type stage struct {
	kit.Group
	board   *Board
	picture *kit.Sketch
	die     *die
	record  *kit.Button
}

func newStage(b *Board) *stage {
	s := &stage{board: b, die: newDie()}
	s.picture = kit.NewSketch(0, s.paint)
	s.record = kit.NewButton(words.Say("window.stage.record"), b.links.Record)
	s.Assemble(func(a kit.Area, place func(fyne.CanvasObject, kit.Area)) {
		place(s.picture, a)
		place(s.die, stageAreasOf(a).art)
		_, button := newsAreas(a)
		place(s.record, button)
	}, s.picture, s.die, s.record)
	return s
}

// showDie leaves a 1 in sight until the next roll.
func (s *stage) showDie(tumble bool) {
	var face model.Face
	if turn := s.board.latestTurn(); turn.Ending != model.Banked && len(turn.Faces) > 0 {
		face = turn.Faces[len(turn.Faces)-1]
	}
	s.die.show(face, tumble)
}

func (s *stage) update() {
	over := s.board.status.Phase == controller.Over
	kit.ShowIf(!over, s.die)
	kit.ShowIf(over, s.record)
	s.picture.Refresh()
}

// stageAreas is where things go on the stage.
type stageAreas struct{ art, figure, faces, lastTurn kit.Area }

func stageAreasOf(a kit.Area) stageAreas {
	a = a.Inset(12, 8)
	areas := stageAreas{lastTurn: a.CutTop(24)}
	a.CutBottom(a.H / 30)
	areas.faces = a.CutBottom(min(40, a.H*0.22)).Inset(0, 3)
	areas.art, areas.figure = artBeside(a, 200)
	return areas
}

// artBeside centres a square picture with words of the given width to its right.
func artBeside(a kit.Area, width float32) (art, text kit.Area) {
	side := min(a.H*0.8, a.W*0.4, 170)
	a = a.Centred(min(a.W, side+20+width), side)
	art = a.CutLeft(side+20).Centred(side, side)
	return art, a
}

func newsAreas(a kit.Area) (text, button kit.Area) {
	a = a.Inset(12, 8)
	text = a.CutBottom(40)
	button = text.CutRight(88).Centred(88, 32)
	text.CutRight(kit.Gap)
	return text, button
}

func (s *stage) paint(p *kit.Pen, a kit.Area) {
	p.Card(a)
	if winner, over := s.board.Game.Winner(); over {
		s.paintResult(p, a, winner)
		return
	}
	b, areas := s.board, stageAreasOf(a)
	turn, position := b.latestTurn(), b.Game.Position()

	// A finished turn stays up while nobody can act on the next.
	figure, caption, colour := strconv.Itoa(position.TurnTotal()), words.Say("window.stage.turn_total"), SeatInk(position.Current())
	lingers := b.status.Phase != controller.PersonsTurn
	switch {
	case lingers && turn.Ending == model.Lost && turn.Points == 0:
		figure, caption, colour = words.Say("window.stage.oink"), words.Say("window.stage.turn_lost"), kit.InkLoss
	case lingers && turn.Ending == model.Lost:
		figure, caption, colour = words.Say("window.stage.oink"), words.Say("window.stage.points_lost", words.With{"count": turn.Points}), kit.InkLoss
	case lingers && turn.Ending == model.Banked:
		figure, caption, colour = fmt.Sprintf("+%d", turn.Points), words.Say("window.stage.banked"), SeatInk(turn.Seat)
	}
	PaintFigure(p, areas.figure, figure, caption, kit.HeadingFont.Sized(min(60, areas.figure.H*0.5)).In(colour))
	if lingers || turn.Ending == model.Underway {
		PaintFaces(p, areas.faces, turn.Faces, true)
	}

	face, text := kit.SmallFont.Sized(min(14, float32(int(a.W/30)))).Centred(), words.Say("window.stage.rules")
	if finished := b.finishedTurns(); len(finished) > 0 {
		text = words.Say("window.stage.last_turn", words.With{"turn": b.players.describe(finished[len(finished)-1])})
	}
	p.Text(text, areas.lastTurn, face)
}

// PaintFigure draws something large with a caption under it.
func PaintFigure(p *kit.Pen, a kit.Area, figure, caption string, face kit.Font) {
	if width := face.Width(figure); width > a.W {
		face.Size = max(16, float32(int(face.Size*a.W/width)))
	}
	a = a.Centred(a.W, face.Size*1.2+22)
	p.Text(caption, a.CutBottom(22), kit.BodyFont.In(kit.InkMuted).Centred())
	p.Text(figure, a, face.Centred())
}

// paintConfetti scatters scraps of colour over an area, but not on the art or the words.
func paintConfetti(p *kit.Pen, a, art, text kit.Area) {
	inks := []kit.Ink{kit.InkPink, kit.InkTealSoft, inkConfetti, kit.InkPinkSoft, kit.InkTeal}
	busy := kit.Rect(art.X, art.Y, text.X+text.W-art.X, art.H).Inset(-4, -4)
	scatter := rand.New(rand.NewPCG(1, 2)) // the same at each redraw
	for i := range 70 {
		at, size := a.At(scatter.Float32(), scatter.Float32()), 2.5+2*scatter.Float32()
		if !busy.Contains(at) {
			p.Box(kit.Around(at, size), size*float32(i%2)+1, inks[i%len(inks)])
		}
	}
}

func (s *stage) paintResult(p *kit.Pen, a kit.Area, winner model.Seat) {
	b, above := s.board, a.Inset(12, 8)
	above.CutBottom(44)
	art, text := artBeside(above, 280)
	picture := trophyArt
	if b.players.AgainstComputer() && winner == controller.Computer {
		picture = robotArt
	} else {
		paintConfetti(p, above, art, text)
	}
	p.Picture(picture, art)

	position := b.Game.Position()
	won, lost := position.Score(winner), position.Score(winner.Other())
	score := words.Say("window.stage.score", words.With{"winner": won, "loser": lost})
	if b.controller.Game().Helped {
		score = words.Say("window.stage.score_helped", words.With{"winner": won, "loser": lost})
	}
	PaintFigure(p, text, b.players.wins(winner), score, kit.HeadingFont.Sized(40).In(SeatInk(winner)))

	news, _ := newsAreas(a)
	face := kit.SmallFont
	if b.status.Delivery.Troubled() {
		face.Ink = kit.InkLoss
	}
	p.Line(fyne.NewPos(a.X+12, news.Y-4), fyne.NewPos(a.X+a.W-12, news.Y-4), kit.InkLine, 1)
	p.Paragraph(DeliveryNews(b.status.Delivery), news, face)
}
