package board

import (
	"cmp"
	"fmt"
	"strconv"

	"fyne.io/fyne/v2"

	"pig/controller"
	"pig/internal/present"
	"pig/internal/words"
	"pig/model"
	"pig/view/internal/kit"
)

// stage is the middle of the board during play: the dice and the turn.
type stage struct {
	kit.Group
	board   *Board
	picture *kit.Sketch
	die     *die
}

func newStage(b *Board) *stage {
	s := &stage{board: b, die: newDie()}
	s.picture = kit.NewSketch(0, s.paint)
	s.Assemble(func(a kit.Area, place func(fyne.CanvasObject, kit.Area)) {
		place(s.picture, a)
		place(s.die, stageAreasOf(a, b.rules.Dice).dice)
	}, s.picture, s.die)
	return s
}

// showDie leaves a 1 in sight until the next roll.
func (s *stage) showDie(tumble bool) {
	dice, turn := s.board.rules.Dice, s.board.latestTurn()
	faces, felt := make([]model.Face, dice.Count()), calm
	if turn.Ending != model.Banked && len(turn.Faces) > 0 {
		faces, felt = turn.Faces[len(turn.Faces)-len(faces):], tensionOf(dice, turn.Points)
	}
	s.die.show(faces, felt, tumble)
}

func (s *stage) update() {
	s.die.Action = nil
	if s.board.status.CanRoll {
		s.die.Action = s.board.control.Play.Roll
	}
	s.picture.Refresh()
}

// stageAreas is where things go on the stage.
type stageAreas struct{ dice, figure, faces, topLine kit.Area }

func stageAreasOf(a kit.Area, dice model.Dice) stageAreas {
	a = a.Inset(12, 8)
	areas := stageAreas{topLine: a.CutTop(24)}
	a.CutBottom(a.H / 30)
	areas.faces = a.CutBottom(min(40, a.H*0.22)).Inset(0, 3)
	if dice.Count() == 1 {
		areas.dice, areas.figure = artBeside(a, 200)
		return areas
	}
	side := min(a.H*0.8, a.W*0.26, 140)
	a = a.Centred(min(a.W, 2*side+kit.Gap+200), max(side, min(a.H, 110)))
	areas.dice, areas.figure = a.CutLeft(2*side+kit.Gap).Centred(2*side+kit.Gap, side), a
	areas.figure.X, areas.figure.W = a.X+kit.Gap, a.W-kit.Gap
	return areas
}

// artBeside centres a square picture with words of the given width to its right.
func artBeside(a kit.Area, width float32) (art, text kit.Area) {
	side := min(a.H*0.8, a.W*0.4, 170)
	a = a.Centred(min(a.W, side+20+width), side)
	art = a.CutLeft(side+20).Centred(side, side)
	return art, a
}

func (s *stage) paint(p *kit.Pen, a kit.Area) {
	b := s.board
	if b.Game == nil {
		return
	}
	areas, turn, position := stageAreasOf(a, b.rules.Dice), b.latestTurn(), b.Game.Position()
	felt := tensionOf(b.rules.Dice, position.TurnTotal())
	p.Panel(a, 14, kit.InkCard, felt.ink(), 1+2*float32(felt))

	// A finished turn stays up while nobody can act on the next.
	figure, caption, colour := strconv.Itoa(position.TurnTotal()), words.Say("window.stage.turn_total"), SeatInk(position.Current())
	lingers := b.status.Phase != controller.PersonsTurn
	switch {
	case lingers && turn.Ending == model.Lost:
		figure, caption, colour = words.Say("window.stage.oink"), present.Loss(turn).String(), kit.InkLoss
	case lingers && turn.Ending == model.Banked:
		figure, caption, colour = fmt.Sprintf("+%d", turn.Points), words.Say("window.stage.banked"), SeatInk(turn.Seat)
	}
	size := min(60, areas.figure.H*0.5) * (1 + 0.12*float32(felt))
	PaintFigure(p, areas.figure, figure, caption, kit.HeadingFont.Sized(size).In(colour))
	if lingers || turn.Ending == model.Underway {
		PaintThrows(p, areas.faces, turn.Faces, b.rules.Dice, true)
	}
	if _, about := present.Dice(b.rules.Dice); len(b.turns) == 0 && b.rules.Dice != model.Classic {
		p.Paragraph(about, areas.faces.Inset(0, -4), kit.SmallFont.Sized(12).Centred())
	}
	s.paintTopLine(p, areas.topLine, turn, felt)
}

// paintTopLine says the most pressing of: a special throw, the stake, the last turn and the rules.
func (s *stage) paintTopLine(p *kit.Pen, a kit.Area, turn model.Turn, felt tension) {
	if cry := cmp.Or(present.Bonus(turn).String(), felt.words()); cry != "" {
		p.Text(cry, a, kit.StrongFont.Sized(14).Centred())
		return
	}
	face, text := kit.SmallFont.Sized(min(14, float32(int((a.W+24)/30)))).Centred(), words.Say("window.stage.rules")
	if finished := s.board.finishedTurns(); len(finished) > 0 {
		text = words.Say("window.stage.last_turn", words.With{"turn": s.board.table.Say(present.Turn(finished[len(finished)-1]))})
	}
	p.Text(text, a, face)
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
