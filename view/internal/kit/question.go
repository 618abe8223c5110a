package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"
)

// question is a small dialog over the whole window. Fyne's ignore Escape and Enter, and let hot keys through.
type question struct {
	overlay *fyne.Container
	keys    HotKeys
}

// Reply makes an answer.
func Reply(label string, action func()) Answer { return Answer{label, action} }

// Answer is one of a question's buttons.
type Answer struct {
	label  string
	action func() // nil only closes the question
}

// Ask shows a question. Its first answer has the focus, and Escape closes it without one.
func (s *Shell) Ask(title, text string, answers ...Answer) {
	s.CloseQuestion()
	buttons := Row()
	for _, answer := range answers {
		buttons.Add(NewButton(answer.label, func() {
			s.CloseQuestion()
			if answer.action != nil {
				answer.action()
			}
		}))
	}
	first, _ := buttons.Objects[0].(*Button)
	first.Filled(InkPink)

	body := Column(NewLabel(title, HeadingFont), NewLabel(text, BodyFont), NewSketch(1, func(*Pen, Area) {}), buttons)
	scrim := NewSketch(0, func(p *Pen, a Area) { p.Box(a, 0, InkScrim) })
	panel := NewSketch(0, func(p *Pen, a Area) { p.Card(a) })
	overlay := container.New(Arrangement(func(a Area) {
		const padding = 20
		a.Place(scrim)
		width := min(a.W-2*Margin, 440*Zoom())
		a = a.Centred(width, HeightAt(body, width-2*padding)+2*padding)
		a.Place(panel)
		a.Inset(padding, padding).Place(body)
	}), scrim, panel, body)

	canvas := s.Canvas()
	s.question = &question{overlay, HotKeys{
		Once:      map[fyne.KeyName]func(){fyne.KeyEscape: s.CloseQuestion, fyne.KeyReturn: first.Press},
		Repeating: map[fyne.KeyName]func(){fyne.KeyLeft: canvas.FocusPrevious, fyne.KeyRight: canvas.FocusNext},
	}}
	overlay.Resize(canvas.Size())
	canvas.Overlays().Add(overlay)
	canvas.Focus(first)
}

// CloseQuestion closes any question, unanswered.
func (s *Shell) CloseQuestion() {
	if s.question != nil {
		s.Canvas().Overlays().Remove(s.question.overlay)
		s.question = nil
	}
}

// Inform is a question with nothing to decide.
func (s *Shell) Inform(title, text string) { s.Ask(title, text, Reply(s.labels.OK, nil)) }

// InDialog reports whether a question or a file dialog is in front.
func (s *Shell) InDialog() bool { return s.question != nil || s.fileDialog != nil }

// ShowFileDialog shows the dialog that build makes, as large as the window.
func (s *Shell) ShowFileDialog(title string, build func(parent fyne.Window) *dialog.FileDialog) {
	files := build(s.window)
	s.fileDialog = files
	files.SetOnClosed(func() { s.fileDialog = nil })
	files.SetTitleText(title) // Fyne would join two words, in the English order
	files.SetView(dialog.ListView)
	files.Show()
	files.Resize(s.Canvas().Size())
}
