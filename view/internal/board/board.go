package board

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"pig/controller"
	"pig/internal/learn"
	"pig/internal/present"
	"pig/internal/words"
	"pig/model"
	"pig/view/internal/kit"
)

// Links are the screens that the board leads to.
type Links struct {
	NewGame, Hosting, FairDice, History, Settings, HowToPlay, Review, Record, Practice func()
	Lesson                                                                             func(learn.LessonID)
}

// Board is the main screen: the game in play. It observes the model, and sends presses to the controller.
type Board struct {
	shell       *kit.Shell
	control     *controller.Controller
	links       Links
	stillSystem bool // the desktop asks for less motion

	Game          *model.Game
	stopObserving func()

	// What is drawn, as of the last update.
	table  present.Table
	rules  model.Rules
	trial  bool
	tally  controller.Tally
	status controller.Status
	turns  []model.Turn

	Frame         *fyne.Container
	Keys          kit.HotKeys
	toolbar       *toolbar
	cards, prompt *kit.Sketch
	stage         *stage
	result        *result
	noCoach       *kit.Sketch // in the coach's place, with three or more
	roll, hold    *kit.Button // Play again and Review, once the game is over
	coach         *coachPanel
	turnList      *turnList
}

// New has no game until Watch.
func New(shell *kit.Shell, control *controller.Controller, links Links, reduceMotion bool) *Board {
	b := &Board{shell: shell, control: control, links: links, stillSystem: reduceMotion, toolbar: newToolbar(links, control.Preferences.ToggleCoach)}
	b.cards, b.prompt = kit.NewSketch(0, b.paintCards), kit.NewSketch(0, b.paintPrompt)
	b.stage, b.coach, b.turnList = newStage(b), newCoachPanel(b), newTurnList(b)
	b.result, b.noCoach = newResult(b), kit.NewSketch(0, paintNoCoach)
	b.roll = kit.NewButton("", b.byPhase(control.Play.Roll, control.Play.PlayAgain)).Filled(kit.InkPink)
	b.hold = kit.NewButton("", b.byPhase(control.Play.Hold, b.reviewOrNewGame)).Filled(kit.InkTeal)
	b.roll.Large, b.hold.Large = true, true

	// The keys for Roll and Hold do nothing after the end, when a player may still be drumming on them.
	b.Keys.Once = map[fyne.KeyName]func(){
		fyne.KeyReturn:         control.Play.PlayAgain,
		Key("keys.next_level"): control.Play.PlayNextLevel,
		Key("keys.review"):     b.review,
		Key("keys.coach"):      control.Preferences.ToggleCoach,
		Key("keys.hint"):       b.coach.giveHint,
		Key("keys.practice"):   links.Practice,
		fyne.KeyF1:             links.HowToPlay,
	}
	BindMoves(b.Keys, control.Play.Roll, control.Play.Hold)
	// This is also the order of Tab.
	b.Frame = container.New(kit.Arrangement(b.arrange),
		b.cards, b.stage.Frame, b.prompt, b.roll, b.hold, b.result.Frame, b.coach.Frame, b.noCoach, b.turnList.Frame, b.toolbar.frame)
	return b
}

func (b *Board) byPhase(during, after func()) func() {
	return func() {
		if b.status.Phase == controller.Over {
			after()
		} else {
			during()
		}
	}
}

func (b *Board) review() {
	if b.status.CanPlayAgain && b.isDuel() {
		b.links.Review()
	}
}

func (b *Board) reviewOrNewGame() {
	if b.isDuel() {
		b.review()
	} else {
		b.links.NewGame()
	}
}

// isDuel is false for three or more, who have no chances and so no coach or review.
func (b *Board) isDuel() bool { return b.rules.Seats() == model.MinSeats }

func (b *Board) animates() bool {
	current := b.control.Preferences.Current()
	return current.Pace > 0 && !current.ReduceMotion && !b.stillSystem
}

// Watch turns the board to a game, which may be half played.
func (b *Board) Watch(game *model.Game) {
	if b.stopObserving != nil {
		b.stopObserving()
	}
	b.Game, b.stopObserving = game, game.Observe(b.onMove)
	replay, _ := game.Record().Replay() // a game's own record is legal
	b.turns, b.rules = replay.Turns(), game.Position().Rules()
	saved := b.control.Play.Game()
	b.table, b.trial = present.Table{Players: saved.Players}, saved.IsTrial()
	b.result.confetti.sweepUp()
	b.coach.hint = ""
	b.stage.showDie(false)
	b.Update()
	b.stage.Frame.Refresh() // for another number of dice
	b.turnList.update()
}

// TakeOver goes on with the game of a board that is no longer shown.
func (b *Board) TakeOver(old *Board) {
	old.stopObserving()
	old.result.confetti.sweepUp()
	b.Watch(old.Game)
}

// onMove is the view's observer.
func (b *Board) onMove(event model.Event) {
	b.turns = model.AddToTurns(b.turns, event)
	b.coach.hint = ""
	b.stage.showDie(!event.Move.IsHold() && b.animates())
	b.Update()
	if event.Move.EndsTurn() {
		b.turnList.update()
	}
	if b.status.Phase == controller.Over {
		b.shell.UnfocusHome() // Enter is Play again now, not the button that made the last move
		if !b.table.Players[event.Seat].IsComputer() && b.animates() {
			b.result.confetti.throw()
		}
	}
}

// Update redraws what depends on the status or the settings.
func (b *Board) Update() {
	before := b.table.Players
	b.table.Players, b.status = b.control.Play.Game().Players, b.control.Play.Status()
	b.tally = b.control.Play.Tally()
	if !slices.Equal(b.table.Players, before) {
		b.turnList.update()
	}
	b.updateButtons()
	b.toolbar.update(b.control.Preferences.Current().Coach, b.control.Hosting.State().On)
	b.coach.update()
	kit.ShowIf(b.control.Preferences.Current().Coach && !b.isDuel() && b.status.Phase != controller.Over, b.noCoach)
	over := b.status.Phase == controller.Over
	kit.ShowIf(!over, b.stage.Frame)
	kit.ShowIf(over, b.result.Frame)
	if over {
		b.result.update()
	} else {
		b.stage.update()
	}
	b.arrange(kit.AreaOf(b.Frame.Size()))
	b.cards.Refresh()
	b.prompt.Refresh()
}

func (b *Board) updateButtons() {
	if b.status.Phase == controller.Over {
		b.roll.Keyed(words.Say("window.key.enter")).Set(words.Say("window.board.play_again"), b.status.CanPlayAgain)
		if b.isDuel() {
			b.hold.Keyed(words.Say("keys.review")).Set(words.Say("window.board.review"), b.status.CanPlayAgain)
		} else {
			b.hold.Keyed("").Set(words.Say("window.new_game.title"), b.status.CanPlayAgain)
		}
		return
	}
	label := words.Say("common.hold")
	if b.status.CanHold {
		label = present.Hold(b.Game.Position().TurnTotal(), !b.status.CanRoll).String()
	}
	b.roll.Keyed(words.Say("keys.roll")).Set(words.Say("common.roll"), b.status.CanRoll)
	b.hold.Keyed(words.Say("keys.hold")).Set(label, b.status.CanHold)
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
	Cards{Table: b.table, Position: b.Game.Position(), winner: winner, over: over, wins: b.tally.Wins}.Paint(p, a)
}

func (b *Board) paintPrompt(p *kit.Pen, a kit.Area) {
	var text string
	switch {
	case b.trial && len(b.turns) == 0:
		text = words.Say("map.trial_begins")
	case b.status.Phase != controller.Over:
		text = b.table.Say(b.table.Prompt(b.Game.Position(), b.latestTurn(), b.status.Phase == controller.Handover))
	case b.trial:
		text = words.Say("window.prompt.again_from_there")
	default:
		text = b.table.Say(present.About(b.rules.After(b.Game.Record().First), "window.prompt.again", "window.prompt.again_you", nil))
	}
	p.Paragraph(text, a, kit.StrongFont.Sized(16).Centred())
}

const noCoachHeight = 46

func paintNoCoach(p *kit.Pen, a kit.Area) {
	p.Card(a)
	p.Paragraph(words.Say("odds.too_many_seats"), a.Inset(12, 4), kit.SmallFont.Sized(12))
}
