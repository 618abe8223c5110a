package view

import (
	"slices"

	"fyne.io/fyne/v2"

	"pig/ai/solver"
	"pig/controller"
	"pig/internal/learn"
	"pig/internal/present"
	"pig/internal/rulebook"
	"pig/internal/words"
	"pig/model"
	"pig/view/internal/kit"
)

// strategyMap shows where perfect play first holds for each pair of scores, and both chances in any position.
type strategyMap struct {
	kit.Page
	shell *kit.Shell
	// goal is the game's, which some dice cut short.
	goal int
	solvedMap

	me, opp, turn *kit.NumberField
	plan          *kit.Label
	chances       *kit.Sketch
	odds          solver.Odds
	answered      bool
	why           *reasonBox
	play          *kit.Button
}

func openStrategyMap(shell *kit.Shell, control *controller.Controller) {
	position, seat := control.Play.ConsultMap()
	rules := position.Rules()
	m := &strategyMap{shell: shell, goal: rules.Goal}
	m.at = model.Situation{Goal: rules.Goal, Variant: rules.Variant}
	about := words.Say("map.about")
	if rules.Seats() > model.MinSeats {
		about = present.Paragraph(words.Say("map.for_two"), about)
	} else if control.Play.Status().Phase != controller.Over && !position.Situation().IsLastTurn() {
		m.at.Me, m.at.Opp = position.Score(seat), position.Score(seat.Other())
		if s := position.Situation(); position.Current() == seat && !s.HoldWins() && learn.CanPlayFrom(s) {
			m.at.Turn = position.TurnTotal()
		}
		m.now = m.at
	}

	m.plot, m.plan, m.chances, m.why = newMapPlot(shell, &m.solvedMap, m.move), kit.NewLabel("", kit.StrongFont.Sized(14)), kit.NewSketch(42, m.paintChances), newReasonBox(shell, control, control.People.Me())
	m.me = kit.NewNumberField(words.Say("map.your_score"), func(by int) { m.move(by, 0) }, m.typed)
	m.opp = kit.NewNumberField(words.Say("map.opponent"), func(by int) { m.move(0, by) }, m.typed)
	m.turn = kit.NewNumberField(words.Say("map.turn_total"), m.stepTurn, m.typed)
	m.Title, m.Wide = words.Say("map.title"), true
	m.Body = kit.Beside(0.52,
		kit.Column(kit.NewLabel(about, kit.SmallFont), m.plot.frame, m.plot.newKey()),
		kit.Column(
			kit.Row(m.me.Frame, m.opp.Frame, m.turn.Frame), kit.OnCard(m.plan, m.why.frame),
			m.offerDice(),
		),
	)
	m.play = mainButton(&m.Page, words.Say("map.play_from_here"), func() { playFrom(shell, control, m.at, "") })
	m.Footer = kit.Beside(0.52, m.chances, m.play) // so that the answer is in sight in any window
	arrow := func(me, opp int) func() { return func() { m.move(me, opp) } }
	m.Keys.Repeating = map[fyne.KeyName]func(){fyne.KeyLeft: arrow(-1, 0), fyne.KeyRight: arrow(1, 0), fyne.KeyUp: arrow(0, 1), fyne.KeyDown: arrow(0, -1)}
	shell.Open(&m.Page)
	m.solve(m.at.Variant)
}

// offerDice only names a game's house rules, as What if? is the place to change those.
func (m *strategyMap) offerDice() fyne.CanvasObject {
	if m.at.Variant.HasHouseRules() {
		return kit.NewLabel(rulebook.Paragraph(rulebook.About(m.at.Variant)), kit.SmallFont)
	}
	var titles []string
	for _, variant := range model.Kinds() {
		titles = append(titles, words.Say(variant.Kind().Title))
	}
	return kit.NewChoice(slices.Index(model.Kinds(), m.at.Variant), func(kind int) { m.solve(model.Kinds()[kind]) }, titles...)
}

func (m *strategyMap) solve(variant model.Variant) {
	m.at.Variant, m.at.Goal = variant, min(m.goal, variant.MaxGoal())
	m.show(nil)
	m.move(0, 0)
	rules := m.at.Rules()
	solveMap(m.shell, rules, func(solved *heat) {
		if rules == m.at.Rules() {
			m.show(solved)
			m.typed()
		}
	})
}

// possibleTotals stop short of the goal, unless there is a last turn to build a lead for.
func (m *strategyMap) possibleTotals() []bool {
	if m.at.Variant.LastTurn() {
		return learn.PossibleTotals(m.at.Variant, m.at.Goal)
	}
	return learn.PossibleTotals(m.at.Variant, m.at.Goal-m.at.Me)
}

// move keeps the position on the map, with a turn total that the dice can make.
func (m *strategyMap) move(me, opp int) {
	last := m.at.Goal - 1
	m.at.Me, m.at.Opp = max(0, min(m.at.Me+me, last)), max(0, min(m.at.Opp+opp, last))
	possible := m.possibleTotals()
	for m.at.Turn = min(m.at.Turn, len(possible)-1); !possible[m.at.Turn]; {
		m.at.Turn--
	}
	m.me.Set(m.at.Me)
	m.opp.Set(m.at.Opp)
	m.turn.Set(m.at.Turn)
	m.typed()
}

func (m *strategyMap) stepTurn(by int) {
	possible := m.possibleTotals()
	for turn := m.at.Turn + by; turn >= 0 && turn < len(possible); turn += by {
		if possible[turn] {
			m.at.Turn = turn
			break
		}
	}
	m.move(0, 0)
}

// typed reads the fields, and shows their position or what is wrong with it.
func (m *strategyMap) typed() {
	typed, err := m.read()
	m.why.clear()
	switch {
	case err != nil:
		m.plan.SetIn(kit.InkLoss, explain(err))
	case m.heat == nil:
		m.at = typed
		m.plan.SetIn(kit.InkMuted, words.Say("window.coach.working"))
	default:
		m.at, m.odds = typed, m.heat.table.Odds(typed)
		m.plan.SetIn(kit.InkText, plan(m.heat.table.Holds(typed.Me, typed.Opp), typed.Goal-typed.Me))
		if why := learn.ReasonFor(typed, m.odds); typed.Turn > 0 {
			why.Sentences = why.Sentences[:max(1, len(why.Sentences)-1)] // the plan says what the last would
			m.why.show(why)
		}
	}
	m.answered = err == nil && m.heat != nil
	m.play.Set(m.play.Label, err == nil)
	m.Update()
}

func (m *strategyMap) read() (model.Situation, error) {
	s := m.at
	var numbers [3]bool
	s.Me, numbers[0] = m.me.Value()
	s.Opp, numbers[1] = m.opp.Value()
	s.Turn, numbers[2] = m.turn.Value()
	if numbers != [3]bool{true, true, true} || min(s.Me, s.Opp, s.Turn) < 0 || max(s.Me, s.Opp, s.Turn) >= s.Goal {
		return s, words.New("map.out_of_range", words.With{"most": s.Goal - 1})
	}
	_, err := learn.RecordAt(s)
	return s, err
}

func (m *strategyMap) paintChances(p *kit.Pen, a kit.Area) {
	if !m.answered {
		return
	}
	for i, id := range []string{"map.if_you_roll", "map.if_you_hold"} {
		cell, face := a.Column(i, 2, kit.Gap), kit.BodyFont.Sized(13).Centred()
		figure := kit.StrongFont.Sized(18).Centred()
		if m.odds.HoldIsBest() == (i == 1) {
			p.Box(cell, 10, [...]kit.Ink{kit.InkPink, kit.InkTeal}[i])
			face.Ink, figure.Ink = kit.InkOnColour, kit.InkOnColour
		} else {
			p.Box(cell, 10, kit.InkGreyed)
		}
		cell = cell.Inset(2, 1)
		p.Text(words.Say(id), cell.CutTop(17), face)
		p.Text(words.Percent([...]float64{m.odds.Roll, m.odds.Hold}[i]).String(), cell, figure)
	}
}

// plan describes perfect play's whole turn, which needs that many points to win.
func plan(holds []solver.Span, needs int) string {
	if len(holds) == 0 {
		return words.Say("map.roll_on", words.With{"points": needs})
	}
	var steps []string
	for _, span := range holds {
		switch {
		case span.Final:
			steps = append(steps, words.Say("map.hold_from", words.With{"from": span.From}))
		case span.From == span.To:
			steps = append(steps, words.Say("map.hold_once", words.With{"from": span.From, "again": span.To + 1}))
		default:
			steps = append(steps, words.Say("map.hold_span", words.With{"from": span.From, "to": span.To, "again": span.To + 1}))
		}
	}
	return present.Paragraph(steps...)
}
