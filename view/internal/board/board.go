package board

import (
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
	NewGame, Hosting, Turns, Shelf, History, Settings, HowToPlay, Review, Record, Practice, LeaveFullScreen func()
	Lesson                                                                                                  func(learn.LessonID)
	// Player is for a click on a person's card.
	Player func(model.Seat)
}

// Board is the main screen: the game in play. It observes the model, and sends presses to the controller.
type Board struct {
	shell   *kit.Shell
	control *controller.Controller
	links   Links

	Game          *model.Game
	stopObserving func()

	// What is drawn. It is a move behind the game while the dice tumble.
	cast     Cast
	position model.Position
	turns    []model.Turn
	status   controller.Status
	tally    controller.Tally
	effect   effect
	trial    bool
	begun    bool // a move has been made since the game came on the board

	Frame               *fyne.Container
	Keys                kit.HotKeys
	toolbar             *toolbar
	race, prompt, coins *kit.Sketch
	cards               [model.MaxSeats]*kit.Touchable // unseen, over the race
	stage               *stage
	result              *result
	noCoach             *kit.Sketch // in the coach's place, with three or more
	roll, hold          *kit.Button
	coach               *coachPanel
	raceArea, stageArea kit.Area // in unscaled units
}

// New has no game until Watch.
func New(shell *kit.Shell, control *controller.Controller, links Links) *Board {
	b := &Board{shell: shell, control: control, links: links, toolbar: newToolbar(links, control.Preferences.ToggleCoach)}
	b.race, b.prompt, b.coins = kit.NewSketch(0, b.paintRace), kit.NewSketch(0, b.paintPrompt), kit.NewSketch(0, b.paintCoins)
	b.stage, b.coach = newStage(b), newCoachPanel(b)
	b.result, b.noCoach = newResult(b), kit.NewSketch(0, paintNoCoach)
	b.roll = kit.NewButton("", control.Play.Roll).Filled(kit.InkPink).Keyed(words.Say("keys.roll"))
	b.hold = kit.NewButton("", control.Play.Hold).Filled(kit.InkTeal).Keyed(words.Say("keys.hold"))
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
		fyne.KeyEscape:         links.LeaveFullScreen,
	}
	BindMoves(b.Keys, control.Play.Roll, control.Play.Hold)
	// This is also the order of Tab.
	b.Frame = container.New(kit.Arrangement(b.arrange),
		b.race, b.stage.Frame, b.prompt, b.roll, b.hold, b.result.Frame, b.coach.Frame, b.noCoach, b.toolbar.frame, b.coins)
	for seat := range model.Seat(model.MaxSeats) {
		card := &kit.Touchable{Action: func() { links.Player(seat) }}
		card.Extend(card, func(*kit.Pen, kit.Area) {})
		b.cards[seat], b.Frame.Objects = card, append(b.Frame.Objects, card)
	}
	return b
}

func (b *Board) review() {
	if b.status.CanPlayAgain && b.isDuel() {
		b.links.Review()
	}
}

// isDuel is false for three or more, who have no chances and so no coach or review.
func (b *Board) isDuel() bool { return b.position.Rules().Seats() == model.MinSeats }

// Watch turns the board to a game, which may be half played.
func (b *Board) Watch(game *model.Game) {
	b.leave()
	b.Game, b.stopObserving = game, game.Observe(b.onMove)
	replay, _ := game.Record().Replay() // a game's own record is legal
	b.turns, b.position, b.trial = replay.Turns(), game.Position(), b.control.Play.Game().IsTrial()
	b.begun, b.coach.hint = false, ""
	b.Update()
}

// leave stops all that follows the game on the board.
func (b *Board) leave() {
	if b.stopObserving != nil {
		b.stopObserving()
	}
	if b.effect.kind != noEffect {
		b.effect.stop()
	}
	b.effect = effect{}
	b.result.confetti.sweepUp()
}

// TakeOver goes on with the game of a board that is no longer shown.
func (b *Board) TakeOver(old *Board) {
	old.leave()
	b.Watch(old.Game)
}

// Update redraws what depends on the status or the settings. Tumbling dice do so when they land.
func (b *Board) Update() {
	if b.effect.kind != tumbling {
		b.status = b.control.Play.Status()
		b.redraw()
	}
}

func (b *Board) redraw() {
	b.cast, b.tally = CastOf(present.Table{Players: b.control.Play.Game().Players}, b.control.People), b.control.Play.Tally()
	over, coaching := b.status.Phase == controller.Over, b.control.Preferences.Current().Coach
	label := words.Say("common.hold")
	if b.status.CanHold {
		label = present.Hold(b.position).String()
	}
	b.roll.Set(words.Say("common.roll"), b.status.CanRoll)
	b.hold.Set(label, b.status.CanHold)
	b.toolbar.update(coaching, b.control.Hosting.State().On)
	kit.ShowIf(coaching && !over && b.isDuel(), b.coach.Frame)
	kit.ShowIf(coaching && !over && !b.isDuel(), b.noCoach)
	kit.ShowIf(!over, b.stage.Frame, b.prompt, b.roll, b.hold)
	kit.ShowIf(over, b.result.Frame)
	kit.ShowIf(!over || b.isDuel(), b.race) // the standings take its place
	for seat, card := range b.cards {
		kit.ShowIf(b.race.Visible() && seat < len(b.cast.Players) && !b.cast.Players[seat].IsComputer(), card)
	}
	b.coach.update()
	b.arrange(kit.AreaOf(b.Frame.Size()))
	if over {
		b.result.update()
	} else {
		b.stage.update()
	}
	b.race.Refresh()
	b.prompt.Refresh()
	b.coins.Refresh()
}

// latestTurn is the zero Turn before the first move.
func (b *Board) latestTurn() model.Turn {
	if len(b.turns) == 0 {
		return model.Turn{}
	}
	return b.turns[len(b.turns)-1]
}

func (b *Board) paintRace(p *kit.Pen, a kit.Area) {
	Race{Cast: b.cast, Position: b.position, live: true, latest: b.latestTurn(), wins: b.tally.Wins, unbanked: b.unbanked()}.Paint(p, a)
}

var promptFont = kit.StrongFont.Sized(16).Centred()

func (b *Board) paintPrompt(p *kit.Pen, a kit.Area) {
	switch {
	case b.status.Phase == controller.Over:
	case b.trial && len(b.turns) == 0:
		p.Paragraph(words.Say("map.trial_begins"), a, promptFont)
	default:
		p.Paragraph(b.cast.Say(b.cast.Prompt(b.position, b.latestTurn(), b.status.Phase == controller.Handover)), a, promptFont)
	}
}

const noCoachHeight = 40

func paintNoCoach(p *kit.Pen, a kit.Area) {
	p.Card(a)
	p.Paragraph(words.Say("odds.too_many_seats"), a.Inset(12, 2), kit.SmallFont.Sized(12).Centred())
}
