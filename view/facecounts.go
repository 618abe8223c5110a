package view

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"pig/model"
)

// paintDice is History's third tab: how often each face came, beside what fair dice give.
func (h *historyPage) paintDice(p *pen, a area) {
	p.paragraph("With fair dice a count falls in the shaded range at least 19 times in 20, so now and then one lies outside it.",
		a.cutBottom(44), smallFont)
	height := min(240, (a.h-gap)/2)
	for seat, name := range [2]string{"You", "The computer"} {
		paintCounts(p, a.cutTop(height), name, h.overview.Faces[seat], model.Seat(seat))
		a.cutTop(gap)
	}
}

func paintCounts(p *pen, a area, name string, counts [model.Sides]int, seat model.Seat) {
	rolls := 0
	for _, count := range counts {
		rolls += count
	}
	low, high := fairRange(rolls)
	p.card(a)
	a = a.inset(12, 8)
	heading := a.cutTop(22)
	p.text(name+": "+count(rolls, "roll", "rolls"), heading, strongFont.sized(14).in(seatInk(seat)))
	p.text(fmt.Sprintf("fair range %d to %d", low, high), heading, smallFont.right())

	dice, figures := a.cutBottom(24), a.cutBottom(20)
	a.cutTop(6)
	top := float32(max(1, high, slices.Max(counts[:])))
	p.box(area{a.x, a.y + a.h*(1-float32(high)/top), a.w, max(2, a.h*float32(high-low)/top)}, 4, inkLine)
	for i, count := range counts {
		bar := a.column(i, model.Sides, 0).centred(20, a.h)
		p.box(bar.cutBottom(a.h*float32(count)/top), 4, seatInk(seat))
		p.text(strconv.Itoa(count), figures.column(i, model.Sides, 0), bodyFont.sized(13).centred())
		paintDie(p, dice.column(i, model.Sides, 0).centred(22, 22), model.Face(i+1))
	}
}

// fairRange is the counts of one face that leave out at most 2.5% of the binomial distribution at each end.
func fairRange(rolls int) (low, high int) {
	const tail, chance = 0.025, 1.0 / model.Sides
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
