package board

import (
	"fmt"
	"strconv"

	"pig/internal/present"
	"pig/internal/words"
	"pig/model"
	"pig/view/internal/kit"
)

// Cards is the players' cards, for a game in play or a position under review.
type Cards struct {
	Table    present.Table
	Position model.Position
	winner   model.Seat
	over     bool
	wins     [model.MaxSeats]int
}

// CardsHeight is the usual height of two Cards.
const CardsHeight = 116

const smallCardHeight, smallCardGap = 70, 6

// CardsHeightFor is the usual height of Cards for so many seats.
func CardsHeightFor(seats int) float32 {
	if seats == model.MinSeats {
		return CardsHeight
	}
	_, rows := cardGrid(seats)
	return float32(rows)*(smallCardHeight+smallCardGap) - smallCardGap
}

func cardGrid(seats int) (columns, rows int) {
	rows = (seats + 2) / 3
	return (seats + rows - 1) / rows, rows
}

// Paint draws them in the order of play.
func (c Cards) Paint(p *kit.Pen, a kit.Area) {
	seats := len(c.Table.Players)
	columns, rows := cardGrid(seats)
	height := (a.H+smallCardGap)/float32(rows) - smallCardGap
	for seat := range seats {
		if seats == model.MinSeats {
			c.paintCard(p, a.Column(seat, seats, kit.Gap), model.Seat(seat))
			continue
		}
		row := kit.Rect(a.X, a.Y+float32(seat/columns)*(height+smallCardGap), a.W, height)
		c.paintSmallCard(p, row.Column(seat%columns, columns, smallCardGap), model.Seat(seat))
	}
}

// paintPanel marks the seat that plays or has won by a thick edge and a word, for those who cannot tell the colours apart.
func (c Cards) paintPanel(p *kit.Pen, a kit.Area, seat model.Seat) (atStake int, badge string, colour kit.Ink) {
	colour = SeatInk(seat)
	switch {
	case c.over && c.winner == seat:
		badge, colour = words.Say("window.card.winner"), kit.InkGold
	case !c.over && c.Position.Current() == seat:
		atStake, badge = c.Position.TurnTotal(), words.Say("window.card.playing")
		if c.Table.IsYou(seat) {
			badge = words.Say("window.card.your_turn")
		}
	}
	if badge == "" {
		p.Card(a)
	} else {
		p.Panel(a, 14, kit.InkCard, colour, 3)
	}
	return atStake, badge, colour
}

func (c Cards) paintCard(p *kit.Pen, a kit.Area, seat model.Seat) {
	atStake, badge, colour := c.paintPanel(p, a, seat)
	a = a.Inset(12, 10)

	heading := a.CutTop(26)
	p.Picture(portraitAt(c.Table, seat), heading.CutLeft(26))
	heading.CutLeft(6)
	paintNameAndLevel(p, heading, c.Table.Name(seat), c.Table.Level(seat))

	score := c.Position.Score(seat)
	c.paintFoot(p, a.CutBottom(14), 10, seat, atStake)
	figure := kit.HeadingFont.Sized(min(42, a.H*0.8)).In(SeatInk(seat))
	if score >= 100 && a.W < 200 {
		figure.Size = min(figure.Size, 34)
	}
	text := strconv.Itoa(score)
	p.Text(text, a.CutLeft(figure.Width(text)), figure)
	if badge != "" {
		paintBadge(p, &a, badge, 12, colour)
	}
	if stake := fmt.Sprintf(" +%d", atStake); atStake > 0 && kit.StrongFont.Width(stake) <= a.W {
		p.Text(stake, a.Shifted(0, figure.Size/6), kit.StrongFont.In(kit.InkMuted))
	}
}

// paintNameAndLevel sets the level beside the name, or under it if they are too long for one line.
func paintNameAndLevel(p *kit.Pen, a kit.Area, name, level string) {
	small := kit.SmallFont.Sized(12)
	if level != "" && kit.StrongFont.Width(name)+6+small.Width(level) > a.W {
		p.Text(name, a.CutTop(a.H/2).Shifted(0, -2), kit.StrongFont.Sized(14))
		p.Text(level, a, small)
		return
	}
	p.Text(level, a.CutRight(small.Width(level)), small)
	p.Text(name, a, kit.StrongFont)
}

func (c Cards) paintSmallCard(p *kit.Pen, a kit.Area, seat model.Seat) {
	atStake, badge, colour := c.paintPanel(p, a, seat)
	a = a.Inset(8, 6)

	heading := a.CutTop(20)
	p.Picture(portraitAt(c.Table, seat), heading.CutLeft(20))
	heading.CutLeft(4)
	p.Text(c.Table.Name(seat), heading, kit.StrongFont.Sized(13))

	score := c.Position.Score(seat)
	c.paintFoot(p, a.CutBottom(12), 7, seat, atStake)

	PaintSeatNumber(p, a.CutLeft(20).Centred(16, 16), seat)
	a.CutLeft(4)
	figure, text := kit.HeadingFont.Sized(22).In(SeatInk(seat)), strconv.Itoa(score)
	if score >= 100 && a.W < 110 {
		figure.Size = 17
	}
	p.Text(text, a.CutLeft(figure.Width(text)+2), figure)
	if badge != "" {
		paintBadge(p, &a, badge, 10, colour)
	} else {
		p.Text(c.Table.Level(seat), a, kit.SmallFont.Sized(11).Right())
	}
}

// PaintSeatNumber tells a seat by more than its colour.
func PaintSeatNumber(p *kit.Pen, a kit.Area, seat model.Seat) {
	p.Pill(a, SeatInk(seat))
	p.Text(strconv.Itoa(int(seat)+1), a, kit.StrongFont.Sized(a.H*0.7).In(kit.InkOnColour).Centred())
}

// paintBadge cuts its room off the right of a.
func paintBadge(p *kit.Pen, a *kit.Area, badge string, size float32, colour kit.Ink) {
	face := kit.StrongFont.Sized(size).In(kit.InkOnColour).Centred()
	width := min(a.W, face.Width(badge)+4*(size-8))
	pill := a.CutRight(width).Centred(width, 2*size-2)
	p.Pill(pill, colour)
	p.Text(badge, pill, face)
}

// paintFoot is the tally, and the track with the goal at its end.
func (c Cards) paintFoot(p *kit.Pen, a kit.Area, thickness float32, seat model.Seat, atStake int) {
	goal := c.Position.Rules().Goal
	face, label := kit.SmallFont.Sized(11).Right(), strconv.Itoa(goal)
	c.paintWins(p, &a, seat)
	p.Text(label, a.CutRight(face.Width(label)+6), face)
	paintTrack(p, a.Centred(a.W, thickness), seat, c.Position.Score(seat), atStake, goal)
}

// paintWins is the tally, once anyone has a win. It cuts its room off the left of a.
func (c Cards) paintWins(p *kit.Pen, a *kit.Area, seat model.Seat) {
	if c.wins == [model.MaxSeats]int{} {
		return
	}
	face, text := kit.StrongFont.Sized(11).In(kit.InkMuted), words.Say("window.card.wins", words.With{"count": c.wins[seat]})
	if c.wins[seat] > 0 {
		face.Ink = kit.InkGold
	}
	p.Text(text, a.CutLeft(face.Width(text)+6), face)
}

// paintTrack shows the way to the goal: banked points solid, and points at stake lighter.
func paintTrack(p *kit.Pen, a kit.Area, seat model.Seat, banked, atStake, goal int) {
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
