package board

import (
	"math"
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

// PaintFaces draws a turn's dice in a row, from the left or in the middle. If they do not fit, the first give way.
func PaintFaces(p *kit.Pen, a kit.Area, faces []model.Face, centred bool) {
	step := a.H * 1.16
	if room := max(1, int(a.W/step)); len(faces) > room {
		faces = faces[len(faces)-room+1:]
		p.Text("…", a.CutLeft(step), kit.SmallFont.Centred())
	} else if centred {
		a = a.Centred(step*float32(len(faces)), a.H)
	}
	for _, face := range faces {
		PaintDie(p, a.CutLeft(step).Centred(a.H, a.H), face)
	}
}

// die is the large die. Before a roll it shows the pig.
type die struct {
	kit.Sketch
	face model.Face
	// landed runs from 0 to 1 as the die comes to rest.
	landed    float32
	animation *fyne.Animation
}

const tumbleTime = 240 * time.Millisecond

func newDie() *die {
	d := &die{landed: 1}
	d.Extend(d, d.paint)
	return d
}

// show sets the face. A tumbling die already shows its true face, so that nobody has to wait for it.
func (d *die) show(face model.Face, tumble bool) {
	if d.animation != nil {
		d.animation.Stop()
	}
	d.face, d.landed = face, 1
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

func (d *die) paint(p *kit.Pen, a kit.Area) {
	side := min(a.W, a.H)
	hop := float32(math.Sin(float64(d.landed)*math.Pi)) * side * 0.1
	a = a.Centred(side*(0.4+0.6*d.landed), side).Shifted(0, -hop)
	PaintDie(p, a, d.face)
	if d.face == 0 {
		p.Picture(pigArt, a.Inset(side*0.14, side*0.14))
	}
}
