package board

import (
	"fmt"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"pig/internal/present"
	"pig/internal/words"
	"pig/model"
	"pig/view/internal/kit"
)

// Race is the players' cards, one under another, each with its track to the goal: for a game in play, or a position under review.
type Race struct {
	Cast     Cast
	Position model.Position

	// The rest is for a game in play.
	live   bool
	latest model.Turn
	wins   [model.MaxSeats]int
	// unbanked is the share of the latest turn's points that is still on its way to the score.
	unbanked float32
}

const (
	cardGap = 6
	// A card of tallCard or more has room for a large score and for speech.
	tallCard, leastCard = 72, 30
)

// raceHeight is what so many cards would like.
func raceHeight(seats int) float32 {
	return (float32([...]int{2: 88, 3: 60, 4: 50, 5: 42, 6: 40}[seats])+cardGap)*float32(seats) - cardGap
}

// cardAreas is where things go on one card.
type cardAreas struct{ whole, player, score, track kit.Area }

func cardAreasOf(a kit.Area, seat model.Seat, seats int) (areas cardAreas) {
	height := (a.H+cardGap)/float32(seats) - cardGap
	a = kit.Rect(a.X, a.Y+float32(seat)*(height+cardGap), a.W, height)
	areas.whole = a
	a = a.Inset(12, min(7, height/10))
	areas.player = a.CutLeft(min(200, a.W*0.42))
	a.CutLeft(kit.Gap)
	areas.track = a
	if height >= tallCard {
		areas.score = areas.player.CutLeft(min(78, areas.player.W*0.42))
		areas.player.CutLeft(6)
	} else {
		areas.score = areas.player.CutLeft(46)
		areas.player.CutLeft(4)
	}
	return areas
}

// Paint draws the cards in the order of play.
func (r Race) Paint(p *kit.Pen, a kit.Area) {
	seats := len(r.Cast.Players)
	for seat := range model.Seat(seats) {
		r.paintCard(p, cardAreasOf(a, seat, seats), seat)
	}
}

// paintCard marks the seat that plays or has won by a thick edge and a word, for those who cannot tell the colours apart.
func (r Race) paintCard(p *kit.Pen, areas cardAreas, seat model.Seat) {
	badge, colour, atStake := "", r.Cast.Ink(seat), 0
	switch winner, over := r.Position.Winner(); {
	case over && winner == seat:
		badge, colour = words.Say("window.card.winner"), kit.InkGold
	case !over && r.Position.Current() == seat:
		badge, atStake = words.Say("window.card.playing"), r.Position.TurnTotal()
		if r.Cast.IsYou(seat) {
			badge = words.Say("window.card.your_turn")
		}
	}
	if badge == "" {
		p.Card(areas.whole)
	} else {
		p.Panel(areas.whole, 14, kit.InkCard, colour, 3)
	}

	banked := float32(r.Position.Score(seat))
	shown := int(banked)
	if r.unbanked > 0 && seat == r.latest.Seat {
		banked, shown = banked-r.unbanked*float32(r.latest.Points), shown-r.latest.Points
	}
	paintShrunk(p, strconv.Itoa(shown), areas.score, kit.HeadingFont.Sized(min(42, areas.score.H*0.72)).In(r.Cast.Ink(seat)).Centred())

	var mood present.Mood
	var says words.Message
	if r.live {
		mood, says = r.Cast.Reaction(seat, r.Position, r.latest)
	}
	if areas.whole.H >= tallCard {
		paintStrip(p, areas.track.CutTop(21), says.String(), badge, colour)
		badge = ""
	}
	r.paintPlayer(p, areas.player, seat, badge, colour)
	r.paintTrack(p, areas.track, seat, banked, atStake, mood)
}

// paintPlayer is the name, and under it as much as fits of the badge, the level and the wins.
func (r Race) paintPlayer(p *kit.Pen, a kit.Area, seat model.Seat, badge string, colour kit.Ink) {
	const line = 15
	level, wins, small := r.Cast.Level(seat), "", kit.SmallFont.Sized(11)
	if r.wins != [model.MaxSeats]int{} {
		wins = words.Say("window.card.wins", words.With{"count": r.wins[seat]})
	}
	details := []string{present.Facts(level, wins)}
	switch {
	case a.H < 2*line-2:
		details = nil
	case a.H >= 4*line && level != "" && r.Cast.Name(seat) != words.Say("common.computer"):
		details = []string{words.Say("common.computer"), level, wins}
	case a.H >= 4*line:
		details = []string{level, wins}
	case badge != "":
		small = kit.StrongFont.Sized(11).In(colour)
		details[0] = present.Facts(badge, details[0])
		if small.Width(details[0]) > a.W {
			details[0] = badge
		}
	case small.Width(details[0]) > a.W:
		details = []string{level}
	}
	details = slices.DeleteFunc(details, func(detail string) bool { return detail == "" })
	face := kit.StrongFont.Sized(min(16, max(13, a.H/3)))
	a = a.Centred(a.W, min(a.H, 20+line*float32(len(details))))
	name := a.CutTop(a.H - line*float32(len(details)))
	if r.live && !r.Cast.Players[seat].IsComputer() { // a click chooses who plays
		name.CutRight(16)
		tip := fyne.NewPos(name.X+min(name.W, face.Width(r.Cast.Name(seat)))+10, name.Y+name.H/2+3)
		p.Line(tip.AddXY(-4, -4), tip, kit.InkMuted, 1.5)
		p.Line(tip.AddXY(4, -4), tip, kit.InkMuted, 1.5)
	}
	p.Text(r.Cast.Name(seat), name, face)
	for _, detail := range details {
		p.Text(detail, a.CutTop(line), small)
	}
}

// paintStrip is what a character says and, if there is room, the badge.
func paintStrip(p *kit.Pen, a kit.Area, says, badge string, colour kit.Ink) {
	if face := kit.BodyFont.Sized(13).Centred(); says != "" {
		bubble := a.CutLeft(min(a.W, face.Width(says)+18))
		p.Box(bubble, 9, kit.InkGreyed)
		p.Text(says, bubble.Inset(4, 0), face)
	}
	if face := kit.StrongFont.Sized(12).In(kit.InkOnColour).Centred(); badge != "" && face.Width(badge)+20 <= a.W {
		pill := a.CutRight(face.Width(badge) + 16)
		p.Pill(pill, colour)
		p.Text(badge, pill, face)
	}
}

// paintTrack has the player where their score has brought them, and the points at stake ahead.
func (r Race) paintTrack(p *kit.Pen, a kit.Area, seat model.Seat, banked float32, atStake int, mood present.Mood) {
	goal, side, thickness := r.Position.Rules().Goal, min(a.H, 52), min(12, a.H/4)
	small := kit.SmallFont.Sized(11).Centred()
	end := a.CutRight(max(24, small.Width(strconv.Itoa(goal))+4))
	p.Text(strconv.Itoa(goal), end.CutBottom(thickness+2), small)
	paintFlag(p, end.Centred(12, min(end.H-2, 24)))
	// A player's nose is at their score.
	along := func(points float32) float32 { return side + (a.W-side)*min(1, points/float32(goal)) }
	ground := kit.Rect(a.X, a.Y+a.H-thickness, a.W, thickness)
	reach := func(points float32) kit.Area { return kit.Rect(ground.X, ground.Y, along(points), ground.H) }
	p.Pill(ground, kit.InkLine)
	if atStake > 0 {
		p.Pill(reach(banked+float32(atStake)), r.Cast.softInk(seat))
	}
	p.Pill(reach(banked), r.Cast.Ink(seat))

	runner := kit.Rect(a.X+along(banked)-side, a.Y+a.H-side, side, side)
	p.Picture(r.Cast.Portrait(seat), runner)
	if mood != present.Calm {
		p.Picture(moodArt[mood], runner)
	}
	if face, label := kit.StrongFont.Sized(13).In(InkPip).Centred(), fmt.Sprintf("+%d", atStake); atStake > 0 {
		width, height := face.Width(label)+12, min(22, a.H-thickness-1)
		left := max(along(banked), along(banked+float32(atStake))-width)
		if left+width > a.W+end.W+8 { // past the goal, there is room only behind the player
			left = along(banked) - side - width
		}
		coins := kit.Rect(a.X+left, ground.Y-height-1, width, height)
		p.Pill(coins, inkCoin)
		p.Text(label, coins, face)
	}
}

func paintFlag(p *kit.Pen, a kit.Area) {
	p.Box(kit.Rect(a.X, a.Y, 13, min(9, a.H)), 1, kit.InkLoss)
	p.Box(kit.Rect(a.X-1, a.Y, 2, a.H), 0, kit.InkMuted)
}

// paintShrunk sets a figure as small as it takes to fit.
func paintShrunk(p *kit.Pen, figure string, a kit.Area, face kit.Font) {
	if width := face.Width(figure); width > a.W {
		face.Size = max(16, float32(int(face.Size*a.W/width)))
	}
	p.Text(figure, a, face)
}
