package board

import (
	"math"
	"slices"
	"strconv"

	"pig/internal/present"
	"pig/model"
	"pig/view/internal/kit"
)

// pips are the cells that each face fills, in a grid of three by three.
var pips = [model.UsualSides + 1][]int{1: {4}, 2: {2, 6}, 3: {2, 4, 6}, 4: {0, 2, 6, 8}, 5: {0, 2, 4, 6, 8}, 6: {0, 2, 3, 5, 6, 8}}

// PaintDie draws a face; 0 is a blank one.
func PaintDie(p *kit.Pen, a kit.Area, variant model.Variant, face model.Face) {
	radius, edge := cornerOf(variant)*a.H, max(1, a.H/60)
	if a.H > 40 && !variant.IsCoin() {
		below := a.Shifted(0, a.H*0.05)
		p.Box(below.CutBottom(2*radius), radius, inkDieEdge)
	}
	p.EdgedBox(a, radius, inkOf(variant, face), inkDieEdge, edge)
	paintFace(p, a, variant, face, 0)
}

// cornerOf is a corner's radius, as a share of the side.
func cornerOf(variant model.Variant) float32 {
	if variant.IsCoin() {
		return 0.5
	}
	return 0.2
}

func inkOf(variant model.Variant, face model.Face) kit.Ink {
	if variant.IsCoin() && face != 0 && !variant.IsBad(face) {
		return inkCoin
	}
	return InkDie
}

// paintFace has a bad one in red. It turns pips clockwise about the die's middle.
func paintFace(p *kit.Pen, a kit.Area, variant model.Variant, face model.Face, degrees float32) {
	colour, size := InkPip, float32(0.19)
	if variant.IsBad(face) {
		colour = InkPipOne
	}
	switch {
	case face == 0:
	case variant.IsCoin() && variant.IsBad(face):
		p.Picture(tailArt, a.Inset(a.W*0.16, a.H*0.16))
	case variant.IsCoin():
		p.Picture(headArt, a.Inset(a.W*0.16, a.H*0.16))
	case variant.Sides() != model.UsualSides:
		p.Text(strconv.Itoa(int(face)), a.Inset(-a.W, -a.H), kit.HeadingFont.Sized(float32(int(a.H*0.55))).In(colour).Centred())
	default:
		if face == 1 && variant.IsBad(face) {
			size = 0.32
		}
		sin, cos := math.Sincos(float64(degrees) * math.Pi / 180)
		for _, cell := range pips[face] {
			x, y := 0.24*float64(cell%3-1), 0.24*float64(cell/3-1)
			centre := a.At(float32(0.5+x*cos-y*sin), float32(0.5+x*sin+y*cos))
			p.Pill(kit.Around(centre, 0).Centred(a.W*size, a.H*size), colour)
		}
	}
}

// PaintThrows draws a turn's dice in a row, from the left or in the middle, with those
// of one throw close together. If they do not fit, the first throws give way.
func PaintThrows(p *kit.Pen, a kit.Area, faces []model.Face, variant model.Variant, centred bool) {
	count := variant.Count()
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
			PaintDie(p, slot.Column(i, count, a.H*0.06), variant, face)
		}
	}
}

// paintDice is the large die, or two. Before a turn's first throw it shows whose turn that is.
func (b *Board) paintDice(p *kit.Pen, a kit.Area) {
	variant := b.position.Rules().Variant
	faces := make([]model.Face, variant.Count())
	if turn := b.turnOnStage(); turn.Ending != model.Banked && len(turn.Faces) > 0 {
		faces = turn.Faces[len(turn.Faces)-len(faces):]
	}
	for i, face := range faces {
		cell := a.Column(i, len(faces), kit.Gap)
		side := min(cell.W, cell.H)
		cell = cell.Centred(side, side)
		if b.effect.kind == tumbling {
			paintTumbling(p, cell, variant, b.effect.faces[i], b.effect.done, i, present.TensionOf(b.position))
			continue
		}
		PaintDie(p, cell, variant, face)
		if face == 0 && variant.IsCoin() { // a pig would look like heads
			p.Text("?", cell, kit.HeadingFont.Sized(side/2).In(kit.InkMuted).Centred())
		} else if face == 0 {
			p.Picture(b.cast.Portrait(b.moverOnStage()), cell.Inset(side*0.14, side*0.14))
		}
	}
}

// paintTumbling is a die in the air, which hops higher the more is at stake. It shows
// its true face only as it lands, and never a false bad one. The second of two dice spins the other way.
func paintTumbling(p *kit.Pen, a kit.Area, variant model.Variant, face model.Face, done float32, index int, felt present.Tension) {
	const passingFaces = 5
	if done < 1 {
		var harmless []model.Face
		for face := model.Face(1); int(face) <= variant.Sides(); face++ {
			if !variant.IsBad(face) {
				harmless = append(harmless, face)
			}
		}
		face = harmless[(int(done*passingFaces)*2+index*3)%len(harmless)]
	}
	if done < 1 && len(variant.Bad()) == variant.Sides()-1 { // its one harmless face would promise too much
		face = 0
	}
	air := float32(math.Sin(float64(done) * math.Pi))
	side := a.W * (0.8 + 0.2*done - 0.1*air)
	a = a.Centred(side, side).Shifted(0, -air*a.H*(0.1+0.03*float32(felt)))
	degrees := -200 * (1 - done) * (1 - done) * float32(1-2*index)
	p.TiltedSquare(a, degrees, side*cornerOf(variant), inkOf(variant, face), inkDieEdge, 2)
	paintFace(p, a, variant, face, degrees)
}
