package board

import (
	"fmt"
	"strconv"

	"pig/controller"
	"pig/internal/words"
	"pig/model"
	"pig/view/internal/kit"
)

// Cards is the players' cards, for a game in play or a position under review.
type Cards struct {
	Players  Players
	Position model.Position
	winner   model.Seat
	over     bool
}

// CardsHeight is the usual height of Cards.
const CardsHeight = 116

// Paint draws them side by side.
func (c Cards) Paint(p *kit.Pen, a kit.Area) {
	for seat := range c.Players.Names {
		c.paintCard(p, a.Column(seat, len(c.Players.Names), kit.Gap), model.Seat(seat))
	}
}

func (c Cards) paintCard(p *kit.Pen, a kit.Area, seat model.Seat) {
	atStake, badge, colour := 0, "", SeatInk(seat)
	switch {
	case c.over && c.winner == seat:
		badge, colour = words.Say("window.card.winner"), kit.InkGold
	case !c.over && c.Position.Current() == seat:
		atStake, badge = c.Position.TurnTotal(), words.Say("window.card.playing")
		if c.Players.IsYou(seat) {
			badge = words.Say("window.card.your_turn")
		}
	}
	if badge == "" {
		p.Card(a)
	} else { // a thick edge and a word, for those who cannot tell the colours apart
		p.Panel(a, 14, kit.InkCard, colour, 3)
	}
	a = a.Inset(12, 10)

	heading := a.CutTop(26)
	p.Picture(c.portrait(seat), heading.CutLeft(26))
	heading.CutLeft(6)
	if level := c.Players.Level(); seat == controller.Computer && level != "" {
		spare := max(heading.W/3, heading.W-kit.StrongFont.Width(c.Players.Name(seat))-6)
		p.Text(level, heading.CutRight(min(kit.SmallFont.Sized(12).Width(level), spare)), kit.SmallFont.Sized(12))
	}
	p.Text(c.Players.Name(seat), heading, kit.StrongFont)

	score, goal := c.Position.Score(seat), c.Position.Rules().Goal
	paintTrack(p, a.CutBottom(14), seat, score, atStake, goal)
	figure := kit.HeadingFont.Sized(min(42, a.H*0.8)).In(SeatInk(seat))
	if score >= 100 && a.W < 200 {
		figure.Size = min(figure.Size, 34)
	}
	text := strconv.Itoa(score)
	p.Text(text, a.CutLeft(figure.Width(text)), figure)
	if badge != "" {
		face := kit.StrongFont.Sized(12).In(kit.InkOnColour).Centred()
		width := face.Width(badge) + 16
		pill := a.CutRight(width).Centred(width, 22)
		p.Pill(pill, colour)
		p.Text(badge, pill, face)
	}
	if stake := fmt.Sprintf(" +%d", atStake); atStake > 0 && kit.StrongFont.Width(stake) <= a.W {
		p.Text(stake, a.Shifted(0, figure.Size/6), kit.StrongFont.In(kit.InkMuted))
	}
}

func (c Cards) portrait(seat model.Seat) *kit.Picture {
	switch {
	case seat == 0:
		return pigArt
	case c.Players.AgainstComputer():
		return robotArt
	default:
		return friendArt
	}
}

// paintTrack shows the way to the goal: banked points solid, and points at stake lighter.
func paintTrack(p *kit.Pen, a kit.Area, seat model.Seat, banked, atStake, goal int) {
	face, label := kit.SmallFont.Sized(11).Right(), strconv.Itoa(goal)
	p.Text(label, a.CutRight(face.Width(label)+6), face)
	a = a.Centred(a.W, 10)
	p.Pill(a, kit.InkLine)
	fill := func(points int, colour kit.Ink) {
		if points > 0 {
			// Never shorter than it is tall, so that its round end has room.
			p.Pill(kit.Rect(a.X, a.Y, max(a.H, a.W*min(1, float32(points)/float32(goal))), a.H), colour)
		}
	}
	if atStake > 0 {
		fill(banked+atStake, softSeatInk(seat))
	}
	fill(banked, SeatInk(seat))
}
