package view

import (
	"strconv"

	"pig/ai/solver"
	"pig/internal/present"
	"pig/internal/words"
	"pig/model"
	"pig/view/internal/kit"
)

// openDetails has the sums. They are no shares, and may pass 100, so they have no percent sign.
func (r *reviewPage) openDetails() {
	figure := func(chance float64, signed bool) string {
		text := words.Decimal(100 * max(chance, -chance)).String()
		switch {
		case !signed || text == words.Decimal(0).String():
			return text
		case chance < 0:
			return "−" + text
		default:
			return "+" + text
		}
	}
	rows := [][]string{
		{"", r.table.Short(0), r.table.Short(1)},
		{words.Say("review.row_accuracy")}, {words.Say("review.row_decisions")}, {words.Say("review.row_errors")}, {words.Say("review.row_luck")},
	}
	for seat := range model.Seat(2) {
		skill := r.review.Skill(seat)
		for i, cell := range []string{present.Accuracy(skill), strconv.Itoa(skill.Decisions), figure(r.review.Errors[seat], false), figure(r.review.Luck[seat], true)} {
			rows[i+1] = append(rows[i+1], cell)
		}
	}
	r.shell.Open(&kit.Page{Title: words.Say("review.details_title"), Body: kit.Column(
		kit.OnCard(cellTable(88, rows)),
		kit.NewLabel(words.Say("review.what_accuracy_is"), kit.BodyFont.Sized(14)),
		kit.NewLabel(words.Say("review.what_sums_are"), kit.BodyFont.Sized(14)),
		kit.NewLabel(words.Say("review.what_grades_are"), kit.BodyFont.Sized(14)),
	)})
}

// cellTable has its headings in the first row. They may take two lines.
func cellTable(width float32, rows [][]string) *kit.Sketch {
	const line = 26
	face, headings := kit.SmallFont.Sized(12).Right(), float32(1)
	for _, heading := range rows[0][1:] {
		headings = max(headings, min(2, float32(len(face.Wrap(heading, width-6)))))
	}
	return kit.NewSketch(headings*face.LineHeight()+6+line*float32(len(rows)-1), func(p *kit.Pen, a kit.Area) {
		top := a.CutTop(headings * face.LineHeight())
		for i := len(rows[0]) - 1; i > 0; i-- {
			cell := top.CutRight(width)
			p.Paragraph(rows[0][i], cell.CutRight(width-6), face)
		}
		p.Text(rows[0][0], top, kit.SmallFont.Sized(12))
		rule := a.CutTop(6)
		p.Line(rule.At(0, 0.6), rule.At(1, 0.6), kit.InkLine, 1)
		for _, row := range rows[1:] {
			kit.PaintCells(p, a.CutTop(line), kit.BodyFont.Sized(14), width, row...)
		}
	})
}

// openStandings is the review of a game of three or more, which has no chances to go by.
func openStandings(shell *kit.Shell, game reviewed) *kit.Page {
	body := kit.Column()
	if replay, err := game.record.Replay(); err != nil {
		body.Add(kit.NewLabel(explain(err), kit.StrongFont))
	} else {
		headline := words.Say("review.unfinished")
		if winner, over := replay.Winner(); over {
			headline = game.table.Say(present.Wins(winner))
		}
		rows := [][]string{{words.Say("review.column_player"), words.Say("review.column_score"), words.Say("review.column_best"), present.LostHeading(game.record.Rules.Variant).String()}}
		for _, standing := range replay.Standings() {
			id := "review.placed"
			if standing.Forfeit != "" {
				id = "review.placed_out"
			}
			name := words.Say(id, words.With{"place": standing.Place, "name": present.ShortName(game.table.Name(standing.Seat))})
			rows = append(rows, []string{name, strconv.Itoa(standing.Score), strconv.Itoa(standing.BestTurn), strconv.Itoa(standing.LostToOnes)})
		}
		body.Add(kit.OnCard(kit.NewLabel(headline, kit.HeadingFont), cellTable(64, rows)))
	}
	body.Add(kit.NewLabel(explain(solver.ErrTooManySeats), kit.SmallFont.Sized(14)))
	if game.more != nil {
		body.Add(game.more)
	}
	p := &kit.Page{Title: game.title, Body: body}
	shell.Open(p)
	return p
}
