package view

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"pig/ai"
	"pig/internal/present"
	"pig/internal/words"
	"pig/model"
	"pig/view/internal/kit"
)

// headStarts is New game's points for each seat to begin with, and for two the chances that follow.
type headStarts struct {
	form    *gameForm
	frame   *fyne.Container
	fields  [model.MaxSeats]*kit.Field
	outcome *kit.Label
	advice  *headStartAdvice
	// rated is the game whose chance is known, or being worked out. That is the first seat's.
	rated   ratedGame
	chance  float64
	known   bool
	filling bool // the fields are being set
}

type ratedGame struct {
	model.Rules
	first model.Seat
}

func newHeadStarts(f *gameForm) *headStarts {
	h := &headStarts{form: f, outcome: kit.NewLabel("", kit.SmallFont)}
	h.advice = newHeadStartAdvice(f, h.fill)
	h.frame = kit.Section(words.Say("window.new_game.head_start"))
	for seat := range model.Seat(model.MaxSeats) {
		h.fields[seat] = kit.NewField(pointsText(f.setup.HeadStarts[seat]), "0")
		h.fields[seat].OnChanged = func(string) {
			if !h.filling {
				f.changed(typingPause)
			}
		}
		h.frame.Add(h.newRow(seat))
	}
	h.frame.Add(h.outcome)
	return h
}

func pointsText(points int) string { return strings.TrimLeft(strconv.Itoa(points), "0") }

func (h *headStarts) newRow(seat model.Seat) *fyne.Container {
	name, level := kit.NewSketch(0, func(p *kit.Pen, a kit.Area) {
		if cast := h.form.cast(); int(seat) < len(cast.Players) {
			p.Text(cast.Name(seat), a, kit.StrongFont.Sized(14).In(cast.Ink(seat)))
		}
	}), h.advice.levels[seat]
	return kit.Sized(func() float32 { return 38 }, func(a kit.Area, place kit.Placer) {
		place(name, a.CutLeft(a.W*0.26))
		place(h.fields[seat], a.CutLeft(72))
		a.CutLeft(6)
		place(level, a)
	}, name, h.fields[seat], level)
}

func (h *headStarts) read() (problem string, where fyne.Focusable) {
	setup := &h.form.setup
	var all [model.MaxSeats]int
	for seat := range setup.Seats() {
		points, err := strconv.Atoi(cmp.Or(strings.TrimSpace(h.fields[seat].Text), "0"))
		if err != nil || points < 0 || points >= setup.Goal {
			return words.Say("window.new_game.bad_head_start", words.With{"most": setup.Goal - 1}), h.fields[seat]
		}
		all[seat] = points
	}
	setup.HeadStarts = all
	return "", nil
}

func (h *headStarts) setTexts(texts []string) {
	h.filling = true
	for seat, text := range texts {
		h.fields[seat].SetText(text)
	}
	h.filling = false
}

// fill takes advice.
func (h *headStarts) fill(points [model.MaxSeats]int) {
	var texts []string
	for _, each := range points {
		texts = append(texts, pointsText(each))
	}
	h.setTexts(texts)
	h.unfold()
}

// unfold brings the advice into sight too, as far as the window has room.
func (h *headStarts) unfold() {
	h.form.unfold(h.frame)
	if h.advice.frame.Visible() {
		h.form.shell.Reveal(h.advice.frame)
		h.form.shell.Reveal(h.frame)
	}
}

func (h *headStarts) remove(seat int) {
	var texts []string
	for _, field := range h.fields {
		texts = append(texts, field.Text)
	}
	h.setTexts(append(slices.Delete(texts, seat, seat+1), ""))
	clear(h.advice.given)
}

// show works the chances out after delay, if they are new.
func (h *headStarts) show(delay time.Duration) {
	f := h.form
	for seat, row := range h.frame.Objects[1 : 1+model.MaxSeats] {
		kit.ShowIf(seat < f.setup.Seats(), row)
	}
	h.advice.show(delay)
	if game := (ratedGame{f.setup.Rules, f.setup.First}); game != h.rated && h.frame.Visible() && game.Seats() == model.MinSeats {
		h.rated, h.known = game, false
		f.later(delay, func() bool { return game == h.rated }, func() { h.rate(game) })
	}
	h.showOutcome()
}

func (h *headStarts) rate(game ratedGame) {
	h.form.shell.Background(func() func() {
		chances, err := ai.PerfectChances(ai.Perfect.Strategy(), game.Rules)
		return func() {
			if game == h.rated {
				h.chance, h.known = [2]float64{chances.First, chances.Second}[game.first], err == nil
				h.showOutcome()
				h.form.page.Update()
			}
		}
	})
}

func (h *headStarts) showOutcome() {
	setup, cast := h.form.setup, h.form.cast()
	var chances, tip string
	switch {
	case setup.Seats() > model.MinSeats:
		h.outcome.Set("")
		return
	case h.known:
		chances = words.Say("window.new_game.chances", words.With{
			"first": cast.Short(0), "first_chance": words.Percent(h.chance), "second": cast.Short(1), "second_chance": words.Percent(1 - h.chance),
		})
	case h.rated.Check() == nil:
		chances = words.Say("window.coach.working")
	}
	if setup.Goal == model.DefaultGoal && setup.Variant == model.Classic {
		tip = words.Say("window.new_game.even_game")
	}
	h.outcome.Set(present.Paragraph(chances, tip))
}
