package view

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"pig/ai"
	"pig/ai/review"
	"pig/controller"
	"pig/model"
)

// newGame is the page that sets a game up.
type newGame struct {
	page
	window *Window
	setup  controller.Setup
	// strategies go with the options of opponents.
	strategies       []string
	opponents, first *choice
	goal             *field
	problem          *prose
	// asked counts the changes, so that chances worked out for an earlier one are dropped.
	asked int
}

func (w *Window) openNewGame() {
	n := &newGame{window: w, setup: w.controller.Settings().Setup, problem: newProse("", bodyFont.in(inkLoss))}
	n.chooseOpponent()
	n.first = w.newChoice(int(n.setup.First), func(seat int) {
		n.setup.First = model.Seat(seat)
		n.rateLevels(0)
	}, "", "")
	n.nameStarters()
	n.goal = w.newField(strconv.Itoa(n.setup.Goal), fmt.Sprintf("%d to %d", model.MinGoal, model.MaxGoal))
	n.goal.OnChanged = func(string) {
		n.readGoal()
		n.rateLevels(400 * time.Millisecond) // not for each digit on the way to a number
		n.update()
	}

	n.title, n.focus = "New game", n.opponents
	n.body = column(
		newSketch(16, func(p *pen, a area) {
			p.text("Opponent", a, strongFont)
			p.text("How often it beats a perfect player", a.inset(12, 0), smallFont.right())
		}),
		n.opponents,
		row(section("Goal", n.goal), section("Who starts", n.first)),
		n.problem,
		w.newButton("Play with others in their browsers…", w.openHosting),
	)
	n.footer = w.newButton("Start game", n.start).filled(inkPink).keyed("Enter")
	n.keys.once = map[fyne.KeyName]func(){fyne.KeyReturn: n.start}
	w.open(&n.page)
	n.rateLevels(0)
}

func (n *newGame) chooseOpponent() {
	var options []option
	add := func(strategy, label, detail string) {
		n.strategies, options = append(n.strategies, strategy), append(options, option{label: label, detail: detail})
	}
	for _, level := range controller.Levels() {
		add(level.Strategy, level.Name, level.Habit)
	}
	if n.setup.Opponent != controller.Friend && !slices.Contains(n.strategies, n.setup.Opponent) {
		add(n.setup.Opponent, "Your own strategy", n.setup.Opponent)
	}
	add(controller.Friend, "A friend", "Two people at this computer")
	n.opponents = n.window.newChoiceList(slices.Index(n.strategies, n.setup.Opponent), func(i int) {
		n.setup.Opponent = n.strategies[i]
		n.nameStarters()
	}, options)
}

func (n *newGame) nameStarters() {
	n.first.options = []option{{label: "You"}, {label: "Computer"}}
	if n.setup.Opponent == controller.Friend {
		n.first.options[1].label = "Friend"
	}
	n.first.Refresh()
}

func (n *newGame) readGoal() (valid bool) {
	goal, err := strconv.Atoi(strings.TrimSpace(n.goal.Text))
	if err != nil || (model.Rules{Goal: goal}).Check() != nil {
		n.problem.set(fmt.Sprintf("The goal is a whole number from %d to %d.", model.MinGoal, model.MaxGoal))
		return false
	}
	n.setup.Goal = goal
	n.problem.set("")
	return true
}

// rateLevels shows each level's chance for the chosen goal and starter, as each is worked out.
func (n *newGame) rateLevels(delay time.Duration) {
	for i := range n.strategies[:len(n.strategies)-1] { // all but the friend
		n.opponents.options[i].aside = "…"
	}
	n.opponents.Refresh()
	n.asked++
	asked, clock := n.asked, n.window.services.Clock
	clock.After(delay, func() { clock.Post(func() { n.rateLevel(0, asked) }) })
}

func (n *newGame) rateLevel(i, asked int) {
	if asked != n.asked || n.strategies[i] == controller.Friend || !n.window.isOpen(&n.page) {
		return
	}
	strategy, setup := n.strategies[i], n.setup
	n.window.background(func() func() {
		aside := ""
		if first, second, err := ai.PerfectChance(strategy, setup.Goal); err == nil {
			aside = "wins " + review.Percent(1-[2]float64{first, second}[setup.First])
		}
		return func() {
			if asked == n.asked {
				n.opponents.options[i].aside = aside
				n.opponents.Refresh()
				n.rateLevel(i+1, asked)
			}
		}
	})
}

func (n *newGame) start() {
	if !n.readGoal() {
		n.update()
		n.window.window.Canvas().Focus(n.goal)
		return
	}
	n.window.abandonFor("Start new game", func() {
		if err := n.window.controller.NewGame(n.setup); err != nil {
			n.problem.set(sentence(err.Error()))
			n.update()
		}
	})
}

// abandonFor asks first if the action would break off a game.
func (w *Window) abandonFor(label string, action func()) {
	if !w.controller.Underway() {
		action()
		return
	}
	w.ask("Leave the game you are playing?", "It stays in History, where you can continue it.",
		answer{label, action}, answer{"Keep playing", func() { w.leavePages(0) }})
}
