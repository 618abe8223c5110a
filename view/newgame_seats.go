package view

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"pig/ai"
	"pig/internal/present"
	"pig/internal/words"
	"pig/model"
	"pig/view/internal/board"
	"pig/view/internal/kit"
)

// seatList is New game's table: a row for each seat, in the order of play.
type seatList struct {
	page  *newGame
	frame *fyne.Container
	rows  [model.MaxSeats]*seatRow
	note  *kit.Label
}

type seatRow struct {
	frame  *fyne.Container
	name   *kit.Field
	kind   *kit.Stepper
	remove *kit.Button
}

func newSeatList(n *newGame) *seatList {
	s := &seatList{page: n, frame: kit.Section(words.Say("window.new_game.players")), note: kit.NewLabel("", kit.SmallFont)}
	for seat := range s.rows {
		s.rows[seat] = s.newRow(seat)
		s.frame.Objects = append(s.frame.Objects, s.rows[seat].frame)
	}
	s.frame.Objects = append(s.frame.Objects, s.note)
	return s
}

func (s *seatList) newRow(seat int) *seatRow {
	const height = 38
	n := s.page
	r := &seatRow{name: n.nameField(seat), remove: kit.NewButton("", func() { s.remove(seat) }).WithIcon(theme.IconNameCancel)}
	r.remove.Bare = true
	r.kind = kit.NewStepper(func(i int) {
		seats := n.setup.Strategies()
		seats[seat] = s.kinds(seat)[i]
		n.setup = n.setup.WithStrategies(seats...)
		n.changed(0)
		if n.isPair() { // and so this row has gone
			n.focusWithin(n.opponents.frame)
		}
	})
	picture := kit.NewSketch(0, func(p *kit.Pen, a kit.Area) {
		players := n.setup.Players(n.names)
		if seat >= len(players) {
			return
		}
		board.PaintSeatNumber(p, a.CutLeft(20).Centred(20, 20), model.Seat(seat))
		p.Picture(board.Portrait(model.Seat(seat), players[seat].Strategy), a.CutLeft(44).Centred(30, 30))
		if players[seat].IsComputer() {
			p.Text(present.Name(players[seat].Name), a.Inset(8, 0), kit.BodyFont.Sized(14))
		}
	})
	r.frame = container.New(kit.Measured{
		Arrangement: func(a kit.Area) {
			a.CutRight(34).Place(r.remove)
			a.CutRight(min(170, a.W*0.38)).Inset(3, 0).Place(r.kind)
			a.Place(picture)
			a.CutLeft(64)
			a.CutRight(3)
			a.Place(r.name)
		},
		Height: func() float32 { return height },
	}, picture, r.name, r.kind, r.remove)
	return r
}

// kinds are who may take a seat. With three or more no play is perfect, so that level is offered only to a seat that has it.
func (s *seatList) kinds(seat int) []string {
	seats, offered := s.page.setup.Strategies(), s.page.opponents.strategies
	kinds := append([]string{""}, offered[:len(offered)-1]...)
	return slices.DeleteFunc(kinds, func(kind string) bool {
		return kind == ai.Perfect.Strategy() && len(seats) > model.MinSeats && seats[seat] != kind
	})
}

func (s *seatList) show() {
	seats := s.page.setup.Strategies()
	for seat, row := range s.rows {
		kit.ShowIf(seat < len(seats), row.frame)
		if seat >= len(seats) {
			continue
		}
		kinds := s.kinds(seat)
		labels := []string{words.Say("window.new_game.person")}
		for _, strategy := range kinds[1:] {
			labels = append(labels, present.LevelName(strategy, len(seats)))
		}
		row.kind.Set(labels, slices.Index(kinds, seats[seat]))
		s.page.showName(row.name, seat)
		kit.ShowIf(seats[seat] == "", row.name)
		kit.ShowIf(len(seats) > model.MinSeats, row.remove)
	}
	s.note.Set(words.Say("odds.too_many_seats"))
	kit.ShowIf(len(seats) > model.MinSeats, s.note)
}

// add seats a person, and makes a Perfect computer the next best level.
func (s *seatList) add() {
	n := s.page
	seats := append(n.setup.Strategies(), "")
	for seat := range seats {
		if seats[seat] == ai.Perfect.Strategy() {
			seats[seat] = ai.Hard.Strategy()
		}
	}
	n.setup = n.setup.WithStrategies(seats...)
	n.changed(0)
	n.focusWithin(s.rows[len(seats)-1].frame)
}

// remove moves those behind a seat up, each with their name and head start.
func (s *seatList) remove(seat int) {
	n := s.page
	seats := slices.Delete(n.setup.Strategies(), seat, seat+1)
	n.setup = n.setup.WithStrategies(seats...)
	if seat < len(seats) { // the last seat keeps its name for the next time
		copy(n.names[:], append(slices.Delete(slices.Clone(n.names[:]), seat, seat+1), ""))
	}
	switch first := int(n.setup.First); {
	case first == seat:
		n.setup.First = 0
	case first > seat:
		n.setup.First--
	}
	n.headStarts.remove(seat)
	n.changed(0)
	n.shell.Canvas().Focus(n.addPlayer)
}
