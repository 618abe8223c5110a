package view

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"github.com/skip2/go-qrcode"

	"pig/internal/words"
	"pig/view/internal/kit"
)

// invitationCard is an address and its QR code. It grows with the window, to be read from a projector.
type invitationCard struct {
	frame   *fyne.Container
	address string
	code    *canvas.Image
	copier  *kit.Button
}

func newInvitationCard(window fyne.Canvas) *invitationCard {
	c := &invitationCard{code: &canvas.Image{FillMode: canvas.ImageFillContain, ScaleMode: canvas.ImageScalePixels}}
	c.copier = copyButton("", func() string { return c.address })
	card := kit.NewSketch(0, c.paint)
	card.SetZoom(1)
	c.copier.SetZoom(1)
	c.frame = container.New(kit.Measured{
		Arrangement: func(a kit.Area) {
			a.Place(card)
			text := besideCode(a)
			text.CutBottom(34).Centred(100, 32).Place(c.copier)
			a.CutLeft(a.H).Inset(8, 8).Place(c.code)
		},
		Height: func() float32 { return max(120, min(window.Size().Width*0.38, window.Size().Height*0.34, 340)) },
	}, card, c.code, c.copier)
	return c
}

func (c *invitationCard) show(address string) {
	if address == c.address {
		return
	}
	c.address = address
	c.copier.Set(words.Say("window.button.copy"), true)
	if qr, err := qrcode.New(address, qrcode.Medium); err == nil { // fails only for thousands of characters
		c.code.Image = qr.Image(-8)
	}
}

func besideCode(a kit.Area) kit.Area {
	a.CutLeft(a.H)
	return a.Inset(kit.Gap, 0).Centred(a.W-2*kit.Gap, min(a.H-2*kit.Gap, 160))
}

func (c *invitationCard) paint(p *kit.Pen, a kit.Area) {
	p.Card(a)
	a = besideCode(a)
	a.CutBottom(34)
	p.Paragraph(words.Say("window.hosting.scan"), a.CutTop(a.H/2), kit.SmallFont.Sized(14).Centred())
	face := kit.HeadingFont.In(kit.InkPink).Centred()
	face.Size = max(12, min(44, float32(int(face.Size*(a.W-4)/max(1, face.Width(c.address))))))
	p.Text(c.address, a, face)
}
