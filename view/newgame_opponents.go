package view

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"pig/ai"
	"pig/internal/present"
	"pig/internal/words"
	"pig/model"
	"pig/view/internal/board"
	"pig/view/internal/kit"
)

// opponentList is New game's choice of one opponent, with each level's strength.
type opponentList struct {
	page  *newGame
	frame *fyne.Container
	// strategies go with the options of choice. The friend is last.
	strategies []string
	choice     *kit.Choice
	chances    chanceWorker
}

func newOpponentList(n *newGame) *opponentList {
	o := &opponentList{page: n, chances: chanceWorker{page: n}}
	var options []kit.Option
	add := func(strategy, label, detail string) {
		o.strategies = append(o.strategies, strategy)
		options = append(options, kit.Option{Label: label, Detail: detail, Picture: board.Portrait(1, strategy)})
	}
	for _, level := range ai.Levels() {
		name, habit := present.Level(level)
		add(level.Strategy(), name.String(), habit.String())
	}
	for _, strategy := range n.setup.Strategies() {
		if strategy != "" && !slices.Contains(o.strategies, strategy) {
			add(strategy, words.Say("window.new_game.own_strategy"), strategy)
		}
	}
	add("", words.Say("window.new_game.a_friend"), words.Say("window.new_game.a_friend_detail"))
	o.choice = kit.NewChoiceList(0, func(i int) {
		n.setup = n.setup.WithStrategies("", o.strategies[i])
		n.changed(0)
	}, options)
	o.frame = kit.Column(kit.NewSketch(16, o.paintHeading), o.choice)
	return o
}

func (o *opponentList) paintHeading(p *kit.Pen, a kit.Area) {
	heading, strength := words.Say("window.new_game.opponent"), words.Say("window.new_game.strength_second")
	if o.page.setup.First == 1 {
		strength = words.Say("window.new_game.strength_first")
	}
	p.Text(heading, a.CutLeft(kit.StrongFont.Width(heading)+kit.Gap), kit.StrongFont)
	p.Paragraph(strength, a.Inset(0, -kit.Gap+2), kit.SmallFont.Sized(12).Right()) // a second line takes the gaps around it
}

func (o *opponentList) show() {
	o.choice.Chosen = slices.Index(o.strategies, o.page.setup.Strategies()[1])
}

// rate shows each level's chance for the chosen rules and starter, as each is worked out.
func (o *opponentList) rate(delay time.Duration) {
	levels := o.strategies[:len(o.strategies)-1]
	if !o.page.isPair() || !o.chances.restart() {
		return
	}
	for i := range levels {
		o.choice.Options[i].Aside = "…"
	}
	o.choice.Refresh()
	o.chances.work(delay, levels, func(i int, perfect float64, err error) {
		o.choice.Options[i].Aside = ""
		if err == nil {
			o.choice.Options[i].Aside = words.Say("window.new_game.wins", words.With{"chance": words.Percent(1 - perfect)})
		}
		o.choice.Refresh()
	})
}

// chanceWorker works chances out in the background, and drops those for choices that have since changed.
type chanceWorker struct {
	page  *newGame
	rules model.Rules
	first model.Seat
	round int
}

// restart reports whether the page's choices are new.
func (w *chanceWorker) restart() bool {
	setup := w.page.setup
	if setup.Rules == w.rules && setup.First == w.first {
		return false
	}
	w.rules, w.first, w.round = setup.Rules, setup.First, w.round+1
	return true
}

// work gives done the chance of perfect play in seat 0 against each of strategies in turn.
func (w *chanceWorker) work(delay time.Duration, strategies []string, done func(i int, chance float64, err error)) {
	shell, rules, first, round := w.page.shell, w.rules, w.first, w.round
	var step func(i int)
	step = func(i int) {
		if i == len(strategies) || round != w.round || !shell.IsOpen(&w.page.Page) {
			return
		}
		shell.Background(func() func() {
			chances, err := ai.PerfectChances(strategies[i], rules)
			return func() {
				if round == w.round {
					done(i, [2]float64{chances.First, chances.Second}[first], err)
					step(i + 1)
				}
			}
		})
	}
	shell.Clock.After(delay, func() { shell.Clock.Post(func() { step(0) }) })
}
