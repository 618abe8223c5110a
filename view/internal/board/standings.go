package board

import (
	"strconv"

	"pig/internal/present"
	"pig/internal/words"
	"pig/model"
	"pig/view/internal/kit"
)

// paintStandings is the end of a game of three or more.
func (r *result) paintStandings(p *kit.Pen, a kit.Area, winner model.Seat) {
	table := r.board.cast
	replay, _ := r.board.Game.Record().Replay() // a game's own record is legal
	standings := replay.Standings()
	const headingHeight = 32
	rows := float32(len(standings))
	row := min(36, (a.H-38-headingHeight)/rows)
	a = a.Centred(min(a.W, 560), min(a.H, rows*row+headingHeight+64))

	banner := a.CutTop(a.H - rows*row - headingHeight)
	face, cry := kit.HeadingFont.Sized(min(30, banner.H*0.62)).In(table.Ink(winner)), table.Say(present.Wins(winner))
	side := min(44, banner.H-6)
	banner = banner.Centred(min(banner.W, side+kit.Gap+face.Width(cry)+1), side)
	p.Picture(r.prize(winner), banner.CutLeft(side))
	banner.CutLeft(kit.Gap)
	p.Text(cry, banner, face)

	const placeWidth = 34
	cellWidth := a.W * 0.15
	headings := a.CutTop(headingHeight).Inset(6, 0)
	for _, id := range []string{"window.stage.all_wins", present.LostHeading(replay.End.Rules().Variant).ID, "recap.best_turn", "window.turns.score"} {
		p.Paragraph(words.Say(id), headings.CutRight(cellWidth).Inset(3, 0).Shifted(3, 0), kit.SmallFont.Sized(11).Right())
	}
	for _, standing := range standings {
		line, face := a.CutTop(row), kit.BodyFont.Sized(min(14, row-4))
		if standing.Seat == winner {
			p.Box(line, 8, kit.InkGreyed)
			face = kit.StrongFont.Sized(face.Size)
		}
		line = line.Inset(6, 0)
		p.Text(present.Place(standing.Place), line.CutLeft(placeWidth), face)
		portrait := min(28, row-2)
		p.Picture(table.Portrait(standing.Seat), line.CutLeft(portrait).Centred(portrait, portrait))
		line.CutLeft(6)
		kit.PaintCells(p, line, face, cellWidth,
			table.Name(standing.Seat), strconv.Itoa(standing.Score), strconv.Itoa(standing.BestTurn), strconv.Itoa(standing.LostToOnes),
			strconv.Itoa(r.board.tally.Wins[standing.Seat]))
	}
}
