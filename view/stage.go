package view

import (
	"fmt"
	"math/rand/v2"
	"strconv"

	"fyne.io/fyne/v2"

	"pig/controller"
	"pig/model"
)

// stage is the middle of the board: the die and the turn, and in the end the result.
type stage struct {
	group
	board   *board
	picture *sketch
	die     *die
	record  *button
}

func newStage(b *board) *stage {
	s := &stage{board: b, die: newDie()}
	s.picture = newSketch(0, s.paint)
	s.record = b.window.newButton("Record…", func() { b.window.openRecord(b.window.controller.Game(), b.status.Delivery) })
	s.assemble(func(a area, place func(fyne.CanvasObject, area)) {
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
	showIf(!over, s.die)
	showIf(over, s.record)
	s.picture.Refresh()
}

// stageAreas is where things go on the stage.
type stageAreas struct{ art, figure, faces, lastTurn area }

func stageAreasOf(a area) stageAreas {
	a = a.inset(12, 8)
	areas := stageAreas{lastTurn: a.cutTop(24)}
	a.cutBottom(a.h / 30)
	areas.faces = a.cutBottom(min(40, a.h*0.22)).inset(0, 3)
	areas.art, areas.figure = artBeside(a, 200)
	return areas
}

// artBeside centres a square picture with words of the given width to its right.
func artBeside(a area, width float32) (art, words area) {
	side := min(a.h*0.8, a.w*0.4, 170)
	a = a.centred(min(a.w, side+20+width), side)
	art = a.cutLeft(side+20).centred(side, side)
	return art, a
}

func newsAreas(a area) (text, button area) {
	a = a.inset(12, 8)
	text = a.cutBottom(40)
	button = text.cutRight(88).centred(88, 32)
	text.cutRight(gap)
	return text, button
}

func (s *stage) paint(p *pen, a area) {
	p.card(a)
	if winner, over := s.board.game.Winner(); over {
		s.paintResult(p, a, winner)
		return
	}
	b, areas := s.board, stageAreasOf(a)
	turn, position := b.latestTurn(), b.game.Position()

	// A finished turn stays up while nobody can act on the next.
	figure, caption, colour := strconv.Itoa(position.TurnTotal()), "turn total", seatInk(position.Current())
	lingers := b.status.Phase != controller.PersonsTurn
	switch {
	case lingers && turn.Ending == model.Lost && turn.Points == 0:
		figure, caption, colour = "Oink!", "turn lost", inkLoss
	case lingers && turn.Ending == model.Lost:
		figure, caption, colour = "Oink!", count(turn.Points, "point lost", "points lost"), inkLoss
	case lingers && turn.Ending == model.Banked:
		figure, caption, colour = fmt.Sprintf("+%d", turn.Points), "banked", seatInk(turn.Seat)
	}
	paintFigure(p, areas.figure, figure, caption, headingFont.sized(min(60, areas.figure.h*0.5)).in(colour))
	if lingers || turn.Ending == model.Underway {
		paintFaces(p, areas.faces, turn.Faces, true)
	}

	face, text := smallFont.sized(min(14, float32(int(a.w/30)))).centred(), "Rolls add up. Hold to keep them. A 1 loses them."
	if finished := b.finishedTurns(); len(finished) > 0 {
		text = "Last turn: " + b.players.told(finished[len(finished)-1])
	}
	p.text(text, areas.lastTurn, face)
}

// paintFigure draws something large with a caption under it.
func paintFigure(p *pen, a area, figure, caption string, face font) {
	if width := face.width(figure); width > a.w {
		face.size = max(16, float32(int(face.size*a.w/width)))
	}
	a = a.centred(a.w, face.size*1.2+22)
	p.text(caption, a.cutBottom(22), bodyFont.in(inkMuted).centred())
	p.text(figure, a, face.centred())
}

// paintConfetti scatters scraps of colour over an area, but not on the art or the words.
func paintConfetti(p *pen, a, art, words area) {
	inks := []ink{inkPink, inkTealSoft, inkConfetti, inkPinkSoft, inkTeal}
	busy := area{art.x, art.y, words.x + words.w - art.x, art.h}.inset(-4, -4)
	scatter := rand.New(rand.NewPCG(1, 2)) // the same at each redraw
	for i := range 70 {
		at, size := a.at(scatter.Float32(), scatter.Float32()), 2.5+2*scatter.Float32()
		if !busy.holds(at) {
			p.box(around(at, size), size*float32(i%2)+1, inks[i%len(inks)])
		}
	}
}

func (s *stage) paintResult(p *pen, a area, winner model.Seat) {
	b, above := s.board, a.inset(12, 8)
	above.cutBottom(44)
	art, words := artBeside(above, 280)
	picture := trophyArt
	if b.players.againstComputer() && winner == controller.Computer {
		picture = robotArt
	} else {
		paintConfetti(p, above, art, words)
	}
	p.art(picture, art)

	position := b.game.Position()
	score := fmt.Sprintf("%d to %d", position.Score(winner), position.Score(winner.Other()))
	if b.window.controller.Game().Helped {
		score += ", with help"
	}
	paintFigure(p, words, b.players.wins(winner), score, headingFont.sized(40).in(seatInk(winner)))

	news, _ := newsAreas(a)
	face := smallFont
	if troubled(b.status.Delivery) {
		face.ink = inkLoss
	}
	p.line(fyne.NewPos(a.x+12, news.y-4), fyne.NewPos(a.x+a.w-12, news.y-4), inkLine, 1)
	p.paragraph(deliveryNews(b.status.Delivery), news, face)
}
