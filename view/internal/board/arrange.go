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
	for _, part := range []kit.Zoomable{b.cards, b.prompt, b.roll, b.hold, b.stage, b.result, b.noCoach, b.coach, b.turnList} {
		part.SetZoom(zoom)
	}
	place := func(object fyne.CanvasObject, a kit.Area) { a.Scaled(zoom).Place(object) }

	a.CutTop(46).Inset(kit.Margin, 6).Place(b.toolbar.frame)
	a = a.Scaled(1 / zoom)
	a.CutBottom(kit.Margin)
	a = a.Centred(min(a.W-2*kit.Margin, design.Width*1.3), a.H)

	const promptHeight, buttonHeight, wideSide = 48, 58, 256
	sideWidth := a.W
	if wide {
		sideWidth = wideSide
	}
	cardsHeight, coachHeight, leastStage := CardsHeightFor(b.rules.Seats()), b.coach.height(sideWidth), b.leastStage()
	if b.noCoach.Visible() {
		coachHeight = noCoachHeight
	}
	var side kit.Area
	if wide {
		side = a.CutRight(sideWidth)
		a.CutRight(kit.Margin)
		if b.noCoach.Visible() {
			coachHeight += 16 // for a third line
		}
	} else {
		spare := a.H - cardsHeight - kit.Gap - leastStage - promptHeight - buttonHeight
		if spare < coachHeight+kit.Gap+leastTurnList { // the stage gets what the turns cannot use
			spare = 0
		}
		side = a.CutBottom(max(min(spare, 120+spare/5), coachHeight+kit.Gap))
		side.CutTop(kit.Gap)
	}

	place(b.cards, a.CutTop(cardsHeight))
	a.CutTop(kit.Gap)
	buttons := a.CutBottom(buttonHeight)
	place(b.roll, buttons.Column(0, 2, kit.Gap))
	place(b.hold, buttons.Column(1, 2, kit.Gap))
	place(b.prompt, a.CutBottom(promptHeight))
	place(b.stage.Frame, a)
	place(b.result.Frame, a)

	if coachHeight > 0 {
		bar := side.CutTop(coachHeight)
		place(b.coach.Frame, bar)
		place(b.noCoach, bar)
		side.CutTop(kit.Gap)
	}
	kit.ShowIf(side.H >= leastTurnList, b.turnList.Frame)
	place(b.turnList.Frame, side)
}

const leastTurnList = turnHeadingHeight + turnRowHeight + 8

// leastStage is the height that the middle keeps before the turns get any.
func (b *Board) leastStage() float32 {
	switch {
	case !b.result.Frame.Visible():
		return 190
	case b.isDuel():
		return 230
	default:
		return 110 + float32(b.rules.Seats()+1)*standingRowHeight
	}
}
