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
	// current is the name that the choice has now.
	current string
	// leavesOut, if set, tells those who cannot be chosen.
	leavesOut func(controller.Person) bool
	// atTable calls nobody "You". mayAdd offers a new person, and mayChange to change the current one or remove another.
	atTable, mayAdd, mayChange bool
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
		current: control.People.Me(), mayAdd: true, mayChange: true, chosen: control.People.Choose,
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
		current: players[seat].Name, atTable: true, mayAdd: true, chosen: chosen,
		leavesOut: func(person controller.Person) bool {
			theirs, seated := history.Finder(person.Name)(players)
			return seated && theirs != seat
		},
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
		p.people = people
		if p.leavesOut != nil {
			p.people = slices.DeleteFunc(people, p.leavesOut)
		}
		footer.Objects = p.buttons()
		p.Update()
	})
}

func (p *peoplePage) buttons() []fyne.CanvasObject {
	if !p.mayAdd {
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
	if slices.ContainsFunc(p.people, p.control.People.CanRemove) {
		row.Add(kit.NewButton(words.Say("window.people.remove"), func() {
			askWho(p.shell, p.control, peopleQuestion{
				title: words.Say("window.people.remove_which"), about: words.Say("window.people.remove_about"), chosen: p.offerRemoval,
				leavesOut: func(person controller.Person) bool { return !p.control.People.CanRemove(person) },
			})
		}))
	}
	return []fyne.CanvasObject{change, row}
}

func (p *peoplePage) offerRemoval(person controller.Person) {
	title := words.Say("window.people.remove_title", words.With{"name": present.Name(person.Name)})
	remove := func() {
		p.control.People.Remove(person.Name, func(err error) {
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
	if p.atTable {
		name = present.Name(controller.TableName(person.Name))
	}
	a = a.Inset(2, 2)
	if p.current != "" && history.SamePerson(person.Name, p.current) {
		pen.Outline(a, 12, kit.InkPink, 2)
	} else {
		pen.Outline(a, 12, kit.InkLine, 1)
	}
	kit.Option{Label: name, Detail: words.Say("window.fact.games", words.With{"count": person.Games}), Picture: board.PigArt(person.Pig)}.Paint(pen, a.Inset(12, 5))
}
