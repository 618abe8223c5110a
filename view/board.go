package view

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"pig/controller"
	"pig/model"
)

// board is the main screen: the game in play. It observes the model, and sends presses to the controller.
type board struct {
	window        *Window
	game          *model.Game
	stopObserving func()

	// What is drawn, as of the last update.
	players players
	status  controller.Status
	turns   []model.Turn

	frame         *fyne.Container
	keys          hotKeys
	toolbar       *toolbar
	cards, prompt *sketch
	stage         *stage
	roll, hold    *button // Play again and Review, once the game is over
	coach         *coachPanel
	turnList      *turnList
}

func newBoard(w *Window) *board {
	b := &board{window: w, toolbar: newToolbar(w)}
	b.cards, b.prompt = newSketch(0, b.paintCards), newSketch(0, b.paintPrompt)
	b.stage, b.coach, b.turnList = newStage(b), newCoachPanel(b), newTurnList(b)
	b.roll = w.newButton("Roll", b.unlessOver(w.controller.Roll, w.controller.PlayAgain)).filled(inkPink)
	b.hold = w.newButton("Hold", b.unlessOver(w.controller.Hold, b.review)).filled(inkTeal)
	b.roll.large, b.hold.large = true, true

	// R and H do nothing after the end, when a player may still be drumming on them.
	b.keys.once = map[fyne.KeyName]func(){
		fyne.KeyR:      w.controller.Roll,
		fyne.KeyH:      w.controller.Hold,
		fyne.KeyReturn: w.controller.PlayAgain,
		fyne.KeyV:      b.review,
		fyne.KeyC:      w.toggleCoach,
		fyne.KeyI:      b.coach.giveHint,
		fyne.KeyF1:     w.openHowToPlay,
	}
	// This is also the order of Tab.
	b.frame = container.New(arrangement(b.arrange),
		b.cards, b.stage.frame, b.prompt, b.roll, b.hold, b.coach.frame, b.turnList.frame, b.toolbar.frame)
	return b
}

func (b *board) unlessOver(during, after func()) func() {
	return func() {
		if b.status.Phase == controller.Over {
			after()
		} else {
			during()
		}
	}
}

func (b *board) review() {
	if b.status.CanPlayAgain {
		b.window.openSavedReview(b.window.controller.Game(), b.status.Delivery)
	}
}

// watch turns the board to a game, which may be half played.
func (b *board) watch(game *model.Game) {
	if b.stopObserving != nil {
		b.stopObserving()
	}
	b.game, b.stopObserving = game, game.Observe(b.hear)
	replay, _ := game.Record().Replay() // a game's own record is legal
	b.turns = replay.Turns()
	b.coach.hint = ""
	b.stage.showDie(false)
	b.update()
	b.turnList.update()
}

// hear is the view's observer.
func (b *board) hear(event model.Event) {
	settings := b.window.controller.Settings()
	b.turns = model.AddToTurns(b.turns, event)
	b.coach.hint = ""
	b.stage.showDie(!event.Move.IsHold() && settings.Pace > 0 && !settings.ReduceMotion && !b.window.services.System.ReduceMotion)
	b.update()
	if event.Move.EndsTurn() {
		b.turnList.update()
	}
	if !settings.Mute {
		b.window.services.Speaker.Play(b.soundOf(event))
	}
}

func (b *board) soundOf(event model.Event) controller.Sound {
	winner, won := event.After.Winner()
	switch {
	case won && (b.players.isYou(winner) || !b.players.againstComputer()):
		return controller.WinSound
	case event.Move.IsHold():
		return controller.BankSound
	case event.Move.LosesTurn():
		return controller.LostTurnSound
	default:
		return controller.RollSound
	}
}

func (b *board) update() {
	before := b.players
	b.players, b.status = playersOf(b.window.controller.Game()), b.window.controller.Status()
	if b.players != before {
		b.turnList.update()
	}
	b.updateButtons()
	b.toolbar.update()
	b.coach.update()
	b.stage.update()
	b.arrange(areaOf(b.frame.Size()))
	b.cards.Refresh()
	b.prompt.Refresh()
}

func (b *board) updateButtons() {
	if b.status.Phase == controller.Over {
		b.roll.keyed("Enter").set("Play again", b.status.CanPlayAgain)
		b.hold.keyed("V").set("Review", b.status.CanPlayAgain)
		return
	}
	label := "Hold"
	if b.status.CanHold && !b.status.CanRoll {
		label = "Hold to win"
	} else if b.status.CanHold {
		label = fmt.Sprintf("Hold: bank %d", b.game.Position().TurnTotal())
	}
	b.roll.keyed("R").set("Roll", b.status.CanRoll)
	b.hold.keyed("H").set(label, b.status.CanHold)
}

// latestTurn is the zero Turn before the first move.
func (b *board) latestTurn() model.Turn {
	if len(b.turns) == 0 {
		return model.Turn{}
	}
	return b.turns[len(b.turns)-1]
}

// finishedTurns leaves out the one that is underway.
func (b *board) finishedTurns() []model.Turn {
	if len(b.turns) > 0 && b.latestTurn().Ending == model.Underway {
		return b.turns[:len(b.turns)-1]
	}
	return b.turns
}

func (b *board) paintCards(p *pen, a area) {
	winner, over := b.game.Winner()
	cards{b.players, b.game.Position(), winner, over}.paint(p, a)
}

func (b *board) paintPrompt(p *pen, a area) {
	p.paragraph(b.players.prompt(b.status, b.game.Position(), b.latestTurn()), a, strongFont.sized(16).centred())
}
