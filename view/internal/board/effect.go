package board

import (
	"math"
	"math/rand/v2"
	"time"

	"fyne.io/fyne/v2"

	"pig/ai"
	"pig/controller"
	"pig/model"
	"pig/view/internal/kit"
)

// effect is what the board is busy showing. The game does not wait for it: the next move cuts it short.
type effect struct {
	kind effectKind
	// done runs from 0 to 1, and is 1 from the start if nothing is to move.
	done float32
	// faces are those that tumbling dice will land on.
	faces []model.Face
	// then follows it, and stop ends its timer and animation.
	then, stop func()
}

type effectKind int

const (
	noEffect   effectKind = iota
	tumbling              // the board shows all as it was before the throw
	turnEnding            // the turn's points fly to the score, or scatter
)

// onMove is the view's observer.
func (b *Board) onMove(event model.Event) {
	b.settle()
	b.begun, b.coach.hint = true, ""
	// By the time that the dice land, the controller may be a move further.
	status, throwTime := b.control.Play.Status(), b.control.Play.ThrowTime()
	if event.Move.IsHold() || throwTime == 0 {
		b.show(event, status)
		return
	}
	b.start(effect{kind: tumbling, faces: event.Move.Faces(), then: func() { b.show(event, status) }}, throwTime, b.stage.die)
	b.stage.die.Refresh()
	b.hold.Set(b.hold.Label, b.status.CanRoll && event.Before.Situation().SafeLeft() <= 1) // for a quick hand, and whatever the dice will show
}

// show brings the board up to a move.
func (b *Board) show(event model.Event, status controller.Status) {
	b.turns, b.position, b.status = model.AddToTurns(b.turns, event), event.After, status
	switch beat := min(b.control.Preferences.Current().Pace, ai.DefaultPace); {
	case status.Phase == controller.Over:
		b.shell.UnfocusHome() // Enter is Play again now, not the button that made the last move
		if winner, _ := event.After.Winner(); !b.cast.Players[winner].IsComputer() && b.control.Play.ThrowTime() > 0 {
			b.result.confetti.throw()
		}
	case beat == 0:
	case event.Move.IsHold():
		b.start(effect{kind: turnEnding, then: b.redraw}, beat*2/3, b.coins, b.race)
	case event.LosesTurn:
		b.start(effect{kind: turnEnding, then: b.redraw}, beat, b.coins)
	}
	b.redraw()
}

// start has an effect last so long, and redraws the moving parts at each frame of it.
func (b *Board) start(e effect, length time.Duration, moving ...fyne.CanvasObject) {
	clock, stopped := b.shell.Clock, false
	stopTimer := clock.After(length, func() {
		clock.Post(func() {
			if !stopped {
				b.finishEffect()
				b.Update()
			}
		})
	})
	animation := &fyne.Animation{Duration: length, Curve: fyne.AnimationLinear, Tick: func(done float32) {
		if stopped {
			return
		}
		b.effect.done = done
		for _, part := range moving {
			part.Refresh()
		}
	}}
	e.stop = func() {
		stopped = true
		stopTimer()
		animation.Stop()
	}
	b.effect = e
	if b.control.Play.ThrowTime() == 0 {
		b.effect.done = 1
		return
	}
	animation.Start()
}

func (b *Board) finishEffect() {
	finished := b.effect
	b.effect = effect{}
	finished.stop()
	finished.then()
}

// settle jumps to the end of all that is still to be shown.
func (b *Board) settle() {
	for b.effect.kind != noEffect {
		b.finishEffect()
	}
}

// unbanked is the share of a banked turn that has yet to reach the score.
func (b *Board) unbanked() float32 {
	if b.effect.kind != turnEnding || b.latestTurn().Ending != model.Banked {
		return 0
	}
	return 1 - b.effect.done
}

// paintCoins has the points of a turn that has just ended fly from the turn total to the score, or scatter.
func (b *Board) paintCoins(p *kit.Pen, _ kit.Area) {
	const mostCoins, radius = 16, 9
	turn, done := b.latestTurn(), b.effect.done
	if b.effect.kind != turnEnding || done >= 1 {
		return
	}
	from := stageAreasOf(b.stageArea, b.position.Rules().Variant).figure.At(0.5, 0.4)
	to := cardAreasOf(b.raceArea, turn.Seat, len(b.cast.Players)).score.At(0.5, 0.5)
	course := rand.New(rand.NewPCG(uint64(len(b.turns)), 0)) // each coin keeps its own from frame to frame
	for range min(mostCoins, turn.Points+turn.ScoreLost) {
		down, across := math.Sincos(2 * math.Pi * course.Float64())
		speed, delay := 120+160*course.Float32(), 0.35*course.Float32()
		at, size := from.AddXY(float32(across)*speed*done, float32(down)*speed*done+160*done*done), radius*min(1, 3*(1-done))
		if turn.Ending == model.Banked {
			way := max(0, min(1, (done-delay)/0.65))
			spread := 36 * (1 - way)
			at = fyne.NewPos(from.X+(to.X-from.X)*way*way+float32(across)*spread, from.Y+(to.Y-from.Y)*way+float32(down)*spread)
			size = radius * min(1, 12*(1-way))
		}
		p.EdgedBox(kit.Around(at, size), size, inkCoin, kit.InkGold, 1.5)
	}
}
