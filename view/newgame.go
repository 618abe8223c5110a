package view

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"pig/ai"
	"pig/controller"
	"pig/internal/words"
	"pig/model"
	"pig/view/internal/kit"
)

// newGame is the page that sets a game up.
type newGame struct {
	kit.Page
	shell   *kit.Shell
	control *controller.Controller
	setup   controller.Setup
	// strategies go with the options of opponents.
	strategies       []string
	opponents, first *kit.Choice
	goal             *kit.Field
	problem          *kit.Label
	// asked counts the changes, so that chances worked out for an earlier one are dropped.
	asked int
}

func openNewGame(shell *kit.Shell, control *controller.Controller) {
	n := &newGame{shell: shell, control: control, setup: control.Settings().Setup, problem: kit.NewLabel("", kit.BodyFont.In(kit.InkLoss))}
	n.chooseOpponent()
	n.first = kit.NewChoice(int(n.setup.First), func(seat int) {
		n.setup.First = model.Seat(seat)
		n.rateLevels(0)
	}, "", "")
	n.nameStarters()
	n.goal = kit.NewField(strconv.Itoa(n.setup.Goal), words.Say("window.new_game.goal_range", words.With{"least": model.MinGoal, "most": model.MaxGoal}))
	n.goal.OnChanged = func(string) {
		n.readGoal()
		n.rateLevels(400 * time.Millisecond) // not for each digit on the way to a number
		n.Update()
	}

	n.Title, n.Focus = words.Say("window.new_game.title"), n.opponents
	n.Body = kit.Column(
		kit.NewSketch(16, func(p *kit.Pen, a kit.Area) {
			p.Text(words.Say("window.new_game.opponent"), a, kit.StrongFont)
			p.Text(words.Say("window.new_game.strength"), a.Inset(12, 0), kit.SmallFont.Right())
		}),
		n.opponents,
		kit.Row(kit.Section(words.Say("window.new_game.goal"), n.goal), kit.Section(words.Say("window.new_game.starter"), n.first)),
		n.problem,
		kit.NewButton(words.Say("window.new_game.host"), func() { openHosting(shell, control) }),
	)
	n.Footer = mainButton(&n.Page, words.Say("window.new_game.start"), n.start)
	shell.Open(&n.Page)
	n.rateLevels(0)
}

func (n *newGame) chooseOpponent() {
	var options []kit.Option
	add := func(strategy, label, detail string) {
		n.strategies, options = append(n.strategies, strategy), append(options, kit.Option{Label: label, Detail: detail})
	}
	for _, level := range controller.Levels() {
		add(level.Strategy, level.Name, level.Habit)
	}
	if n.setup.Opponent != controller.Friend && !slices.Contains(n.strategies, n.setup.Opponent) {
		add(n.setup.Opponent, words.Say("window.new_game.own_strategy"), n.setup.Opponent)
	}
	add(controller.Friend, words.Say("window.new_game.a_friend"), words.Say("window.new_game.a_friend_detail"))
	n.opponents = kit.NewChoiceList(slices.Index(n.strategies, n.setup.Opponent), func(i int) {
		n.setup.Opponent = n.strategies[i]
		n.nameStarters()
	}, options)
}

func (n *newGame) nameStarters() {
	n.first.Options = []kit.Option{{Label: words.Say("common.you")}, {Label: words.Say("common.computer")}}
	if n.setup.Opponent == controller.Friend {
		n.first.Options[1].Label = words.Say("window.new_game.friend")
	}
	n.first.Refresh()
}

func (n *newGame) readGoal() (valid bool) {
	goal, err := strconv.Atoi(strings.TrimSpace(n.goal.Text))
	setup := n.setup
	if setup.Goal = goal; err != nil || setup.Rules().Check() != nil {
		n.problem.Set(words.Say("window.new_game.bad_goal", words.With{"least": model.MinGoal, "most": model.MaxGoal}))
		return false
	}
	n.setup = setup
	n.problem.Set("")
	return true
}

// rateLevels shows each level's chance for the chosen goal and starter, as each is worked out.
func (n *newGame) rateLevels(delay time.Duration) {
	for i := range n.strategies[:len(n.strategies)-1] { // all but the friend
		n.opponents.Options[i].Aside = "…"
	}
	n.opponents.Refresh()
	n.asked++
	asked, clock := n.asked, n.shell.Clock
	clock.After(delay, func() { clock.Post(func() { n.rateLevel(0, asked) }) })
}

func (n *newGame) rateLevel(i, asked int) {
	if asked != n.asked || n.strategies[i] == controller.Friend || !n.shell.IsOpen(&n.Page) {
		return
	}
	strategy, setup := n.strategies[i], n.setup
	n.shell.Background(func() func() {
		aside := ""
		if perfect, err := ai.PerfectChances(strategy, setup.Rules()); err == nil {
			chances := [2]float64{perfect.First, perfect.Second}
			aside = words.Say("window.new_game.wins", words.With{"chance": words.Percent(1 - chances[setup.First])})
		}
		return func() {
			if asked == n.asked {
				n.opponents.Options[i].Aside = aside
				n.opponents.Refresh()
				n.rateLevel(i+1, asked)
			}
		}
	})
}

func (n *newGame) start() {
	if !n.readGoal() {
		n.Update()
		n.shell.Canvas().Focus(n.goal)
		return
	}
	begin := func() {
		if err := n.control.NewGame(n.setup); err != nil {
			n.problem.Set(explain(err))
			n.Update()
		}
	}
	if !n.control.Underway() {
		begin()
		return
	}
	n.shell.Ask(words.Say("window.new_game.leave_title"), words.Say("window.new_game.leave_text"),
		kit.Reply(words.Say("window.new_game.start_anyway"), begin), kit.Reply(words.Say("window.new_game.keep_playing"), func() { n.shell.LeavePages(0) }))
}
