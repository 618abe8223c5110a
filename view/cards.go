package view

import (
	"fmt"
	"strconv"

	"pig/model"
)

// cards is the two players' cards, for a game in play or a position under review.
type cards struct {
	players  players
	position model.Position
	winner   model.Seat
	over     bool
}

const cardsHeight = 116

func (c cards) paint(p *pen, a area) {
	for seat := range model.Seat(2) {
		c.paintCard(p, a.column(int(seat), 2, gap), seat)
	}
}

func (c cards) paintCard(p *pen, a area, seat model.Seat) {
	atStake, badge, colour := 0, "", seatInk(seat)
	switch {
	case c.over && c.winner == seat:
		badge, colour = "Winner", inkGold
	case !c.over && c.position.Current() == seat:
		atStake, badge = c.position.TurnTotal(), "Playing"
		if c.players.isYou(seat) {
			badge = "Your turn"
		}
	}
	if badge == "" {
		p.card(a)
	} else { // a thick edge and a word, for those who cannot tell the colours apart
		p.panel(a, 14, inkCard, colour, 3)
	}
	a = a.inset(12, 10)

	heading := a.cutTop(26)
	p.art(c.portrait(seat), heading.cutLeft(26))
	heading.cutLeft(6)
	if level := c.players.level(); seat == 1 && level != "" {
		spare := max(heading.w/3, heading.w-strongFont.width(c.players.names[seat])-6)
		p.text(level, heading.cutRight(min(smallFont.sized(12).width(level), spare)), smallFont.sized(12))
	}
	p.text(c.players.names[seat], heading, strongFont)

	score, goal := c.position.Score(seat), c.position.Rules().Goal
	paintTrack(p, a.cutBottom(14), seat, score, atStake, goal)
	figure := headingFont.sized(min(42, a.h*0.8)).in(seatInk(seat))
	if score >= 100 && a.w < 200 {
		figure.size = min(figure.size, 34)
	}
	text := strconv.Itoa(score)
	p.text(text, a.cutLeft(figure.width(text)), figure)
	if badge != "" {
		face := strongFont.sized(12).in(inkOnColour).centred()
		width := face.width(badge) + 16
		pill := a.cutRight(width).centred(width, 22)
		p.pill(pill, colour)
		p.text(badge, pill, face)
	}
	if stake := fmt.Sprintf(" +%d", atStake); atStake > 0 && strongFont.width(stake) <= a.w {
		p.text(stake, a.shifted(0, figure.size/6), strongFont.in(inkMuted))
	}
}

func (c cards) portrait(seat model.Seat) *art {
	switch {
	case seat == 0:
		return pigArt
	case c.players.againstComputer():
		return robotArt
	default:
		return friendArt
	}
}

// paintTrack shows the way to the goal: banked points solid, and points at stake lighter.
func paintTrack(p *pen, a area, seat model.Seat, banked, atStake, goal int) {
	face, label := smallFont.sized(11).right(), strconv.Itoa(goal)
	p.text(label, a.cutRight(face.width(label)+6), face)
	a = a.centred(a.w, 10)
	p.pill(a, inkLine)
	fill := func(points int, colour ink) {
		if points > 0 {
			// Never shorter than it is tall, so that its round end has room.
			p.pill(area{a.x, a.y, max(a.h, a.w*min(1, float32(points)/float32(goal))), a.h}, colour)
		}
	}
	if atStake > 0 {
		fill(banked+atStake, softSeatInk(seat))
	}
	fill(banked, seatInk(seat))
}
