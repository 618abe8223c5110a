package board

import (
	"strings"

	"pig/ai"
	"pig/controller"
	"pig/internal/history"
	"pig/internal/present"
	"pig/internal/words"
	"pig/model"
	"pig/view/internal/kit"
)

// result takes the place of the stage and its buttons once the game is over. Its own
// buttons stand higher, so that one click too many on Roll or Hold starts nothing.
type result struct {
	kit.Group
	board    *Board
	picture  *kit.Sketch
	confetti *confetti
	// more is Review, or New game for three or more.
	again, more, nextLevel, record *kit.Button
}

func newResult(b *Board) *result {
	r := &result{board: b, confetti: newConfetti()}
	r.picture = kit.NewSketch(0, r.paint)
	r.again = kit.NewButton("", b.control.Play.PlayAgain).Filled(kit.InkPink).Keyed(words.Say("window.key.enter"))
	r.more = kit.NewButton("", nil).Filled(kit.InkTeal)
	r.again.Large, r.more.Large = true, true
	r.nextLevel = kit.NewButton("", b.control.Play.PlayNextLevel).Keyed(words.Say("keys.next_level"))
	r.record = kit.NewButton("", b.links.Record)
	r.Assemble(func(a kit.Area, place kit.Placer) {
		areas := r.areas(a)
		place(r.picture, a)
		place(r.confetti, areas.card)
		place(r.again, areas.buttons.Column(0, 2, kit.Gap))
		place(r.more, areas.buttons.Column(1, 2, kit.Gap))
		place(r.nextLevel, areas.nextLevel)
		place(r.record, areas.record)
	}, r.picture, r.again, r.more, r.nextLevel, r.record, r.confetti)
	return r
}

func (r *result) update() {
	b := r.board
	ready := b.status.CanPlayAgain
	r.again.Set(words.Say("window.board.play_again"), ready)
	if b.isDuel() {
		r.more.Keyed(words.Say("keys.review")).Action = b.links.Review
		r.more.Set(words.Say("window.board.review"), ready)
	} else {
		r.more.Keyed("").Action = b.links.NewGame
		r.more.Set(words.Say("window.new_game.title"), ready)
	}
	next, offered := ai.LevelOf(b.tally.NextLevel)
	if offered {
		r.nextLevel.Set(words.Say("window.stage.next_level", words.With{"level": present.Character(next)}), ready)
	}
	r.record.Set(words.Say("window.stage.record"), ready)
	kit.ShowIf(offered, r.nextLevel)
	kit.ShowIf(r.wentToAServer(), r.record)
	r.Frame.Refresh()
}

// wentToAServer is false for the built-in one, of which a player need know nothing.
func (r *result) wentToAServer() bool {
	delivery := r.board.status.Delivery
	return delivery.State != history.NotSent && delivery.To.Server != ""
}

// resultAreas is where things go. The news is where Roll and Hold were.
type resultAreas struct{ card, main, remark, nextLevel, prompt, buttons, news, record kit.Area }

func (r *result) areas(a kit.Area) (areas resultAreas) {
	beside := func(row *kit.Area, button *kit.Button) kit.Area {
		if !button.Visible() {
			return kit.Area{}
		}
		width := button.Width() + 4
		return row.CutRight(width+kit.Gap).Centred(width, 32).Shifted(kit.Gap/2, 0)
	}
	areas.news = a.CutBottom(buttonHeight)
	areas.record = beside(&areas.news, r.record)
	a.CutBottom(2)
	areas.buttons, areas.prompt = a.CutBottom(promptHeight), a.CutBottom(34)
	areas.card = a
	a = a.Inset(12, 6)
	areas.remark = a.CutBottom(40)
	areas.nextLevel = beside(&areas.remark, r.nextLevel)
	areas.main = a
	return areas
}

func (r *result) paint(p *kit.Pen, a kit.Area) {
	b := r.board
	if b.status.Phase != controller.Over {
		return
	}
	areas, remarkFace := r.areas(a), kit.StrongFont.Sized(14)
	p.Card(areas.card)
	if winner, _ := b.Game.Winner(); b.isDuel() {
		r.paintWinner(p, areas.main, winner)
	} else {
		r.paintStandings(p, areas.main, winner)
	}
	if !r.nextLevel.Visible() {
		remarkFace = remarkFace.Centred()
	}
	p.Paragraph(b.cast.Say(b.tally.Remark), areas.remark, remarkFace)
	again := b.cast.Say(present.About(b.position.Rules().After(b.Game.Record().First), "window.prompt.again", "window.prompt.again_you", nil))
	if b.trial {
		again = words.Say("window.prompt.again_from_there")
	}
	p.Text(again, areas.prompt, promptFont)
	r.paintNews(p, areas.news.Inset(0, 2).Shifted(0, 4))
}

// paintNews has the trophies that the game won, and what became of it if there is anything to say.
func (r *result) paintNews(p *kit.Pen, a kit.Area) {
	b := r.board
	news, face := "", kit.SmallFont.Centred()
	switch {
	case b.trial:
		news = words.Say("window.stage.trial")
	case b.status.Unsaved:
		news, face.Ink = words.Say("window.stage.unsaved"), kit.InkLoss
	case r.wentToAServer():
		news = present.DeliveryNews(b.status.Delivery)
		if b.status.Delivery.Troubled() {
			face.Ink = kit.InkLoss
		}
	case b.position.Rules().Variant.LastTurn(): // the game ended on it, so the stage never showed how it went
		news = b.cast.Say(present.Turn(b.latestTurn()))
	}
	// Trouble needs all the room. The trophies are on the shelf in any case.
	if won := r.trophies(); won != "" && face.Ink != kit.InkLoss {
		room, strong := a, kit.StrongFont.Sized(14).In(kit.InkGold)
		if news != "" {
			room = a.CutTop(a.H - 18)
		}
		room = room.Centred(min(room.W, strong.Width(won)+42), room.H)
		p.Picture(trophyArt, room.CutLeft(40).Centred(32, 32))
		p.Paragraph(won, room, strong)
	}
	p.Paragraph(news, a, face)
}

// trophies names those that are new, or if they are many counts them or names their winners.
func (r *result) trophies() string {
	const mostNamed = 4
	var sentences, winners []string
	total := 0
	for seat, trophies := range r.board.tally.Trophies {
		var names []string
		for _, trophy := range trophies {
			names = append(names, trophy.Name.String())
		}
		if len(names) > 0 {
			with := words.With{"count": len(names), "trophies": strings.Join(names, ", ")}
			sentences = append(sentences, r.board.cast.Say(present.About(model.Seat(seat), "window.stage.trophies", "window.stage.trophies_you", with)))
			winners = append(winners, r.board.cast.Short(model.Seat(seat)))
		}
		total += len(names)
	}
	switch _, alone := r.board.cast.Players.SolePerson(); {
	case total <= mostNamed && len(winners) <= model.MinSeats:
		return present.Paragraph(sentences...)
	case alone:
		return words.Say("window.stage.many_trophies", words.With{"count": total})
	default:
		return words.Say("window.stage.trophies_for", words.With{"names": strings.Join(winners, ", ")})
	}
}

func (r *result) paintWinner(p *kit.Pen, a kit.Area, winner model.Seat) {
	b := r.board
	art, text := artBeside(a, 280)
	if !b.cast.Players[winner].IsComputer() {
		paintLyingConfetti(p, a.Inset(0, 6), art, text)
	}
	p.Picture(r.prize(winner), art)
	text = text.Centred(text.W, a.H)
	if b.control.Play.Game().Helped {
		text = text.Centred(text.W, min(text.H, 92))
		p.Text(b.cast.Help(), text.CutBottom(18), kit.SmallFont.Centred())
	}
	score := words.Say("window.stage.score", words.With{"winner": b.position.Score(winner), "loser": b.position.Score(winner.Other())})
	if b.position.Score(0) == b.position.Score(1) {
		score = words.Say("ending.tie", words.With{"score": b.position.Score(0)})
	}
	paintFigure(p, text, b.cast.Say(present.Wins(winner)), score, kit.HeadingFont.Sized(min(40, text.H*0.5)).In(b.cast.Ink(winner)))
}

// prize is the trophy for a person, and a computer's own face.
func (r *result) prize(winner model.Seat) *kit.Picture {
	if r.board.cast.Players[winner].IsComputer() {
		return r.board.cast.Portrait(winner)
	}
	return trophyArt
}
