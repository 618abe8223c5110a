package board

import (
	"strconv"

	"pig/internal/present"
	"pig/internal/words"
	"pig/model"
	"pig/view/internal/kit"
)

const standingRowHeight = 24

// paintStandings is the end of a game of three or more.
func (r *result) paintStandings(p *kit.Pen, a kit.Area, winner model.Seat) {
	table := r.board.table
	replay, _ := r.board.Game.Record().Replay() // a game's own record is legal
	standings := replay.Standings()
	rows := float32(len(standings) + 1)
	row := min(standingRowHeight+6, (a.H-38)/rows)
	a = a.Centred(min(a.W, 520), min(a.H, rows*row+64))

	banner := a.CutTop(a.H - rows*row)
	face, cry := kit.HeadingFont.Sized(min(30, banner.H*0.62)).In(SeatInk(winner)), table.Say(present.Wins(winner))
	side := min(44, banner.H-6)
	banner = banner.Centred(min(banner.W, side+kit.Gap+face.Width(cry)+1), side)
	p.Picture(r.prize(winner), banner.CutLeft(side))
	banner.CutLeft(kit.Gap)
	p.Text(cry, banner, face)

	const placeWidth, cellWidth = 38, 70
	kit.PaintCells(p, a.CutTop(row).Inset(6, 0), kit.SmallFont.Sized(11), cellWidth,
		"", words.Say("window.turns.score"), words.Say("recap.best_turn"), words.Say("recap.lost_to_ones"))
	for _, standing := range standings {
		line, face := a.CutTop(row), kit.BodyFont.Sized(min(14, row-4))
		if standing.Seat == winner {
			p.Box(line, 8, kit.InkGreyed)
			face = kit.StrongFont.Sized(face.Size)
		}
		line = line.Inset(6, 0)
		p.Text(present.Place(standing.Place), line.CutLeft(placeWidth), face)
		portrait := min(20, row-2)
		p.Picture(portraitAt(table, standing.Seat), line.CutLeft(portrait).Centred(portrait, portrait))
		line.CutLeft(6)
		kit.PaintCells(p, line, face, cellWidth,
			table.Name(standing.Seat), strconv.Itoa(standing.Score), strconv.Itoa(standing.BestTurn), strconv.Itoa(standing.LostToOnes))
	}
}
