package board

import (
	"math"
	"math/rand/v2"
	"time"

	"fyne.io/fyne/v2"

	"pig/view/internal/kit"
)

var confettiInks = []kit.Ink{kit.InkPink, kit.InkTealSoft, inkCoin, kit.InkPinkSoft, kit.InkTeal}

// confetti falls once through the result, and then costs nothing.
type confetti struct {
	kit.Sketch
	// fallen runs from 0 to 1, where nothing is left in sight.
	fallen    float32
	animation *fyne.Animation
}

const confettiTime = 2200 * time.Millisecond

func newConfetti() *confetti {
	c := &confetti{fallen: 1}
	c.Extend(c, c.paint)
	return c
}

func (c *confetti) throw() {
	c.animation = &fyne.Animation{Duration: confettiTime, Curve: fyne.AnimationLinear, Tick: func(done float32) {
		c.fallen = done
		c.Refresh()
	}}
	c.animation.Start()
}

func (c *confetti) sweepUp() {
	if c.animation != nil {
		c.animation.Stop()
	}
	c.animation, c.fallen = nil, 1
	c.Refresh()
}

func (c *confetti) paint(p *kit.Pen, a kit.Area) {
	scatter := rand.New(rand.NewPCG(3, 4)) // each scrap keeps its course from frame to frame
	for i := range 90 {
		across, start, span, phase := scatter.Float32(), 0.4*scatter.Float32(), 0.4+0.19*scatter.Float32(), 7*scatter.Float64()
		if down := (c.fallen - start) / span; down > 0 && down < 1 {
			sway, turn := math.Sincos(phase + 9*float64(down))
			scrap := kit.Around(a.Inset(12, 6).At(across, down).AddXY(8*float32(sway), 0), 0)
			p.Box(scrap.Centred(9, 2+7*float32(math.Abs(turn))), 0, confettiInks[i%len(confettiInks)])
		}
	}
}

// paintLyingConfetti scatters scraps of colour over an area, but not on the art or the words.
func paintLyingConfetti(p *kit.Pen, a, art, text kit.Area) {
	busy := kit.Rect(art.X, art.Y, text.X+text.W-art.X, art.H).Inset(-4, -4)
	scatter := rand.New(rand.NewPCG(1, 2)) // the same at each redraw
	for i := range 70 {
		at, size := a.At(scatter.Float32(), scatter.Float32()), 2.5+2*scatter.Float32()
		if !busy.Contains(at) {
			p.Box(kit.Around(at, size), size*float32(i%2)+1, confettiInks[i%len(confettiInks)])
		}
	}
}
