package view

import (
	"cmp"
	"strconv"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"pig/ai"
	"pig/internal/present"
	"pig/internal/words"
	"pig/model"
	"pig/view/internal/board"
	"pig/view/internal/kit"
)

// headStarts is New game's points for each seat to begin with, and for two the chances that follow.
type headStarts struct {
	page    *newGame
	frame   *fyne.Container
	fields  [model.MaxSeats]*kit.Field
	names   []string
	outcome *kit.Label
	chances chanceWorker
	// chance is the first seat's, if known.
	chance float64
	known  bool
	moving bool // the fields are being refilled
}

func newHeadStarts(n *newGame) *headStarts {
	const columns, labelHeight, rowHeight = 3, 20, 62
	h := &headStarts{page: n, outcome: kit.NewLabel("", kit.SmallFont), chances: chanceWorker{page: n}}
	cell := func(a kit.Area, seat int) kit.Area {
		return kit.Rect(a.X, a.Y+float32(seat/columns*rowHeight), a.W, rowHeight-4).Column(seat%columns, min(columns, len(h.names)), kit.Gap)
	}
	labels := kit.NewSketch(0, func(p *kit.Pen, a kit.Area) {
		for seat, name := range h.names {
			box := cell(a, seat)
			p.Text(name, box.CutTop(labelHeight), kit.StrongFont.Sized(13).In(board.SeatInk(model.Seat(seat))))
		}
	})
	grid := container.New(kit.Measured{
		Arrangement: func(a kit.Area) {
			a.Place(labels)
			for seat := range h.names {
				box := cell(a, seat)
				box.CutTop(labelHeight)
				box.Place(h.fields[seat])
			}
		},
		Height: func() float32 { return float32((len(h.names) + columns - 1) / columns * rowHeight) },
	}, labels)
	for seat, points := range n.setup.HeadStarts {
		h.fields[seat] = kit.NewField(strings.TrimLeft(strconv.Itoa(points), "0"), "0")
		h.fields[seat].OnChanged = func(string) {
			if !h.moving {
				n.changed(typingPause)
			}
		}
		grid.Objects = append(grid.Objects, h.fields[seat])
	}
	h.frame = kit.Section(words.Say("window.new_game.head_start"), grid, h.outcome)
	return h
}

func (h *headStarts) read() (problem string, where fyne.Focusable) {
	setup := &h.page.setup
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

func (h *headStarts) remove(seat int) {
	h.moving = true
	for ; seat < model.MaxSeats-1; seat++ {
		h.fields[seat].SetText(h.fields[seat+1].Text)
	}
	h.fields[seat].SetText("")
	h.moving = false
}

func (h *headStarts) show(names []string) {
	h.names = names
	for seat, field := range h.fields {
		kit.ShowIf(seat < len(names), field)
	}
	h.showOutcome()
}

func (h *headStarts) showOutcome() {
	setup := h.page.setup
	var chances, tip string
	if len(h.names) == model.MinSeats && h.known {
		chances = words.Say("window.new_game.chances", words.With{
			"first": present.ShortName(h.names[0]), "first_chance": words.Percent(h.chance),
			"second": present.ShortName(h.names[1]), "second_chance": words.Percent(1 - h.chance),
		})
	} else if len(h.names) == model.MinSeats && h.chances.rules.Check() == nil {
		chances = words.Say("window.coach.working")
	}
	if len(h.names) == model.MinSeats && setup.Goal == model.DefaultGoal && setup.Dice == model.Classic {
		tip = words.Say("window.new_game.even_game")
	}
	h.outcome.Set(present.Paragraph(chances, tip))
}

func (h *headStarts) rate(delay time.Duration) {
	if !h.frame.Visible() || len(h.names) > model.MinSeats || !h.chances.restart() {
		return
	}
	show := func(chance float64, known bool) {
		h.chance, h.known = chance, known
		h.showOutcome()
		h.page.Update()
	}
	show(0, false)
	h.chances.work(delay, []string{ai.Perfect.Strategy()}, func(_ int, chance float64, err error) { show(chance, err == nil) })
}
