package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// Stepper shows one of its labels at a time, where a Choice has no room. Fyne's Select keeps Escape and Enter from the screen.
type Stepper struct {
	control
	Labels  []string
	Chosen  int
	changed func(chosen int)
}

// NewStepper has no labels until Set.
func NewStepper(changed func(chosen int)) *Stepper {
	s := &Stepper{changed: changed}
	s.minSize.Height = 38
	s.Extend(s, s.paint)
	return s
}

// Set changes what it offers and shows.
func (s *Stepper) Set(labels []string, chosen int) {
	s.Labels, s.Chosen = labels, chosen
	s.Refresh()
}

// Step goes forwards or back, and round from the last to the first.
func (s *Stepper) Step(by int) {
	s.Set(s.Labels, (s.Chosen+by+len(s.Labels))%len(s.Labels))
	s.changed(s.Chosen)
}

const stepperArrow = 26

// Tapped steps back on the left arrow, and forwards anywhere else. Both halves of a double click count.
func (s *Stepper) Tapped(event *fyne.PointEvent) {
	if _, at := s.Drawn(event.Position); at.X < stepperArrow+6 {
		s.Step(-1)
	} else {
		s.Step(1)
	}
}

// TypedKey takes the arrows and Space.
func (s *Stepper) TypedKey(event *fyne.KeyEvent) {
	switch event.Name {
	case fyne.KeyLeft, fyne.KeyUp:
		s.Step(-1)
	case fyne.KeyRight, fyne.KeyDown, fyne.KeySpace:
		s.Step(1)
	default:
		s.control.TypedKey(event)
	}
}

func (s *Stepper) paint(p *Pen, a Area) {
	p.EdgedBox(a, 10, InkCard, theme.ColorNameInputBorder, 1)
	s.focusRing(p, a, 10)
	arrow := HeadingFont.In(InkPink).Centred()
	p.Text("‹", a.CutLeft(stepperArrow).Shifted(0, -2), arrow)
	p.Text("›", a.CutRight(stepperArrow).Shifted(0, -2), arrow)
	if s.Chosen < len(s.Labels) {
		p.Text(s.Labels[s.Chosen], a, StrongFont.Sized(14).Centred())
	}
}
