package view

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"pig/ai"
	"pig/controller"
	"pig/internal/desktop/settings"
	"pig/internal/history"
	"pig/internal/present"
	"pig/internal/words"
	"pig/model"
	"pig/view/internal/kit"
)

// seatList is New game's table: a row for each seat, in the order of play.
type seatList struct {
	form      *gameForm
	frame     *fyne.Container
	rows      [model.MaxSeats]*seatRow
	addPlayer *kit.Button
}

type seatRow struct {
	frame        *fyne.Container
	name         *kit.Field
	kind         *kit.Stepper
	pick, remove *kit.Button
}

func newSeatList(f *gameForm) *seatList {
	s := &seatList{form: f, frame: kit.Section(words.Say("window.new_game.players"))}
	s.addPlayer = kit.NewButton(words.Say("window.new_game.add_player"), s.add)
	for seat := range model.Seat(model.MaxSeats) {
		s.rows[seat] = s.newRow(seat)
		s.frame.Objects = append(s.frame.Objects, s.rows[seat].frame)
	}
	return s
}

func (s *seatList) newRow(seat model.Seat) *seatRow {
	f := s.form
	r := &seatRow{name: kit.NewField(f.names[seat], ""), remove: kit.NewIconButton(theme.IconNameCancel, words.Say("window.new_game.remove_seat"), func() { s.remove(seat) })}
	r.name.OnChanged = func(name string) {
		if name != f.names[seat] {
			f.names[seat] = name
			f.changed(typingPause)
		}
	}
	r.pick = kit.NewButton("", func() {
		askWho(f.shell, f.control, seatQuestion(f.cast().Players, seat, func(person controller.Person) { r.name.SetText(controller.TableName(person.Name)) }))
	})
	r.pick.Tip, r.remove.Bare = words.Say("window.new_game.pick"), true
	r.kind = kit.NewStepper(func(i int) {
		seats := f.setup.Strategies()
		seats[seat] = s.kinds(seat)[i]
		f.setup = f.setup.WithStrategies(seats...)
		f.changed(0)
	})
	computer := kit.NewSketch(0, func(p *kit.Pen, a kit.Area) {
		if cast := f.cast(); int(seat) < len(cast.Players) && cast.Players[seat].IsComputer() {
			p.Picture(cast.Portrait(seat), a.CutLeft(44).Centred(30, 30))
			p.Text(cast.Name(seat), a.Inset(12, 0), kit.BodyFont.Sized(14))
		}
	})
	r.frame = kit.Sized(func() float32 { return 38 }, func(a kit.Area, place kit.Placer) {
		place(r.remove, a.CutRight(34))
		place(r.kind, a.CutRight(min(170, a.W*0.38)).Inset(3, 0))
		place(computer, a)
		place(r.pick, a.CutLeft(44))
		place(r.name, a.Inset(3, 0))
	}, computer, r.name, r.pick, r.kind, r.remove)
	return r
}

// kinds are who may take a seat. With three or more no play is perfect, so that level is offered only to a seat that has it.
func (s *seatList) kinds(seat model.Seat) []string {
	seats := s.form.setup.Strategies()
	return slices.DeleteFunc(append([]string{""}, s.form.strategies...), func(kind string) bool {
		return kind == ai.Perfect.Strategy() && len(seats) > model.MinSeats && seats[seat] != kind
	})
}

func (s *seatList) show() {
	f := s.form
	seats, cast, unnamed := f.setup.Strategies(), f.cast(), f.setup.Players(settings.Names{})
	for i, row := range s.rows {
		kit.ShowIf(i < len(seats), row.frame)
		if i >= len(seats) {
			continue
		}
		seat := model.Seat(i)
		kinds := s.kinds(seat)
		labels := []string{words.Say("window.new_game.person")}
		for _, strategy := range kinds[1:] {
			labels = append(labels, present.LevelName(strategy, len(seats)))
		}
		row.kind.Set(labels, slices.Index(kinds, seats[seat]))
		row.pick.Picture, row.name.PlaceHolder = cast.Portrait(seat), present.Name(unnamed[seat].Name)
		if row.name.Text != f.names[seat] {
			row.name.SetText(f.names[seat])
		}
		kit.ShowIf(seats[seat] == "", row.name, row.pick)
		kit.ShowIf(len(seats) > model.MinSeats, row.remove)
	}
	kit.ShowIf(len(seats) < model.MaxSeats, s.addPlayer)
}

// read says what is wrong with the seats, and where.
func (s *seatList) read() (problem string, where fyne.Focusable) {
	f := s.form
	players := f.setup.Players(f.names)
	for seat, player := range players {
		if player.IsComputer() {
			continue
		}
		if err := settings.CheckName(f.names[seat]); err != nil {
			return explain(err), s.rows[seat].name
		}
		if first, _ := history.Finder(player.Name)(players); int(first) < seat {
			return words.Say("window.new_game.seated_twice", words.With{"name": present.ShortName(present.Name(player.Name))}), s.rows[seat].name
		}
	}
	if err := f.setup.Check(); err != nil {
		return explain(err), s.rows[0].kind
	}
	return "", nil
}

// add seats a person, and makes a Perfect computer the next best level.
func (s *seatList) add() {
	f := s.form
	seats := append(f.setup.Strategies(), "")
	for seat := range seats {
		if seats[seat] == ai.Perfect.Strategy() {
			seats[seat] = ai.Hard.Strategy()
		}
	}
	f.setup = f.setup.WithStrategies(seats...)
	f.unfold(s.rows[len(seats)-1].frame)
}

// remove moves those behind a seat up, each with their name and head start.
func (s *seatList) remove(seat model.Seat) {
	f, at := s.form, int(seat)
	seats := slices.Delete(f.setup.Strategies(), at, at+1)
	f.setup = f.setup.WithStrategies(seats...)
	if at < len(seats) { // the last seat keeps its name for the next time
		copy(f.names[:], append(slices.Delete(slices.Clone(f.names[:]), at, at+1), ""))
	}
	switch {
	case f.setup.First == seat:
		f.setup.First = 0
	case f.setup.First > seat:
		f.setup.First--
	}
	f.headStarts.remove(at)
	f.changed(0)
	f.shell.Canvas().Focus(s.addPlayer)
}
