package board

import (
	"math"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"pig/model"
	"pig/view/internal/kit"
)

// pips are the cells that each face fills, in a grid of three by three.
var pips = [model.Sides + 1][]int{1: {4}, 2: {2, 6}, 3: {2, 4, 6}, 4: {0, 2, 6, 8}, 5: {0, 2, 4, 6, 8}, 6: {0, 2, 3, 5, 6, 8}}

// PaintDie draws a face; 0 is a blank one.
func PaintDie(p *kit.Pen, a kit.Area, face model.Face) {
	radius, edge := a.H*0.2, max(1, a.H/60)
	if a.H > 40 {
		below := a.Shifted(0, a.H*0.05)
		p.Box(below.CutBottom(2*radius), radius, inkDieEdge)
	}
	p.EdgedBox(a, radius, InkDie, inkDieEdge, edge)
	colour, size := InkPip, float32(0.19)
	if face == 1 {
		colour, size = InkPipOne, 0.32
	}
	for _, cell := range pips[face] {
		centre := a.At(0.26+0.24*float32(cell%3), 0.26+0.24*float32(cell/3))
		p.Pill(kit.Around(centre, 0).Centred(a.W*size, a.H*size), colour)
	}
}

// PaintThrows draws a turn's dice in a row, from the left or in the middle, with those
// of one throw close together. If they do not fit, the first throws give way.
func PaintThrows(p *kit.Pen, a kit.Area, faces []model.Face, dice model.Dice, centred bool) {
	count := dice.Count()
	width := a.H*1.06*float32(count) - a.H*0.06
	step := width + a.H*(0.16+0.3*float32(count-1))
	if room := max(1, int(a.W/step)); len(faces) > room*count {
		faces = faces[len(faces)-(room-1)*count:]
		p.Text("…", a.CutLeft(step), kit.SmallFont.Centred())
	} else if centred {
		a = a.Centred(step*float32(len(faces)/count), a.H)
	}
	for throw := range slices.Chunk(faces, count) {
		slot := a.CutLeft(step).Centred(width, a.H)
		for i, face := range throw {
			PaintDie(p, slot.Column(i, count, a.H*0.06), face)
		}
	}
}

// die is the large die, or two. Before a roll it shows the pig. A click on it rolls.
type die struct {
	kit.Touchable
	faces []model.Face
	// landed runs from 0 to 1 as the die comes to rest.
	landed    float32
	tension   tension
	animation *fyne.Animation
}

const tumbleTime = 240 * time.Millisecond

func newDie() *die {
	d := &die{landed: 1}
	d.Extend(d, d.paint)
	return d
}

// show sets the faces. A tumbling die already shows its true face, so that nobody has to wait for it.
func (d *die) show(faces []model.Face, tension tension, tumble bool) {
	if d.animation != nil {
		d.animation.Stop()
	}
	d.faces, d.tension, d.landed = faces, tension, 1
	if tumble {
		d.landed = 0
		d.animation = &fyne.Animation{Duration: tumbleTime, Curve: fyne.AnimationEaseOut, Tick: func(done float32) {
			d.landed = done
			d.Refresh()
		}}
		d.animation.Start()
	}
	d.Refresh()
}

// paint has the dice hop higher, and shake as they land, the more is at stake.
func (d *die) paint(p *kit.Pen, a kit.Area) {
	wave := func(halves float64) float32 { return float32(math.Sin(float64(d.landed) * math.Pi * halves)) }
	for i, face := range d.faces {
		cell := a.Column(i, len(d.faces), kit.Gap)
		side := min(cell.W, cell.H)
		hop, shake := wave(1)*side*(0.1+0.03*float32(d.tension)), wave(float64(4+i))*side*0.03*float32(d.tension)
		cell = cell.Centred(side*(0.4+0.6*d.landed), side).Shifted(shake, -hop)
		PaintDie(p, cell, face)
		if face == 0 {
			p.Picture(pigArt, cell.Inset(side*0.14, side*0.14))
		}
	}
}
