package view

import (
	"slices"

	"fyne.io/fyne/v2"

	"pig/controller"
	"pig/internal/history"
	"pig/internal/present"
	"pig/internal/words"
	"pig/model"
	"pig/view/internal/board"
	"pig/view/internal/kit"
)

// peopleQuestion is a reason to choose one of the people who play at this computer.
type peopleQuestion struct {
	title, about string
	// current is the name that the choice has now, and elsewhere those that cannot be chosen.
	current   string
	elsewhere []string
	// mayChange offers to change or remove a person, and not only to choose.
	mayChange bool
	// chosen is called once the page has been left.
	chosen func(controller.Person)
}

// peoplePage lists them, a click each.
type peoplePage struct {
	kit.Page
	peopleQuestion
	shell   *kit.Shell
	control *controller.Controller
	people  []controller.Person
}

// openPeople asks who is to play alone, and so whose History, Practice and shelf are shown.
func openPeople(shell *kit.Shell, control *controller.Controller) {
	askWho(shell, control, peopleQuestion{
		title: words.Say("window.people.title"), about: words.Say("window.people.about"),
		current: control.People.Me(), mayChange: true, chosen: control.People.Choose,
	})
}

// openSeat is for a click on a person's card.
func openSeat(shell *kit.Shell, control *controller.Controller, seat model.Seat) {
	players := control.Play.Game().Players
	if _, alone := players.SolePerson(); alone {
		openPeople(shell, control)
		return
	}
	question := seatQuestion(players, seat, func(person controller.Person) { control.People.Seat(seat, person) })
	question.mayChange = true
	askWho(shell, control, question)
}

func seatQuestion(players model.Players, seat model.Seat, chosen func(controller.Person)) peopleQuestion {
	return peopleQuestion{
		title: words.Say("window.people.seat_title", words.With{"number": int(seat) + 1}), about: words.Say("window.people.seat_about"),
		current: players[seat].Name, elsewhere: slices.Delete(players.Names(), int(seat), int(seat)+1), chosen: chosen,
	}
}

// whoseButton names the person whose page is in front, and has reopen show another's in its place.
func whoseButton(shell *kit.Shell, control *controller.Controller, name string, reopen func(name string)) *kit.Button {
	button := kit.NewButton(present.ShortName(present.Name(name)), func() {
		askWho(shell, control, peopleQuestion{title: words.Say("window.people.whose"), current: name, chosen: func(person controller.Person) {
			shell.Back()
			reopen(person.Name)
		}})
	})
	profile, _ := control.People.Profile(name)
	button.Picture, button.Tip = board.PigArt(profile.Pig), words.Say("window.people.whose")
	return button
}

func askWho(shell *kit.Shell, control *controller.Controller, question peopleQuestion) {
	p := &peoplePage{peopleQuestion: question, shell: shell, control: control}
	rows := kit.NewList(56, func() int { return len(p.people) }, p.paintRow)
	rows.Open = func(row int) { p.choose(p.people[row]) }
	p.Title, p.Body, p.Filler = question.title, kit.NewLabel(question.about, kit.SmallFont.Sized(14)), rows
	footer := kit.Column()
	p.Footer = footer
	shell.Open(&p.Page)
	control.People.List(func(people []controller.Person) {
		p.people = slices.DeleteFunc(people, func(person controller.Person) bool {
			return slices.ContainsFunc(p.elsewhere, func(name string) bool { return history.SamePerson(name, person.Name) })
		})
		footer.Objects = p.buttons()
		p.Update()
	})
}

func (p *peoplePage) buttons() (buttons []fyne.CanvasObject) {
	if p.about == "" { // it asks only whose page to show
		return nil
	}
	add := kit.NewButton(words.Say("window.people.add"), func() { openNewPerson(p.shell, p.control, p.choose) })
	if _, known := p.control.People.Profile(p.current); !known || !p.mayChange {
		return []fyne.CanvasObject{add.Filled(kit.InkPink)}
	}
	change := kit.NewButton(words.Say("window.people.change", words.With{"name": present.ShortName(p.current)}), func() {
		openChangePerson(p.shell, p.control, p.current)
	})
	if history.IsUnnamed(p.current) {
		change.Filled(kit.InkPink).Label = words.Say("window.people.name_me")
	}
	row := kit.Row(add)
	if spare := slices.IndexFunc(p.people, p.control.People.CanRemove); spare >= 0 {
		name := p.people[spare].Name
		row.Add(kit.NewButton(words.Say("window.people.remove", words.With{"name": present.ShortName(present.Name(name))}), func() { p.offerRemoval(name) }))
	}
	return []fyne.CanvasObject{change, row}
}

func (p *peoplePage) offerRemoval(name string) {
	title := words.Say("window.people.remove_title", words.With{"name": present.Name(name)})
	remove := func() {
		p.control.People.Remove(name, func(err error) {
			if err != nil {
				p.shell.Inform(title, explain(err))
			} else if p.shell.IsFront(&p.Page) {
				p.shell.Back()
				askWho(p.shell, p.control, p.peopleQuestion)
			}
		})
	}
	p.shell.Ask(title, words.Say("window.people.remove_text"), kit.Reply(words.Say("window.button.cancel"), nil), kit.Reply(words.Say("window.removal.remove"), remove))
}

func (p *peoplePage) choose(person controller.Person) {
	p.shell.Back()
	p.chosen(person)
}

func (p *peoplePage) paintRow(pen *kit.Pen, a kit.Area, row int) {
	person := p.people[row]
	name := present.Name(person.Name)
	if len(p.elsewhere) > 0 {
		name = present.Name(controller.TableName(person.Name))
	}
	a = a.Inset(2, 2)
	if history.SamePerson(person.Name, p.current) {
		pen.Outline(a, 12, kit.InkPink, 2)
	} else {
		pen.Outline(a, 12, kit.InkLine, 1)
	}
	kit.Option{Label: name, Detail: words.Say("window.fact.games", words.With{"count": person.Games}), Picture: board.PigArt(person.Pig)}.Paint(pen, a.Inset(12, 5))
}
