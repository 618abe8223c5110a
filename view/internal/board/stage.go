package board

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"pig/controller"
	"pig/internal/present"
	"pig/internal/rulebook"
	"pig/internal/words"
	"pig/model"
	"pig/view/internal/kit"
)

// stage is the middle of the board during play: the dice and the turn.
type stage struct {
	kit.Group
	board   *Board
	picture *kit.Sketch
	die     *kit.Touchable // a click on it rolls
}

var tensionInks = [...]kit.Ink{present.Cool: kit.InkLine, present.Warm: inkCoin, present.Hot: inkHeat, present.Burning: InkPipOne}

var noticeInks = map[string]kit.Ink{present.SafeThrow: inkGreen, present.LastTurn: inkViolet}

func newStage(b *Board) *stage {
	s := &stage{board: b, die: new(kit.Touchable)}
	s.picture = kit.NewSketch(0, s.paint)
	s.die.Extend(s.die, b.paintDice)
	s.Assemble(func(a kit.Area, place kit.Placer) {
		place(s.picture, a)
		place(s.die, stageAreasOf(a, b.position.Rules().Variant).dice)
	}, s.picture, s.die)
	return s
}

func (s *stage) update() {
	s.die.Action = nil
	if s.board.status.CanRoll {
		s.die.Action = s.board.control.Play.Roll
	}
	kit.ShowIf(!s.board.handsOver(), s.die)
	s.Frame.Refresh()
}

// turnOnStage is the one under way or, for a moment, the one that has just ended. The next starts clean.
func (b *Board) turnOnStage() model.Turn {
	if turn := b.latestTurn(); turn.Ending == model.Underway || b.effect.kind == turnEnding {
		return turn
	}
	return model.Turn{}
}

func (b *Board) moverOnStage() model.Seat {
	if b.effect.kind == turnEnding {
		return b.latestTurn().Seat
	}
	return b.position.Current()
}

// isTable is true with two or more people.
func (b *Board) isTable() bool {
	_, alone := b.cast.Players.SolePerson()
	return !alone
}

// handsOver is true while the stage calls the next person to the table.
func (b *Board) handsOver() bool {
	return b.status.Phase == controller.Handover && b.isTable() && b.effect.kind == noEffect
}

// stageAreas is where things go on the stage.
type stageAreas struct{ dice, figure, faces, topLine, notice kit.Area }

func stageAreasOf(a kit.Area, variant model.Variant) stageAreas {
	a = a.Inset(12, 8)
	areas := stageAreas{topLine: a.CutTop(24)}
	areas.notice = areas.topLine
	if (variant.Safe() > 0 || variant.LastTurn()) && a.H > 110 { // on a lower stage a notice covers the top line
		areas.topLine = a.CutTop(24)
	}
	a.CutBottom(a.H / 30)
	areas.faces = a.CutBottom(min(40, a.H*0.22)).Inset(0, 3)
	if variant.Count() == 1 {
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
	variant, turn, mover := b.position.Rules().Variant, b.turnOnStage(), b.moverOnStage()
	areas, felt := stageAreasOf(a, variant), present.TensionOf(b.position)
	if b.handsOver() {
		s.paintHandover(p, a, areas.notice)
		return
	}
	var notice present.Notice
	if turn.Ending == model.Underway { // a turn that has just ended is not the one that it is about
		notice = present.NoticeOf(b.position)
	}
	switch {
	case notice.Kind != "":
		p.Panel(a, 14, kit.InkCard, noticeInks[notice.Kind], 3)
	case felt == present.Cool && b.isTable():
		p.Panel(a, 14, kit.InkCard, b.cast.Ink(mover), 3)
	default:
		p.Panel(a, 14, kit.InkCard, tensionInks[felt], 1+2*float32(felt))
	}

	figure, caption, colour := strconv.Itoa(b.position.TurnTotal()), words.Say("window.stage.turn_total"), b.cast.Ink(mover)
	switch turn.Ending {
	case model.Lost:
		figure, caption, colour = words.Say("window.stage.oink"), present.Loss(turn).String(), kit.InkLoss
	case model.Banked:
		figure, caption = fmt.Sprintf("+%d", turn.Points), words.Say("window.stage.banked")
	default:
	}
	size := min(60, areas.figure.H*0.5) * (1 + 0.12*float32(felt))
	paintFigure(p, areas.figure, figure, caption, kit.HeadingFont.Sized(size).In(colour))
	PaintThrows(p, areas.faces, turn.Faces, variant, true)
	if len(b.turns) == 0 && variant != model.Classic {
		p.Paragraph(rulesInShort(variant), areas.faces.Inset(0, -8), kit.SmallFont.Sized(12).Centred())
	}
	if notice.Kind == "" || areas.notice != areas.topLine {
		s.paintTopLine(p, areas.topLine, turn, felt)
	}
	if notice.Kind != "" {
		p.Pill(areas.notice, noticeInks[notice.Kind])
		p.Text(notice.Says.String(), areas.notice.Inset(8, 0), kit.StrongFont.Sized(14).In(kit.InkOnColour).Centred())
	}
}

// rulesInShort only names the rules where there are too many for sentences.
func rulesInShort(variant model.Variant) string {
	const mostSentences = 3
	if about := rulebook.About(variant); len(about) <= mostSentences {
		return rulebook.Paragraph(about)
	}
	return present.Variant(variant)
}

// paintHandover fills the stage with the next player's colour, pig and name.
func (s *stage) paintHandover(p *kit.Pen, a, topLine kit.Area) {
	cast, next := s.board.cast, s.board.position.Current()
	p.Panel(a, 14, cast.Ink(next), cast.Ink(next), 0)
	p.Text(s.lastTurn(), topLine, kit.SmallFont.Sized(14).In(kit.InkOnColour).Centred())
	a = a.Inset(12, 8)
	a.CutTop(topLine.H / 2)
	art, text := artBeside(a, 280)
	p.Pill(art, kit.InkCard)
	p.Picture(cast.Portrait(next), art.Inset(art.W*0.14, art.H*0.14))
	text = text.Centred(text.W, 76)
	p.Text(words.Say("window.stage.up_next"), text.CutTop(22), kit.BodyFont.In(kit.InkOnColour).Centred())
	paintShrunk(p, cast.Short(next), text, kit.HeadingFont.Sized(44).In(kit.InkOnColour).Centred())
}

// paintTopLine says the most pressing of: a special throw, the stake, a welcome, the last turn and the rules.
func (s *stage) paintTopLine(p *kit.Pen, a kit.Area, turn model.Turn, felt present.Tension) {
	cry := cmp.Or(s.board.cast.Say(present.Bonus(turn)), felt.Cry().String())
	if !s.board.begun {
		cry = cmp.Or(s.board.tally.Welcome.String(), cry)
	}
	if cry != "" {
		p.Text(cry, a, kit.StrongFont.Sized(14).Centred())
		return
	}
	var rules string
	if variant := s.board.position.Rules().Variant; !variant.HasHouseRules() { // house rules stand under the dice
		rules = words.Say("window.stage.rules", rulebook.Bad(variant))
	}
	p.Text(cmp.Or(s.lastTurn(), rules), a, kit.SmallFont.Sized(min(14, float32(int((a.W+24)/30)))).Centred())
}

// lastTurn is empty until one has ended.
func (s *stage) lastTurn() string {
	for _, turn := range slices.Backward(s.board.turns) {
		if turn.Ending != model.Underway {
			told := s.board.cast.Say(present.Turn(turn))
			if turn.Variant.HasHouseRules() { // one of which is called a last turn
				return told
			}
			return words.Say("window.stage.last_turn", words.With{"turn": told})
		}
	}
	return ""
}

// paintFigure draws something large with a caption under it.
func paintFigure(p *kit.Pen, a kit.Area, figure, caption string, face kit.Font) {
	a = a.Centred(a.W, face.Size*1.2+22)
	p.Text(caption, a.CutBottom(22), kit.BodyFont.In(kit.InkMuted).Centred())
	paintShrunk(p, figure, a, face.Centred())
}
