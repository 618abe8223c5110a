package view

import (
	"math"
	"time"

	"fyne.io/fyne/v2"

	"pig/model"
)

// pips are the cells that each face fills, in a grid of three by three.
var pips = [model.Sides + 1][]int{1: {4}, 2: {2, 6}, 3: {2, 4, 6}, 4: {0, 2, 6, 8}, 5: {0, 2, 4, 6, 8}, 6: {0, 2, 3, 5, 6, 8}}

// paintDie draws a face; 0 is a blank one.
func paintDie(p *pen, a area, face model.Face) {
	radius, edge := a.h*0.2, max(1, a.h/60)
	if a.h > 40 {
		below := a.shifted(0, a.h*0.05)
		p.box(below.cutBottom(2*radius), radius, inkDieEdge)
	}
	p.edgedBox(a, radius, inkDie, inkDieEdge, edge)
	colour, size := inkPip, float32(0.19)
	if face == 1 {
		colour, size = inkPipOne, 0.32
	}
	for _, cell := range pips[face] {
		centre := a.at(0.26+0.24*float32(cell%3), 0.26+0.24*float32(cell/3))
		p.pill(around(centre, 0).centred(a.w*size, a.h*size), colour)
	}
}

// paintFaces draws a turn's dice in a row, from the left or in the middle. If they do not fit, the first give way.
func paintFaces(p *pen, a area, faces []model.Face, centred bool) {
	step := a.h * 1.16
	if room := max(1, int(a.w/step)); len(faces) > room {
		faces = faces[len(faces)-room+1:]
		p.text("…", a.cutLeft(step), smallFont.centred())
	} else if centred {
		a = a.centred(step*float32(len(faces)), a.h)
	}
	for _, face := range faces {
		paintDie(p, a.cutLeft(step).centred(a.h, a.h), face)
	}
}

// die is the large die. Before a roll it shows the pig.
type die struct {
	sketch
	face model.Face
	// landed runs from 0 to 1 as the die comes to rest.
	landed    float32
	animation *fyne.Animation
}

const tumbleTime = 240 * time.Millisecond

func newDie() *die {
	d := &die{landed: 1}
	d.extend(d, d.paint)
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

func (d *die) paint(p *pen, a area) {
	side := min(a.w, a.h)
	hop := float32(math.Sin(float64(d.landed)*math.Pi)) * side * 0.1
	a = a.centred(side*(0.4+0.6*d.landed), side).shifted(0, -hop)
	paintDie(p, a, d.face)
	if d.face == 0 {
		p.art(pigArt, a.inset(side*0.14, side*0.14))
	}
}
