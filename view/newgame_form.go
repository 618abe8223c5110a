package view

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"pig/ai"
	"pig/controller"
	"pig/internal/desktop/settings"
	"pig/internal/present"
	"pig/internal/words"
	"pig/model"
	"pig/view/internal/board"
	"pig/view/internal/kit"
)

// gameForm is one of New game's tabs. The players and the goal come first, and all else unfolds on request.
type gameForm struct {
	shell   *kit.Shell
	control *controller.Controller
	page    *kit.Page
	problem *kit.Label
	// setup has the latest goal and head starts that could be read from their fields.
	setup settings.Setup
	names settings.Names
	// strategies are those on offer: the levels, and any other that the setup came with.
	strategies []string

	frame                    *fyne.Container
	rules                    *rulesForm
	opponents                *kit.Choice
	seats                    *seatList // nil against the computer
	headStarts               *headStarts
	goal                     *kit.Field
	firstOfTwo               *kit.Choice
	firstOfMany              *kit.Stepper
	moreRules, moreHeadStart *kit.Button
}

// typingPause keeps chances from being worked out for each digit on the way to a number.
const typingPause = 400 * time.Millisecond

func newGameForm(shell *kit.Shell, control *controller.Controller, page *kit.Page, problem *kit.Label, setup settings.Setup, names settings.Names) *gameForm {
	f := &gameForm{shell: shell, control: control, page: page, problem: problem, setup: setup, names: names}
	for _, level := range ai.Levels() {
		f.strategies = append(f.strategies, level.Strategy())
	}
	for _, strategy := range setup.Strategies() {
		if strategy != "" && !slices.Contains(f.strategies, strategy) {
			f.strategies = append(f.strategies, strategy)
		}
	}
	f.headStarts = newHeadStarts(f)
	more := f.offerMore()
	players := f.offerOpponents()
	if !setup.IsSolo() {
		f.seats = newSeatList(f)
		players, more.Objects = f.seats.frame, slices.Insert(more.Objects, 0, fyne.CanvasObject(f.seats.addPlayer))
	}
	f.frame = kit.Column(players, f.offerGoalAndStarter(), f.offerRules(), f.headStarts.frame, more, f.headStarts.advice.frame) // advice comes late, and must move nothing
	kit.ShowIf(setup.Variant != model.Classic, f.rules.frame)
	kit.ShowIf(setup.HeadStarts != [model.MaxSeats]int{}, f.headStarts.frame)
	return f
}

func (f *gameForm) offerOpponents() fyne.CanvasObject {
	options := make([]kit.Option, len(f.strategies))
	for i, strategy := range f.strategies {
		options[i] = kit.Option{Label: words.Say("window.new_game.own_strategy"), Detail: strategy, Picture: board.ComputerArt(strategy)}
		if level, isLevel := ai.LevelOf(strategy); isLevel {
			options[i].Label, options[i].Aside = present.Character(level), present.Level(level).String()
		}
	}
	f.opponents = kit.NewChoiceList(slices.Index(f.strategies, f.setup.Strategies()[1]), func(i int) {
		f.setup = f.setup.WithStrategies("", f.strategies[i])
		f.changed(0)
	}, options)
	return f.opponents
}

func (f *gameForm) offerGoalAndStarter() fyne.CanvasObject {
	f.goal = kit.NewField(strconv.Itoa(f.setup.Goal), "")
	f.goal.OnChanged = func(string) { f.changed(typingPause) }
	starts := func(seat int) {
		f.setup.First = model.Seat(seat)
		f.changed(0)
	}
	f.firstOfTwo, f.firstOfMany = kit.NewChoice(0, starts, "", ""), kit.NewStepper(starts)
	return kit.Row(kit.Section(words.Say("window.new_game.goal"), f.goal), kit.Section(words.Say("window.new_game.starter"), f.firstOfTwo, f.firstOfMany))
}

func (f *gameForm) offerRules() fyne.CanvasObject {
	f.rules = newRulesForm(f.setup.Variant, func(goal int) {
		f.setup.Variant = f.rules.variant
		if goal != 0 {
			f.goal.SetText(strconv.Itoa(goal))
		}
		f.changed(0)
	})
	return f.rules.frame
}

func (f *gameForm) offerMore() *fyne.Container {
	f.moreRules = kit.NewButton(words.Say("window.new_game.more_rules"), func() { f.unfold(f.rules.frame) })
	f.moreHeadStart = kit.NewButton(words.Say("window.new_game.more_head_start"), f.headStarts.unfold)
	return kit.Row(f.moreRules, f.moreHeadStart)
}

// unfold shows a section, scrolls it into sight, and gives the focus to its first control.
func (f *gameForm) unfold(section *fyne.Container) {
	section.Show()
	f.changed(0)
	f.shell.Reveal(section)
	if first := kit.FirstControl(section); first != nil {
		f.shell.Canvas().Focus(first)
	}
}

// cast is who would play.
func (f *gameForm) cast() board.Cast {
	players := f.setup.Players(f.names)
	return board.CastOf(present.Table{Players: players}, f.control.People.Meeting(players))
}

// changed brings the page up to date, and its chances after delay.
func (f *gameForm) changed(delay time.Duration) {
	problem, _ := f.read()
	f.problem.Set(problem)

	cast, pair := f.cast(), f.setup.Seats() == model.MinSeats
	names := make([]string, len(cast.Players))
	for seat := range names {
		names[seat] = cast.Name(model.Seat(seat))
	}
	kit.ShowIf(pair, f.firstOfTwo)
	kit.ShowIf(!pair, f.firstOfMany)
	kit.ShowIf(!f.rules.frame.Visible(), f.moreRules)
	kit.ShowIf(!f.headStarts.frame.Visible(), f.moreHeadStart)
	f.firstOfTwo.Options[0].Label, f.firstOfTwo.Options[1].Label, f.firstOfTwo.Chosen = names[0], names[1], int(f.setup.First)
	f.firstOfMany.Set(names, int(f.setup.First))
	f.goal.PlaceHolder = words.Say("window.new_game.goal_range", words.With{"least": model.MinGoal, "most": f.setup.Variant.MaxGoal()})
	for _, level := range ai.Levels() {
		f.opponents.Options[level].Detail = present.Habit(level, f.setup.Variant).String()
	}
	f.opponents.Refresh()
	if f.seats != nil {
		f.seats.show()
	}
	f.headStarts.show(delay)
	f.page.Update()
}

// later runs work after delay, unless the page has been left or isCurrent says that the choices have changed.
func (f *gameForm) later(delay time.Duration, isCurrent func() bool, work func()) {
	f.shell.Clock.After(delay, func() {
		f.shell.Clock.Post(func() {
			if f.shell.IsOpen(f.page) && isCurrent() {
				work()
			}
		})
	})
}

// read takes what is typed into the setup, or else says what is wrong and where.
func (f *gameForm) read() (problem string, where fyne.Focusable) {
	if f.rules.problem != nil {
		return explain(f.rules.problem), f.rules.bad
	}
	goal, err := strconv.Atoi(strings.TrimSpace(f.goal.Text))
	if most := f.setup.Variant.MaxGoal(); err != nil || goal < model.MinGoal || goal > most {
		return words.Say("window.new_game.bad_goal", words.With{"least": model.MinGoal, "most": most}), f.goal
	}
	f.setup.Goal = goal
	problem, where = f.headStarts.read()
	if problem != "" || f.seats == nil {
		return problem, where
	}
	return f.seats.read()
}

func (f *gameForm) start() {
	if problem, where := f.read(); problem != "" {
		f.shell.Canvas().Focus(where)
		return
	}
	names := f.names
	for seat, name := range names {
		if settings.CheckName(name) != nil { // left behind in a seat that no person has
			names[seat] = ""
		}
	}
	leaveGameFor(f.shell, f.control, func() {
		if err := f.control.Play.NewGame(f.setup, names); err != nil {
			f.problem.Set(explain(err))
			f.page.Update()
		}
	})
}
