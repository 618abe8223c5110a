package board

import (
	"math"

	"fyne.io/fyne/v2"

	"pig/model"
	"pig/view/internal/kit"
)

// The board is designed at these sizes, and scaled as a whole to the room that the window has.
var (
	wideBoard   = fyne.NewSize(780, 580)
	narrowBoard = fyne.NewSize(420, 580)
)

// arrange puts the race above the dice. The coach goes beside those in a wide window, and above them in a narrow one.
// Roll and Hold are always at the foot.
func (b *Board) arrange(a kit.Area) {
	if a.W <= 0 {
		return
	}
	wide, design := a.W >= 600 && a.W > a.H*1.1, narrowBoard
	if wide {
		design = wideBoard
	}
	// Steps of an eighth, so that dragging the window's edge does not set all the text anew at each pixel.
	var leastZoom float32 = 0.75
	if a.H < 400 { // only a small screen at a large scale leaves so little
		leastZoom = 0.625
	}
	zoom := max(leastZoom, float32(math.Floor(float64(min(a.W/design.Width, a.H/design.Height))*8))/8)
	for _, part := range []kit.Zoomable{b.race, b.prompt, b.coins, b.roll, b.hold, b.stage, b.result, b.noCoach, b.coach} {
		part.SetZoom(zoom)
	}
	place := func(object fyne.CanvasObject, a kit.Area) { a.Scaled(zoom).Place(object) }

	a.Place(b.coins)
	a.CutTop(46*kit.Zoom()).Inset(kit.Margin, 6*kit.Zoom()).Place(b.toolbar.frame)
	a = a.Scaled(1 / zoom)
	a.CutBottom(kit.Margin)
	a = a.Centred(min(a.W-2*kit.Margin, design.Width*1.4), a.H)

	const coachWidth, leastStage = 256, 130
	var note fyne.CanvasObject // what goes between the race and the dice
	var noteHeight float32
	switch {
	case b.noCoach.Visible():
		note, noteHeight = b.noCoach, noCoachHeight+kit.Gap
	case b.coach.Frame.Visible() && !wide:
		note, noteHeight = b.coach.Frame, b.coach.height(a.W)+kit.Gap
	}
	if seats := len(b.cast.Players); b.race.Visible() && seats > 0 {
		spare := a.H - kit.Gap - noteHeight - leastStage - promptHeight - buttonHeight
		b.raceArea = a.CutTop(max(min(raceHeight(seats), spare), float32(seats)*(leastCard+cardGap)-cardGap))
		a.CutTop(kit.Gap)
		place(b.race, b.raceArea)
		for seat := range seats {
			place(b.cards[seat], cardAreasOf(b.raceArea, model.Seat(seat), seats).whole)
		}
	}
	if note != nil {
		place(note, a.CutTop(noteHeight-kit.Gap))
		a.CutTop(kit.Gap)
	}
	place(b.result.Frame, a)
	buttons := a.CutBottom(buttonHeight)
	place(b.roll, buttons.Column(0, 2, kit.Gap))
	place(b.hold, buttons.Column(1, 2, kit.Gap))
	place(b.prompt, a.CutBottom(promptHeight))
	if b.coach.Frame.Visible() && wide {
		side := a.CutRight(coachWidth)
		a.CutRight(kit.Gap)
		place(b.coach.Frame, side)
	}
	b.stageArea = a
	place(b.stage.Frame, a)
}

const promptHeight, buttonHeight = 48, 58
