package view

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"pig/controller"
	"pig/internal/desktop/settings"
	"pig/internal/present"
	"pig/internal/words"
	"pig/model"
	"pig/view/internal/kit"
)

// newGame is the page that sets a game up. The game for two comes first, and all else unfolds on request.
type newGame struct {
	kit.Page
	shell   *kit.Shell
	control *controller.Controller
	// setup has the latest goal and head starts that could be read from their fields.
	setup settings.Setup
	names settings.Names

	opponents  *opponentList
	seats      *seatList
	headStarts *headStarts

	goal                               *kit.Field
	firstOfTwo                         *kit.Choice
	firstOfMany                        *kit.Stepper
	pairNames                          [model.MinSeats]*kit.Field
	pair, friend, dice                 *fyne.Container
	addPlayer, moreDice, moreHeadStart *kit.Button
	problem                            *kit.Label
}

// typingPause keeps chances from being worked out for each digit on the way to a number.
const typingPause = 400 * time.Millisecond

func openNewGame(shell *kit.Shell, control *controller.Controller) {
	current := control.Preferences.Current()
	n := &newGame{shell: shell, control: control, setup: current.Setup, names: current.Names, problem: kit.NewLabel("", kit.BodyFont.In(kit.InkLoss))}
	n.opponents, n.seats, n.headStarts = newOpponentList(n), newSeatList(n), newHeadStarts(n)

	n.Title = words.Say("window.new_game.title")
	n.Body = kit.Column(
		n.opponents.frame, n.seats.frame, n.offerGoalAndStarter(), n.offerNames(), n.offerDice(), n.headStarts.frame, n.offerMore(),
		kit.NewButton(words.Say("window.new_game.host"), func() { openHosting(shell, control) }),
		kit.Row(
			kit.NewButton(words.Say("window.browser.title"), func() { playInBrowser(shell, control) }),
			kit.NewButton(words.Say("window.class.title"), func() { openClass(shell, control) }),
		),
	)
	n.Footer = kit.Column(n.problem, mainButton(&n.Page, words.Say("window.new_game.start"), n.start))
	kit.ShowIf(n.setup.Dice != model.Classic, n.dice)
	kit.ShowIf(n.setup.HeadStarts != [model.MaxSeats]int{}, n.headStarts.frame)
	n.show()
	if n.isPair() {
		n.Focus = n.opponents.choice
	}
	shell.Open(&n.Page)
	n.changed(0)
}

// isPair is true for a person against one other, who is chosen from the list of opponents.
func (n *newGame) isPair() bool {
	return n.setup.Seats() == model.MinSeats && n.setup.Strategies()[0] == ""
}

func (n *newGame) offerGoalAndStarter() fyne.CanvasObject {
	n.goal = kit.NewField(strconv.Itoa(n.setup.Goal), "")
	n.goal.OnChanged = func(string) { n.changed(typingPause) }
	starts := func(seat int) {
		n.setup.First = model.Seat(seat)
		n.changed(0)
	}
	n.firstOfTwo, n.firstOfMany = kit.NewChoice(0, starts, "", ""), kit.NewStepper(starts)
	return kit.Row(kit.Section(words.Say("window.new_game.goal"), n.goal), kit.Section(words.Say("window.new_game.starter"), n.firstOfTwo, n.firstOfMany))
}

func (n *newGame) offerNames() fyne.CanvasObject {
	n.pairNames = [...]*kit.Field{n.nameField(0), n.nameField(1)}
	n.friend = kit.Section(words.Say("window.settings.friend"), n.pairNames[1])
	n.pair = kit.Row(kit.Section(words.Say("window.settings.name"), n.pairNames[0]), n.friend)
	return n.pair
}

func (n *newGame) nameField(seat int) *kit.Field {
	field := kit.NewField(n.names[seat], "")
	field.OnChanged = func(name string) {
		if name != n.names[seat] {
			n.names[seat] = name
			n.changed(typingPause)
		}
	}
	return field
}

func (n *newGame) offerDice() fyne.CanvasObject {
	kinds := model.AllDice()
	names, about := make([]string, len(kinds)), kit.NewLabel("", kit.SmallFont)
	for i, kind := range kinds {
		names[i], _ = present.Dice(kind)
	}
	describe := func() {
		_, rules := present.Dice(n.setup.Dice)
		about.Set(rules)
	}
	describe()
	n.dice = kit.Section(words.Say("window.new_game.dice"), kit.NewChoice(slices.Index(kinds, n.setup.Dice), func(i int) {
		n.setup.Dice = kinds[i]
		describe()
		n.changed(0)
	}, names...), about)
	return n.dice
}

func (n *newGame) offerMore() fyne.CanvasObject {
	unfold := func(section *fyne.Container) func() {
		return func() {
			section.Show()
			n.changed(0)
			n.focusWithin(section)
		}
	}
	n.addPlayer = kit.NewButton(words.Say("window.new_game.add_player"), n.seats.add)
	n.moreDice = kit.NewButton(words.Say("window.new_game.more_dice"), unfold(n.dice))
	n.moreHeadStart = kit.NewButton(words.Say("window.new_game.more_head_start"), unfold(n.headStarts.frame))
	return kit.Row(n.addPlayer, n.moreDice, n.moreHeadStart)
}

// focusWithin scrolls a section into sight, and gives the focus to its first control.
func (n *newGame) focusWithin(section *fyne.Container) {
	n.shell.Reveal(section)
	if first := kit.FirstControl(section); first != nil {
		n.shell.Canvas().Focus(first)
	}
}

// changed brings the page up to date, and its chances after delay.
func (n *newGame) changed(delay time.Duration) {
	problem, _ := n.read()
	n.problem.Set(problem)
	n.show()
	n.Update()
	n.opponents.rate(delay)
	n.headStarts.rate(delay)
}

func (n *newGame) show() {
	pair, players := n.isPair(), n.setup.Players(n.names)
	kit.ShowIf(pair, n.opponents.frame, n.pair, n.firstOfTwo)
	kit.ShowIf(!pair, n.seats.frame, n.firstOfMany)
	kit.ShowIf(n.setup.Strategies()[1] == "", n.friend)
	kit.ShowIf(len(players) < model.MaxSeats, n.addPlayer)
	kit.ShowIf(!n.dice.Visible(), n.moreDice)
	kit.ShowIf(!n.headStarts.frame.Visible(), n.moreHeadStart)

	names := make([]string, len(players))
	for seat, player := range players {
		names[seat] = present.Name(player.Name)
	}
	for seat, field := range n.pairNames {
		n.firstOfTwo.Options[seat].Label = names[seat]
		n.showName(field, seat)
	}
	n.firstOfTwo.Chosen = int(n.setup.First)
	n.firstOfMany.Set(names, int(n.setup.First))
	n.goal.PlaceHolder = words.Say("window.new_game.goal_range", words.With{"least": model.MinGoal, "most": n.setup.Dice.MaxGoal()})
	n.opponents.show()
	n.seats.show()
	n.headStarts.show(names)
}

// showName has an empty field show the name that the seat would get.
func (n *newGame) showName(field *kit.Field, seat int) {
	field.PlaceHolder = present.Name(n.setup.Players(settings.Names{})[seat].Name)
	if field.Text != n.names[seat] {
		field.SetText(n.names[seat])
	}
}

// read takes what is typed into the setup, or else says what is wrong and where.
func (n *newGame) read() (problem string, where fyne.Focusable) {
	goal, err := strconv.Atoi(strings.TrimSpace(n.goal.Text))
	if most := n.setup.Dice.MaxGoal(); err != nil || goal < model.MinGoal || goal > most {
		return words.Say("window.new_game.bad_goal", words.With{"least": model.MinGoal, "most": most}), n.goal
	}
	n.setup.Goal = goal
	problem, where = n.headStarts.read()
	if problem != "" {
		return problem, where
	}
	for seat, strategy := range n.setup.Strategies() {
		if err := settings.CheckName(n.names[seat]); err != nil && strategy == "" {
			if n.isPair() {
				return explain(err), n.pairNames[seat]
			}
			return explain(err), n.seats.rows[seat].name
		}
	}
	if err := n.setup.Check(); err != nil {
		return explain(err), n.seats.rows[0].kind
	}
	return "", nil
}

func (n *newGame) start() {
	if problem, where := n.read(); problem != "" {
		n.shell.Canvas().Focus(where)
		return
	}
	names := n.names
	for seat, name := range names {
		if settings.CheckName(name) != nil { // left behind in a seat that no person has
			names[seat] = ""
		}
	}
	begin := func() {
		if err := n.control.Play.NewGame(n.setup, names); err != nil {
			n.problem.Set(explain(err))
			n.Update()
		}
	}
	if !n.control.Play.Underway() {
		begin()
		return
	}
	n.shell.Ask(words.Say("window.new_game.leave_title"), words.Say("window.new_game.leave_text"),
		kit.Reply(words.Say("window.new_game.start_anyway"), begin), kit.Reply(words.Say("window.new_game.keep_playing"), func() { n.shell.LeavePages(0) }))
}
