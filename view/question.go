package view

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// question is a small dialog over the whole window.
type question struct {
	overlay *fyne.Container
	keys    hotKeys
}

// answer is one of a question's buttons.
type answer struct {
	label  string
	action func() // nil only closes the question
}

// ask shows a question. Its first answer has the focus, and Escape closes it without one.
func (w *Window) ask(title, text string, answers ...answer) {
	w.closeQuestion()
	buttons := row()
	for _, answer := range answers {
		buttons.Add(w.newButton(answer.label, func() {
			w.closeQuestion()
			if answer.action != nil {
				answer.action()
			}
		}))
	}
	first, _ := buttons.Objects[0].(*button)
	first.filled(inkPink)

	body := column(newProse(title, headingFont), newProse(text, bodyFont), newSketch(1, func(*pen, area) {}), buttons)
	scrim := newSketch(0, func(p *pen, a area) { p.box(a, 0, inkScrim) })
	panel := newSketch(0, func(p *pen, a area) { p.card(a) })
	overlay := container.New(arrangement(func(a area) {
		const padding = 20
		a.place(scrim)
		width := min(a.w-2*margin, 440)
		a = a.centred(width, heightAt(body, width-2*padding)+2*padding)
		a.place(panel)
		a.inset(padding, padding).place(body)
	}), scrim, panel, body)

	canvas := w.window.Canvas()
	w.question = &question{overlay, hotKeys{
		once:      map[fyne.KeyName]func(){fyne.KeyEscape: w.closeQuestion, fyne.KeyReturn: first.press},
		repeating: map[fyne.KeyName]func(){fyne.KeyLeft: canvas.FocusPrevious, fyne.KeyRight: canvas.FocusNext},
	}}
	overlay.Resize(canvas.Size())
	canvas.Overlays().Add(overlay)
	canvas.Focus(first)
}

func (w *Window) closeQuestion() {
	if w.question != nil {
		w.window.Canvas().Overlays().Remove(w.question.overlay)
		w.question = nil
	}
}
