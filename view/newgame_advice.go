package view

import (
	"fmt"
	"maps"
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"pig/ai"
	"pig/controller"
	"pig/internal/present"
	"pig/internal/words"
	"pig/model"
	"pig/view/internal/kit"
)

// headStartAdvice suggests head starts for the weaker people at a table of three or more.
type headStartAdvice struct {
	form  *gameForm
	frame *fyne.Container
	said  string
	take  *kit.Button
	// levels say what each person plays like, and given are those that were chosen there.
	levels [model.MaxSeats]*kit.Stepper
	given  map[model.Seat]ai.Level
	// asked is all that the advice rests on, and advice nil until that has been worked out.
	asked  string
	advice *controller.Advice
}

func newHeadStartAdvice(f *gameForm, take func([model.MaxSeats]int)) *headStartAdvice {
	a := &headStartAdvice{form: f, given: map[model.Seat]ai.Level{}}
	a.take = kit.NewButton(words.Say("window.new_game.take_advice"), func() { take(a.advice.HeadStarts) }).Filled(kit.InkTeal)
	a.frame = kit.Column(kit.NewSketch(72, func(p *kit.Pen, room kit.Area) { p.Paragraph(a.said, room, kit.BodyFont.Sized(14)) }), a.take)
	var labels []string
	for level := range ai.Perfect {
		labels = append(labels, words.Say("window.new_game.plays_like", words.With{"level": present.Level(level)}))
	}
	for seat := range model.Seat(model.MaxSeats) {
		a.levels[seat] = kit.NewStepper(func(level int) {
			a.given[seat] = ai.Level(level)
			f.changed(0)
		})
		a.levels[seat].Set(labels, int(ai.Medium))
	}
	return a
}

// show asks for advice after delay, if the table has changed.
func (a *headStartAdvice) show(delay time.Duration) {
	f := a.form
	rules, players, given := f.setup.Rules, f.setup.Players(f.names), maps.Clone(a.given)
	rules.HeadStarts = [model.MaxSeats]int{}
	many := len(players) > model.MinSeats
	for seat, player := range players {
		kit.ShowIf(many && !player.IsComputer(), a.levels[seat])
	}
	if asked := fmt.Sprint(rules, players, given); many && asked != a.asked {
		a.asked, a.advice = asked, nil
		f.later(delay, func() bool { return asked == a.asked }, func() {
			f.control.People.AdviseHeadStarts(rules, players, given, func(advice controller.Advice) {
				if asked == a.asked {
					a.advice = &advice
					f.changed(0)
				}
			})
		})
	}
	a.tell()
}

// tell keeps its place while the head starts are unfolded, so that the page does not move under the pointer.
func (a *headStartAdvice) tell() {
	unfolded, cast := a.form.headStarts.frame.Visible(), a.form.cast()
	var gifts []string
	if a.advice != nil {
		for seat := range model.Seat(len(cast.Players)) {
			a.levels[seat].Set(a.levels[seat].Labels, int(a.advice.Levels[seat]))
			if points := a.advice.HeadStarts[seat]; points > 0 {
				gifts = append(gifts, words.Say("window.new_game.gift", words.With{"name": cast.Short(seat), "points": points}))
			}
		}
	}
	isNews := len(gifts) > 0 && a.advice.HeadStarts != a.form.setup.HeadStarts
	a.said = words.Say("window.new_game.no_advice")
	if len(gifts) > 0 {
		a.said = words.Say("window.new_game.advice", words.With{"gifts": strings.Join(gifts, ", ")})
	}
	a.take.Set(a.take.Label, isNews)
	kit.ShowIf(len(cast.Players) > model.MinSeats && (isNews || unfolded), a.frame)
}
