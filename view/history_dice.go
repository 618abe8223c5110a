package view

import (
	"math"
	"slices"
	"strconv"

	"pig/internal/words"
	"pig/model"
	"pig/view/internal/board"
	"pig/view/internal/kit"
)

// paintFaceCounts is History's third tab: how often each face came, beside what fair dice give.
func paintFaceCounts(p *kit.Pen, a kit.Area, faces [2][model.UsualSides]int) {
	p.Paragraph(words.Say("window.faces.note"),
		a.CutBottom(44), kit.SmallFont)
	height := min(240, (a.H-kit.Gap)/2)
	for seat, counts := range faces {
		paintCounts(p, a.CutTop(height), counts, model.Seat(seat))
		a.CutTop(kit.Gap)
	}
}

func paintCounts(p *kit.Pen, a kit.Area, counts [model.UsualSides]int, seat model.Seat) {
	rolls := 0
	for _, count := range counts {
		rolls += count
	}
	low, high := fairRange(rolls)
	p.Card(a)
	a = a.Inset(12, 8)
	heading := a.CutTop(22)
	title := words.Say("window.faces.yours", words.With{"count": rolls})
	if seat == 1 {
		title = words.Say("window.faces.computers", words.With{"count": rolls})
	}
	p.Text(title, heading, kit.StrongFont.Sized(14).In(board.SeatInk(seat)))
	p.Text(words.Say("window.faces.fair_range", words.With{"low": low, "high": high}), heading, kit.SmallFont.Right())

	dice, figures := a.CutBottom(24), a.CutBottom(20)
	a.CutTop(6)
	top := float32(max(1, high, slices.Max(counts[:])))
	p.Box(kit.Rect(a.X, a.Y+a.H*(1-float32(high)/top), a.W, max(2, a.H*float32(high-low)/top)), 4, kit.InkLine)
	for i, count := range counts {
		bar := a.Column(i, model.UsualSides, 0).Centred(20, a.H)
		p.Box(bar.CutBottom(a.H*float32(count)/top), 4, board.SeatInk(seat))
		p.Text(strconv.Itoa(count), figures.Column(i, model.UsualSides, 0), kit.BodyFont.Sized(13).Centred())
		board.PaintDie(p, dice.Column(i, model.UsualSides, 0).Centred(22, 22), model.Classic, model.Face(i+1))
	}
}

// fairRange is the counts of one face that leave out at most 2.5% of the binomial distribution at each end.
func fairRange(rolls int) (low, high int) {
	const tail, chance = 0.025, 1.0 / model.UsualSides
	logFactorial := func(n int) float64 {
		value, _ := math.Lgamma(float64(n + 1))
		return value
	}
	// Eight standard deviations below the mean, what is left out is far under the rounding error.
	start := max(0, int(float64(rolls)*chance-8*math.Sqrt(float64(rolls)*chance*(1-chance))))
	below := 0.0
	for k := start; k < rolls; k++ {
		if below <= tail {
			low = k
		}
		below += math.Exp(logFactorial(rolls) - logFactorial(k) - logFactorial(rolls-k) +
			float64(k)*math.Log(chance) + float64(rolls-k)*math.Log(1-chance))
		if below >= 1-tail {
			return low, k
		}
	}
	return low, rolls
}
