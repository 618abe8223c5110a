package view

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"pig/internal/present"
	"pig/internal/words"
	"pig/view/internal/kit"
)

// explain is an error as a sentence. One that has no message, such as the system's, is quoted in it.
func explain(err error) string { return present.Shortened(words.Of(err).String(), 500) }

// copyable shows a value on a card, with a button that copies it.
func copyable(value string, face kit.Font) fyne.CanvasObject {
	const buttonWidth = 96
	text := kit.NewLabel(value, face)
	button := copyButton(words.Say("window.button.copy"), func() string { return value })
	panel := kit.NewSketch(0, func(p *kit.Pen, a kit.Area) { p.Card(a) })
	return container.New(kit.Measured{
		Arrangement: func(a kit.Area) {
			a.Place(panel)
			a = a.Inset(kit.Gap, kit.Gap)
			a.CutRight(buttonWidth*kit.Zoom()).Centred(buttonWidth*kit.Zoom(), 34*kit.Zoom()).Place(button)
			a.Inset(4, 0).Place(text)
		},
		Height: func() float32 { return max(34*kit.Zoom(), text.MinSize().Height) + 2*kit.Gap },
	}, panel, text, button)
}

func copyButton(label string, value func() string) *kit.Button {
	button := kit.NewButton(label, nil).WithIcon(theme.IconNameContentCopy)
	button.Action = func() {
		fyne.CurrentApp().Clipboard().SetContent(value())
		button.Set(words.Say("window.button.copied"), true)
	}
	return button
}

// mainButton is what Enter does on a page.
func mainButton(p *kit.Page, label string, action func()) *kit.Button {
	button := kit.NewButton(label, action).Filled(kit.InkPink).Keyed(words.Say("window.key.enter"))
	p.Keys.Once = map[fyne.KeyName]func(){fyne.KeyReturn: button.Press}
	return button
}
