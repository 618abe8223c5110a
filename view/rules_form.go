package view

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"pig/internal/rulebook"
	"pig/internal/words"
	"pig/model"
	"pig/view/internal/kit"
)

// rulesForm chooses a variant: one of the named sets, or else rule by rule.
type rulesForm struct {
	frame *fyne.Container
	// variant is the latest that could be played, and problem why the controls make none just now.
	variant model.Variant
	problem error
	// changed is told a new set's usual goal if that differs from the last set's, and else 0.
	changed func(goal int)

	// set is the chosen one's place among the named sets, after which comes Make your own.
	set int
	// goal is the usual one of the named set that was chosen last.
	goal int
	sets [2]*kit.Choice
	// The rest is what Make your own shows.
	own, sidesPart *fyne.Container
	kind, safe     *kit.Choice
	sides          *kit.Stepper
	bad            *kit.Picks
	lastTurn       *kit.Toggle
	about          *kit.Label
}

const setsInRow = 3

func newRulesForm(variant model.Variant, changed func(goal int)) *rulesForm {
	f := &rulesForm{variant: variant, changed: changed, set: rulebook.SetOf(variant), about: kit.NewLabel("", kit.SmallFont)}
	var names, kinds []string
	for _, set := range rulebook.Sets() {
		names = append(names, set.Name.String())
	}
	if f.set < 0 {
		f.set = len(names)
	}
	f.goal = rulebook.UsualGoal(variant)
	names = append(names, words.Say("rules.make_own"))
	for row := range f.sets {
		f.sets[row] = kit.NewChoice(-1, func(i int) { f.choose(row*setsInRow + i) }, names[row*setsInRow:][:setsInRow]...)
	}
	for _, kind := range model.Kinds() {
		kinds = append(kinds, words.Say(kind.Kind().Title))
	}
	f.kind, f.safe = kit.NewChoice(0, func(int) { f.reshape() }, kinds...), kit.NewChoice(0, func(int) { f.read() }, numbersFrom(0, model.MaxSafe)...)
	f.sides, f.bad = kit.NewStepper(func(int) { f.reshape() }), kit.NewPicks(f.flip)
	f.lastTurn = kit.NewToggle(words.Say("rules.last_turn"), false, func(bool) { f.read() })
	f.sidesPart = kit.Section(words.Say("rules.sides_heading"), f.sides)
	f.own = kit.Column(kit.Section(words.Say("front.dice"), f.kind), kit.Row(f.sidesPart, kit.Section(words.Say("rules.safe_heading"), f.safe)), kit.Section(words.Say("rules.bad_heading"), f.bad), f.lastTurn)
	f.frame = kit.Section(words.Say("rules.heading"), f.sets[0], f.sets[1], f.own, f.about)
	f.setControls()
	f.show()
	return f
}

func numbersFrom(least, most int) (numbers []string) {
	for number := least; number <= most; number++ {
		numbers = append(numbers, strconv.Itoa(number))
	}
	return numbers
}

// choose has Make your own start from the rules that were on show.
func (f *rulesForm) choose(set int) {
	var newGoal int
	f.set, f.problem = set, nil
	if sets := rulebook.Sets(); set < len(sets) {
		if sets[set].Goal != f.goal {
			newGoal = sets[set].Goal
		}
		f.variant, f.goal = sets[set].Variant, sets[set].Goal
	}
	f.setControls()
	f.show()
	f.changed(newGoal)
}

func (f *rulesForm) setControls() {
	v := f.variant
	f.kind.Chosen, f.safe.Chosen, f.lastTurn.On = slices.Index(model.Kinds(), v.WithoutHouseRules()), v.Safe(), v.LastTurn()
	f.sides.Set(numbersFrom(model.MinSides, model.MaxSides), v.Sides()-model.MinSides)
	picked := make([]bool, v.Sides())
	for _, face := range v.Bad() {
		picked[face-1] = true
	}
	f.bad.Set(picked)
	f.own.Refresh()
}

func (f *rulesForm) hasTwoDice() bool { return model.Kinds()[f.kind.Chosen].Count() > 1 }

// reshape keeps as many of the bad numbers as the new dice can have, or else has the 1.
func (f *rulesForm) reshape() {
	picked := make([]bool, model.MinSides+f.sides.Chosen)
	if f.hasTwoDice() {
		picked = make([]bool, model.UsualSides)
	}
	copy(picked, f.bad.Picked)
	first := max(0, slices.Index(picked, true))
	if f.hasTwoDice() {
		clear(picked)
	}
	picked[first] = true
	f.bad.Set(picked)
	f.read()
}

// flip moves the one bad number that two dice have.
func (f *rulesForm) flip(number int) {
	picked := f.bad.Picked
	if f.hasTwoDice() {
		clear(picked)
	}
	picked[number-1] = !picked[number-1]
	f.bad.Refresh()
	f.read()
}

func (f *rulesForm) read() {
	spec := model.Spec{Dice: model.KindNames()[f.kind.Chosen], Sides: new(len(f.bad.Picked)), Bad: []model.Face{}, Safe: f.safe.Chosen, LastTurn: f.lastTurn.On}
	for i, picked := range f.bad.Picked {
		if picked {
			spec.Bad = append(spec.Bad, model.Face(i+1))
		}
	}
	variant, err := spec.Variant()
	f.problem = err
	if err == nil {
		f.variant = variant
	}
	f.show()
	f.changed(0)
}

func (f *rulesForm) show() {
	for row, choice := range f.sets {
		choice.Chosen = -1
		if f.set/setsInRow == row {
			choice.Chosen = f.set % setsInRow
		}
		choice.Refresh()
	}
	kit.ShowIf(f.set == len(rulebook.Sets()), f.own)
	kit.ShowIf(!f.hasTwoDice(), f.sidesPart)
	if f.problem != nil {
		f.about.SetIn(kit.InkLoss, explain(f.problem))
	} else {
		f.about.SetIn(kit.InkMuted, rulebook.Paragraph(rulebook.About(f.variant)))
	}
}
