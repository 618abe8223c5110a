package board

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"pig/ai/coach"
	"pig/controller"
	"pig/internal/words"
	"pig/model"
	"pig/view/internal/kit"
)

// Links are the screens that the board leads to.
type Links struct {
	NewGame, Hosting, FairDice, History, Settings, HowToPlay, Review, Record func()
}

// Board is the main screen: the game in play. It observes the model, and sends presses to the controller.
type Board struct {
	shell       *kit.Shell
	controller  *controller.Controller
	links       Links
	stillSystem bool // the desktop asks for less motion

	Game          *model.Game
	stopObserving func()

	// What is drawn, as of the last update.
	players Players
	status  controller.Status
	turns   []model.Turn

	Frame         *fyne.Container
	Keys          kit.HotKeys
	toolbar       *toolbar
	cards, prompt *kit.Sketch
	stage         *stage
	roll, hold    *kit.Button // Play again and Review, once the game is over
	coach         *coachPanel
	turnList      *turnList
}

// New has no game until Watch.
func New(shell *kit.Shell, control *controller.Controller, advisor *coach.Coach, links Links, reduceMotion bool) *Board {
	b := &Board{shell: shell, controller: control, links: links, stillSystem: reduceMotion, toolbar: newToolbar(links, control.ToggleCoach)}
	b.cards, b.prompt = kit.NewSketch(0, b.paintCards), kit.NewSketch(0, b.paintPrompt)
	b.stage, b.coach, b.turnList = newStage(b), newCoachPanel(b, advisor), newTurnList(b)
	b.roll = kit.NewButton("", b.unlessOver(control.Roll, control.PlayAgain)).Filled(kit.InkPink)
	b.hold = kit.NewButton("", b.unlessOver(control.Hold, b.review)).Filled(kit.InkTeal)
	b.roll.Large, b.hold.Large = true, true

	// R and H do nothing after the end, when a player may still be drumming on them.
	b.Keys.Once = map[fyne.KeyName]func(){
		fyne.KeyR:      control.Roll,
		fyne.KeyH:      control.Hold,
		fyne.KeyReturn: control.PlayAgain,
		fyne.KeyV:      b.review,
		fyne.KeyC:      control.ToggleCoach,
		fyne.KeyI:      b.coach.giveHint,
		fyne.KeyF1:     links.HowToPlay,
	}
	// This is also the order of Tab.
	b.Frame = container.New(kit.Arrangement(b.arrange),
		b.cards, b.stage.Frame, b.prompt, b.roll, b.hold, b.coach.Frame, b.turnList.Frame, b.toolbar.frame)
	return b
}

func (b *Board) unlessOver(during, after func()) func() {
	return func() {
		if b.status.Phase == controller.Over {
			after()
		} else {
			during()
		}
	}
}

func (b *Board) review() {
	if b.status.CanPlayAgain {
		b.links.Review()
	}
}

// Watch turns the board to a game, which may be half played.
func (b *Board) Watch(game *model.Game) {
	if b.stopObserving != nil {
		b.stopObserving()
	}
	b.Game, b.stopObserving = game, game.Observe(b.onMove)
	replay, _ := game.Record().Replay() // a game's own record is legal
	b.turns = replay.Turns()
	b.coach.hint = ""
	b.stage.showDie(false)
	b.Update()
	b.turnList.update()
}

// onMove is the view's observer.
func (b *Board) onMove(event model.Event) {
	settings := b.controller.Settings()
	b.turns = model.AddToTurns(b.turns, event)
	b.coach.hint = ""
	b.stage.showDie(!event.Move.IsHold() && settings.Pace > 0 && !settings.ReduceMotion && !b.stillSystem)
	b.Update()
	if event.Move.EndsTurn() {
		b.turnList.update()
	}
	if b.status.Phase == controller.Over {
		b.shell.UnfocusHome() // Enter is Play again now, not the button that made the last move
	}
}

// Update redraws what depends on the status or the settings.
func (b *Board) Update() {
	before := b.players
	b.players, b.status = PlayersOf(b.controller.Game()), b.controller.Status()
	if b.players != before {
		b.turnList.update()
	}
	b.updateButtons()
	b.toolbar.update(b.controller.Settings().Coach, b.controller.Host().State().On)
	b.coach.update()
	b.stage.update()
	b.arrange(kit.AreaOf(b.Frame.Size()))
	b.cards.Refresh()
	b.prompt.Refresh()
}

func (b *Board) updateButtons() {
	if b.status.Phase == controller.Over {
		b.roll.Keyed(words.Say("window.key.enter")).Set(words.Say("window.board.play_again"), b.status.CanPlayAgain)
		b.hold.Keyed("V").Set(words.Say("window.board.review"), b.status.CanPlayAgain)
		return
	}
	label := words.Say("common.hold")
	if b.status.CanHold && !b.status.CanRoll {
		label = words.Say("window.board.hold_to_win")
	} else if b.status.CanHold {
		label = words.Say("window.board.hold_and_bank", words.With{"points": b.Game.Position().TurnTotal()})
	}
	b.roll.Keyed("R").Set(words.Say("common.roll"), b.status.CanRoll)
	b.hold.Keyed("H").Set(label, b.status.CanHold)
}

// latestTurn is the zero Turn before the first move.
func (b *Board) latestTurn() model.Turn {
	if len(b.turns) == 0 {
		return model.Turn{}
	}
	return b.turns[len(b.turns)-1]
}

// finishedTurns leaves out the one that is underway.
func (b *Board) finishedTurns() []model.Turn {
	if len(b.turns) > 0 && b.latestTurn().Ending == model.Underway {
		return b.turns[:len(b.turns)-1]
	}
	return b.turns
}

func (b *Board) paintCards(p *kit.Pen, a kit.Area) {
	winner, over := b.Game.Winner()
	Cards{Players: b.players, Position: b.Game.Position(), winner: winner, over: over}.Paint(p, a)
}

func (b *Board) paintPrompt(p *kit.Pen, a kit.Area) {
	p.Paragraph(b.players.prompt(b.status, b.Game.Position(), b.latestTurn()), a, kit.StrongFont.Sized(16).Centred())
}
