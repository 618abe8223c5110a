package view

import (
	"pig/controller"
	"pig/internal/history"
	"pig/internal/present"
	"pig/internal/words"
	"pig/view/internal/board"
	"pig/view/internal/kit"
)

// openNewPerson calls added once its page has been left.
func openNewPerson(shell *kit.Shell, control *controller.Controller, added func(controller.Person)) {
	fresh := history.Profile{Pig: control.People.FreePig()}
	openProfile(shell, words.Say("window.people.add_title"), "", fresh, func(name string, pig int, refuse func(error)) {
		person, err := control.People.Add(name, pig)
		if err != nil {
			refuse(err)
			return
		}
		shell.Back()
		added(person)
	})
}

func openChangePerson(shell *kit.Shell, control *controller.Controller, from string) {
	profile, _ := control.People.Profile(from)
	note := words.Say("window.people.change_note", words.With{"name": present.ShortName(profile.Name)})
	if history.IsUnnamed(from) {
		profile.Name, note = "", words.Say("window.people.name_me_note")
	}
	openProfile(shell, words.Say("window.people.change_title"), note, profile, func(name string, pig int, refuse func(error)) {
		done := func(err error) {
			if err != nil {
				refuse(err)
			} else {
				shell.LeavePages(0)
			}
		}
		other, taken := control.People.Namesake(from, name)
		if !taken {
			control.People.Change(from, name, pig, done)
			return
		}
		with := words.With{"name": present.ShortName(other), "old": present.ShortName(present.Name(from))}
		shell.Ask(words.Say("window.people.join_title", with), words.Say("window.people.join_text", with),
			kit.Reply(words.Say("window.button.cancel"), nil), kit.Reply(words.Say("window.people.join"), func() { control.People.Join(from, other, done) }))
	})
}

// openProfile asks for a name and a pig.
func openProfile(shell *kit.Shell, title, note string, profile history.Profile, save func(name string, pig int, refuse func(error))) {
	var pictures []*kit.Picture
	for pig := range history.Pigs {
		pictures = append(pictures, board.PigArt(pig))
	}
	name, problem := kit.NewField(profile.Name, ""), kit.NewLabel("", kit.BodyFont.In(kit.InkLoss))
	portrait := kit.NewSketch(96, func(p *kit.Pen, a kit.Area) { p.Picture(pictures[profile.Pig], a.Centred(a.H, a.H)) })
	pigs := kit.NewPictureChoice(profile.Pig, func(pig int) {
		profile.Pig = pig
		portrait.Refresh()
	}, pictures...)
	p := &kit.Page{Title: title, Focus: name, Body: kit.Column(
		kit.Section(words.Say("window.people.name"), name), kit.NewLabel(note, kit.SmallFont), kit.Section(words.Say("window.people.pig"), pigs), portrait,
	)}
	p.Footer = kit.Column(problem, mainButton(p, words.Say("window.settings.done"), func() {
		save(name.Text, profile.Pig, func(err error) {
			problem.Set(explain(err))
			p.Update()
		})
	}))
	shell.Open(p)
}
