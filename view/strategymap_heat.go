package view

import (
	"image"
	"image/color"
	"image/draw"

	"pig/ai/solver"
	"pig/model"
	"pig/view/internal/board"
	"pig/view/internal/kit"
)

// heat is the strategy map's picture: the mover's score runs across, and the opponent's upwards.
type heat struct {
	picture *image.RGBA
	table   *solver.Table
	goal    int
	// lowest and highest are the range of first holds; 0 if perfect play always rolls for the goal.
	lowest, highest int
	// The key names these two only if the map has them.
	rollsForGoal, rollsAgain bool
}

var (
	// heatStops get lighter all the way, so that the scale reads without colour vision.
	heatStops         = []color.NRGBA{kit.RGBA(0x1B2A55FF), kit.RGBA(0x0E7680FF), kit.RGBA(0x63B98CFF), kit.RGBA(0xF2C14EFF), kit.RGBA(0xFFF3C4FF)}
	rollForGoalColour = kit.RGBA(0xF6B3CAFF)
	rollsAgainColour  = kit.RGBA(0xF6B3CAFF)
)

// solveMap works in the background, and then calls done.
func solveMap(shell *kit.Shell, rules model.Rules, done func(*heat)) {
	shell.Background(func() func() {
		table, err := solver.ForRules(rules)
		if err != nil {
			return func() { shell.Notify(explain(err)) }
		}
		solved := heatOf(table, rules.Goal)
		return func() { done(&solved) }
	})
}

func heatOf(table *solver.Table, goal int) heat {
	type cell struct {
		firstHold  int16
		rollsAgain bool
	}
	h := heat{table: table, goal: goal}
	cells := make([]cell, goal*goal)
	for i := range cells {
		me, opp := i%goal, i/goal
		if holds := table.Holds(me, opp); len(holds) > 0 {
			first := holds[0].From
			cells[i] = cell{int16(first), !holds[0].Final}
			if h.highest == 0 {
				h.lowest = first
			}
			h.lowest, h.highest = min(h.lowest, first), max(h.highest, first)
		}
	}

	side := max(1, 600/goal) // of a cell, in pixels
	h.picture = image.NewRGBA(image.Rect(0, 0, goal*side, goal*side))
	fill := func(box image.Rectangle, colour color.NRGBA) {
		draw.Draw(h.picture, box, image.NewUniform(colour), image.Point{}, draw.Src)
	}
	for i, cell := range cells {
		x, y := i%goal*side, (goal-1-i/goal)*side
		box := image.Rect(x, y, x+side, y+side)
		if cell.firstHold == 0 {
			fill(box, rollForGoalColour)
			h.rollsForGoal = true
			continue
		}
		fill(box, h.colour(int(cell.firstHold)))
		h.rollsAgain = h.rollsAgain || cell.rollsAgain
		if cell.rollsAgain && side >= 3 {
			fill(box.Inset(side/3), rollsAgainColour)
		} else if cell.rollsAgain && (x/side)%2 == 0 && (y/side)%2 == 0 { // too small for a dot each
			fill(box, rollsAgainColour)
		}
	}
	return h
}

func (h heat) colour(total int) color.NRGBA {
	along := float64(total-h.lowest) / float64(max(1, h.highest-h.lowest)) * float64(len(heatStops)-1)
	stop := min(int(along), len(heatStops)-2)
	from, to := heatStops[stop], heatStops[stop+1]
	blend := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*(along-float64(stop))) }
	return color.NRGBA{R: blend(from.R, to.R), G: blend(from.G, to.G), B: blend(from.B, to.B), A: 0xFF}
}

// labelInk reads well on the colour of a total.
func (h heat) labelInk(total int) kit.Ink {
	if shade, _ := color.GrayModel.Convert(h.colour(total)).(color.Gray); shade.Y < 135 {
		return board.InkDie
	}
	return board.InkPip
}
