package view

import (
	"strconv"

	"pig/controller"
	"pig/internal/present"
	"pig/internal/words"
	"pig/model"
	"pig/view/internal/board"
	"pig/view/internal/kit"
)

// openTurns lists the turns of the game on the board, the latest first, and follows it while the computer plays.
func openTurns(shell *kit.Shell, control *controller.Controller, game *model.Game) {
	replay, _ := game.Record().Replay() // a game's own record is legal
	turns, cast := replay.Turns(), board.CastOf(present.Table{Players: control.Play.Game().Players}, control.People)
	rows := kit.NewList(30, func() int { return len(turns) }, func(p *kit.Pen, a kit.Area, row int) { paintTurn(p, a, cast, turns[len(turns)-1-row]) })
	heading := kit.NewSketch(20, func(p *kit.Pen, a kit.Area) {
		if len(turns) == 0 {
			p.Text(words.Say("play.no_turns"), a, kit.BodyFont)
			return
		}
		p.Text(words.Say("window.turns.heading"), a.Inset(8, 0), kit.SmallFont)
		p.Text(words.Say("window.turns.score"), a.Inset(8, 0), kit.SmallFont.Right())
	})
	p := &kit.Page{Title: words.Say("window.turns.title"), Body: heading, Filler: rows}
	p.Closed = game.Observe(func(event model.Event) {
		turns = model.AddToTurns(turns, event)
		p.Update()
	})
	shell.Open(p)
}

func paintTurn(p *kit.Pen, a kit.Area, cast board.Cast, turn model.Turn) {
	face, outcome := kit.StrongFont.Sized(14), kit.BodyFont.Sized(14).Right()
	if turn.Ending == model.Lost {
		outcome.Ink = kit.InkLoss
	}
	a = a.Inset(8, 0)
	p.Text(cast.Name(turn.Seat), a.CutLeft(a.W*0.24), face.In(cast.Ink(turn.Seat)))
	p.Text(strconv.Itoa(turn.Score), a.CutRight(44), face.Right())
	p.Text(words.Say(present.Outcome(turn), words.With{"points": turn.Points}), a.CutRight(100), outcome)
	board.PaintThrows(p, a.Inset(4, 5), turn.Faces, turn.Variant, false)
}
