package view

import (
	"strings"

	"pig/controller"
	"pig/internal/host/room"
	"pig/internal/present"
	"pig/internal/words"
	"pig/view/internal/kit"
)

// classesPage lists the classes that were taught on this computer.
type classesPage struct {
	kit.Page
	shell   *kit.Shell
	host    *controller.Hosting
	classes []room.HostedClass
	note    *kit.Label
}

func openClasses(shell *kit.Shell, control *controller.Controller) {
	host := control.Hosting
	if !host.State().On {
		askToHost(shell, control, hostingOffer{
			words.Say("window.classes.title"), words.Say("window.classes.offer"), words.Say("window.classes.how"), words.Say("window.hosting.start"),
			host.StartQuietly, func() { openClasses(shell, control) },
		})
		return
	}
	p := &classesPage{shell: shell, host: host, note: kit.NewLabel("", kit.BodyFont)}
	rows := kit.NewList(50, func() int { return len(p.classes) }, func(pen *kit.Pen, a kit.Area, row int) { classRow(p.classes[row]).Paint(pen, a) })
	rows.Open = func(row int) { p.offer(p.classes[row]) }
	code := kit.NewField("", words.Say("window.classes.code"))
	p.Title, p.Body, p.Filler = words.Say("window.classes.title"), kit.Column(p.note), rows
	p.Footer = kit.Row(code, kit.NewButton(words.Say("window.classes.delete"), func() {
		if typed := strings.ToUpper(strings.TrimSpace(code.Text)); typed != "" {
			p.offerDeletion(typed)
		} else {
			shell.Canvas().Focus(code)
		}
	}))
	shell.Open(&p.Page)
	p.read()
}

func (p *classesPage) read() {
	p.host.ReadClasses(func(classes []room.HostedClass, err error) {
		p.classes = classes
		switch {
		case err != nil:
			p.note.Set(explain(err))
		case len(classes) == 0:
			p.note.Set(words.Say("window.classes.none"))
		default:
			p.note.Set(words.Say("window.classes.choose"))
		}
		p.Update()
	})
}

func classRow(class room.HostedClass) kit.RowText {
	row := kit.RowText{
		Title: words.Say("classroom.class", words.With{"code": class.ID}), Colour: kit.InkText,
		Detail: present.Facts(words.Moment(class.Day).String(), words.Say("wall.pupils", words.With{"count": class.Pupils})),
	}
	if class.Ended {
		row.State = words.Say("window.classes.ended")
	}
	return row
}

func (p *classesPage) offer(class room.HostedClass) {
	row := classRow(class)
	p.shell.Ask(row.Title, row.Detail,
		kit.Reply(words.Say("window.classes.teach"), func() {
			p.host.Teach(class.ID, func(err error) { p.shell.Inform(row.Title, explain(err)) })
		}),
		kit.Reply(words.Say("window.classes.delete"), func() { p.offerDeletion(class.ID) }),
		kit.Reply(words.Say("window.button.cancel"), nil))
}

func (p *classesPage) offerDeletion(code string) {
	with := words.With{"code": code}
	done := func(kept string, err error) {
		p.read()
		switch {
		case err != nil:
			p.shell.Inform(words.Say("window.classes.not_deleted", with), explain(err))
		case kept != "":
			p.shell.Inform(words.Say("window.classes.deleted", with), words.Say("wall.files_kept", words.With{"folder": kept}))
		default:
			p.shell.Notify(words.Say("window.classes.deleted", with))
		}
	}
	p.shell.Ask(words.Say("window.classes.delete_title", with), words.Say("window.classes.delete_text"),
		kit.Reply(words.Say("window.removal.keep"), nil),
		kit.Reply(words.Say("window.classes.delete_now"), func() { p.host.Delete(code, done) }))
}
