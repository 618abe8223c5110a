package board

import (
	"math"

	"fyne.io/fyne/v2"

	"pig/view/internal/kit"
)

// The board is designed at these sizes, and scaled as a whole to the room that the window has.
var (
	wideBoard   = fyne.NewSize(780, 580)
	narrowBoard = fyne.NewSize(420, 580)
)

// arrange puts the coach and the turns beside the game in a wide window, and under it in a narrow one.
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
	for _, part := range []kit.Zoomable{b.cards, b.prompt, b.roll, b.hold, b.stage, b.coach, b.turnList} {
		part.SetZoom(zoom)
	}
	place := func(object fyne.CanvasObject, a kit.Area) { a.Scaled(zoom).Place(object) }

	a.CutTop(46).Inset(kit.Margin, 6).Place(b.toolbar.frame)
	a = a.Scaled(1 / zoom)
	a.CutBottom(kit.Margin)
	a = a.Centred(min(a.W-2*kit.Margin, design.Width*1.3), a.H)

	const promptHeight, buttonHeight, leastStage = 48, 58, 190
	var side kit.Area
	if wide {
		side = a.CutRight(256)
		a.CutRight(kit.Margin)
	} else {
		spare := a.H - CardsHeight - kit.Gap - leastStage - promptHeight - buttonHeight
		side = a.CutBottom(max(min(spare, 120+spare/5), b.coach.height()+kit.Gap))
		side.CutTop(kit.Gap)
	}

	place(b.cards, a.CutTop(CardsHeight))
	a.CutTop(kit.Gap)
	buttons := a.CutBottom(buttonHeight)
	place(b.roll, buttons.Column(0, 2, kit.Gap))
	place(b.hold, buttons.Column(1, 2, kit.Gap))
	place(b.prompt, a.CutBottom(promptHeight))
	place(b.stage.Frame, a)

	if height := b.coach.height(); height > 0 {
		place(b.coach.Frame, side.CutTop(height))
		side.CutTop(kit.Gap)
	}
	kit.ShowIf(side.H >= turnHeadingHeight+turnRowHeight+8, b.turnList.Frame)
	place(b.turnList.Frame, side)
}
