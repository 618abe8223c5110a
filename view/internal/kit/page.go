package kit

import (
	"maps"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
)

// Page is a screen in front of the home screen. Pages fill the window, where dialogs
// would be cramped, and stack up: Back, or Escape, shows the one beneath.
type Page struct {
	Title string
	// Body scrolls. Filler, if set, takes the room left below it instead. Footer stays in sight.
	Body, Filler, Footer fyne.CanvasObject
	// Corner, if set, stands at the end of the title.
	Corner *Button
	Wide   bool
	Keys   HotKeys
	Focus  fyne.Focusable
	// MayLeave can keep the player on the page, having said why.
	MayLeave func() bool
	// Closed, if set, is called once the page has been left.
	Closed func()

	frame  *fyne.Container
	scroll *container.Scroll
}

// The most that a page takes of a wide window, before the zoom.
const (
	pageWidth  = 620
	widerWidth = 1100
)

// Open shows a page on top of those that are open.
func (s *Shell) Open(p *Page) {
	if len(s.pages) > 0 {
		s.front().Focus = s.Canvas().Focused()
	}
	p.build(s)
	s.pages = append(s.pages, p)
	s.showFront()
}

func (s *Shell) front() *Page { return s.pages[len(s.pages)-1] }

// IsOpen reports whether a page has yet to be left.
func (s *Shell) IsOpen(p *Page) bool { return slices.Contains(s.pages, p) }

// IsFront reports whether a page is the one in sight.
func (s *Shell) IsFront(p *Page) bool { return len(s.pages) > 0 && s.front() == p }

// Back leaves the page in front.
func (s *Shell) Back() { s.LeavePages(len(s.pages) - 1) }

// LeavePages closes pages until keep are left, and reports whether each agreed.
func (s *Shell) LeavePages(keep int) bool {
	if len(s.pages) <= keep {
		return true
	}
	defer s.showFront()
	for len(s.pages) > keep {
		if mayLeave := s.front().MayLeave; mayLeave != nil && !mayLeave() {
			return false
		}
		if closed := s.front().Closed; closed != nil {
			closed()
		}
		s.pages = slices.Delete(s.pages, len(s.pages)-1, len(s.pages))
	}
	return true
}

func (s *Shell) showFront() {
	canvas := s.Canvas()
	canvas.Unfocus()
	if len(s.pages) == 0 {
		s.setScreen(s.home.frame)
		return
	}
	s.setScreen(s.front().frame)
	if focus := s.front().Focus; focus != nil {
		canvas.Focus(focus)
	}
}

func (p *Page) build(s *Shell) {
	back := NewButton(s.labels.Back, s.Back).WithIcon(theme.IconNameNavigateBack)
	title := NewSketch(0, func(pen *Pen, a Area) { pen.Text(p.Title, a, HeadingFont) })
	if p.Body == nil {
		p.Body = Column()
	}
	if p.Footer == nil {
		p.Footer = Row()
	}
	// The margin lies inside the scroll, which would clip focus rings at its edge.
	content := container.New(margins{p}, p.Body)
	p.scroll = container.NewVScroll(content)
	objects := []fyne.CanvasObject{back, title, p.scroll}
	if p.Filler != nil {
		objects = append(objects, p.Filler)
	}
	objects = append(objects, p.Footer)
	if p.Corner != nil {
		objects = append(objects, p.Corner)
	}

	p.frame = container.New(Arrangement(func(a Area) {
		header := p.narrowed(a.CutTop(52*Zoom())).Inset(0, 8*Zoom())
		header.CutLeft(back.MinSize().Width).Place(back)
		header.CutLeft(Margin)
		if p.Corner != nil {
			header.CutRight(min(p.Corner.MinSize().Width, header.W/2)).Place(p.Corner)
		}
		header.Place(title)
		if height := HeightAt(p.Footer, p.narrowed(a).W); height > 0 {
			p.narrowed(a.CutBottom(height+2*Gap)).Inset(0, Gap).Place(p.Footer)
		}
		height := HeightAt(content, a.W)
		if p.Filler == nil {
			a.Place(p.scroll)
		} else {
			a.CutTop(min(height, a.H*0.7)).Place(p.scroll)
			p.narrowed(a).Place(p.Filler)
		}
		p.scroll.Refresh()
	}), objects...)

	scroll := func(by float32) func() {
		return func() { p.scroll.ScrollToOffset(p.scroll.Offset.AddXY(0, by)) }
	}
	p.Keys.Once = withDefaults(p.Keys.Once, map[fyne.KeyName]func(){fyne.KeyEscape: s.Back})
	p.Keys.Repeating = withDefaults(p.Keys.Repeating, map[fyne.KeyName]func(){
		fyne.KeyUp: scroll(-40), fyne.KeyDown: scroll(40), fyne.KeyPageUp: scroll(-320), fyne.KeyPageDown: scroll(320),
	})
}

func withDefaults(keys, defaults map[fyne.KeyName]func()) map[fyne.KeyName]func() {
	maps.Copy(defaults, keys)
	return defaults
}

// Update redraws the page after its contents changed.
func (p *Page) Update() { p.frame.Refresh() }

// narrowed keeps lines short enough to read in a wide window.
func (p *Page) narrowed(a Area) Area {
	var widest float32 = pageWidth
	if p.Wide {
		widest = widerWidth
	}
	return a.Centred(min(a.W-2*Margin, widest*Zoom()), a.H)
}

type margins struct{ page *Page }

const scrollMargin = 6

func (m margins) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	m.page.narrowed(AreaOf(size)).Inset(0, scrollMargin).Place(m.page.Body)
}

func (m margins) MinSize([]fyne.CanvasObject) fyne.Size {
	return m.page.Body.MinSize().AddWidthHeight(0, 2*scrollMargin)
}

// Reveal scrolls a control into sight when Tab reaches it.
func (s *Shell) Reveal(object fyne.CanvasObject) {
	if len(s.pages) == 0 {
		return
	}
	scroll := s.front().scroll
	top, inside := depthOf(object, scroll.Content)
	if !inside {
		return
	}
	bottom := top + object.Size().Height + Margin - scroll.Size().Height
	scroll.ScrollToOffset(fyne.NewPos(0, max(0, min(max(scroll.Offset.Y, bottom), top-2*Margin))))
}

// depthOf is how far down in parent an object lies.
func depthOf(object, parent fyne.CanvasObject) (depth float32, inside bool) {
	group, ok := parent.(*fyne.Container)
	if !ok || parent == object {
		return 0, parent == object
	}
	for _, child := range group.Objects {
		if depth, inside := depthOf(object, child); inside {
			return child.Position().Y + depth, true
		}
	}
	return 0, false
}
