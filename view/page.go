package view

import (
	"maps"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"pig/controller"
)

// page is a screen in front of the game. Pages fill the window, where dialogs
// would be cramped, and stack up: Back, or Escape, shows the one beneath.
type page struct {
	title string
	// body scrolls. filler, if set, takes the room left below it instead. footer stays in sight.
	body, filler, footer fyne.CanvasObject
	wide                 bool
	keys                 hotKeys
	focus                fyne.Focusable
	// mayLeave can keep the player on the page, having said why.
	mayLeave func() bool
	// heard is told when a record's delivery changes.
	heard func(controller.Delivery)

	frame  *fyne.Container
	scroll *container.Scroll
}

const (
	margin     = 14
	pageWidth  = 560
	widerWidth = 900
)

// open shows a page on top of those that are open.
func (w *Window) open(p *page) {
	if len(w.pages) > 0 {
		w.front().focus = w.window.Canvas().Focused()
	}
	p.build(w)
	w.pages = append(w.pages, p)
	w.showFront()
}

func (w *Window) front() *page { return w.pages[len(w.pages)-1] }

func (w *Window) isOpen(p *page) bool  { return slices.Contains(w.pages, p) }
func (w *Window) isFront(p *page) bool { return len(w.pages) > 0 && w.front() == p }

func (w *Window) back() { w.leavePages(len(w.pages) - 1) }

// leavePages closes pages until keep are left, and reports whether each agreed.
func (w *Window) leavePages(keep int) bool {
	if len(w.pages) <= keep {
		return true
	}
	defer w.showFront()
	for len(w.pages) > keep {
		if mayLeave := w.front().mayLeave; mayLeave != nil && !mayLeave() {
			return false
		}
		w.pages = slices.Delete(w.pages, len(w.pages)-1, len(w.pages))
	}
	return true
}

func (w *Window) showFront() {
	canvas := w.window.Canvas()
	canvas.Unfocus()
	if len(w.pages) == 0 {
		w.setScreen(w.board.frame)
		return
	}
	w.setScreen(w.front().frame)
	if focus := w.front().focus; focus != nil {
		canvas.Focus(focus)
	}
}

func (p *page) build(w *Window) {
	back := w.newButton("Back", w.back).withIcon(theme.IconNameNavigateBack)
	title := newSketch(0, func(pen *pen, a area) { pen.text(p.title, a, headingFont) })
	if p.body == nil {
		p.body = column()
	}
	if p.footer == nil {
		p.footer = row()
	}
	// The margin lies inside the scroll, which would clip focus rings at its edge.
	content := container.New(margins{p}, p.body)
	p.scroll = container.NewVScroll(content)
	objects := []fyne.CanvasObject{back, title, p.scroll}
	if p.filler != nil {
		objects = append(objects, p.filler)
	}

	p.frame = container.New(arrangement(func(a area) {
		header := p.narrowed(a.cutTop(52)).inset(0, 8)
		header.cutLeft(back.MinSize().Width).place(back)
		header.cutLeft(margin)
		header.place(title)
		if height := heightAt(p.footer, p.narrowed(a).w); height > 0 {
			p.narrowed(a.cutBottom(height+2*gap)).inset(0, gap).place(p.footer)
		}
		height := heightAt(content, a.w)
		if p.filler == nil {
			a.place(p.scroll)
		} else {
			a.cutTop(min(height, a.h*0.7)).place(p.scroll)
			p.narrowed(a).place(p.filler)
		}
		p.scroll.Refresh()
	}), append(objects, p.footer)...)

	scroll := func(by float32) func() {
		return func() { p.scroll.ScrollToOffset(p.scroll.Offset.AddXY(0, by)) }
	}
	p.keys.once = withDefaults(p.keys.once, map[fyne.KeyName]func(){fyne.KeyEscape: w.back})
	p.keys.repeating = withDefaults(p.keys.repeating, map[fyne.KeyName]func(){
		fyne.KeyUp: scroll(-40), fyne.KeyDown: scroll(40), fyne.KeyPageUp: scroll(-320), fyne.KeyPageDown: scroll(320),
	})
}

func withDefaults(keys, defaults map[fyne.KeyName]func()) map[fyne.KeyName]func() {
	maps.Copy(defaults, keys)
	return defaults
}

// update redraws the page after its contents changed.
func (p *page) update() { p.frame.Refresh() }

// narrowed keeps lines short enough to read in a wide window.
func (p *page) narrowed(a area) area {
	var widest float32 = pageWidth
	if p.wide {
		widest = widerWidth
	}
	return a.centred(min(a.w-2*margin, widest), a.h)
}

type margins struct{ page *page }

const scrollMargin = 6

func (m margins) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	m.page.narrowed(areaOf(size)).inset(0, scrollMargin).place(m.page.body)
}

func (m margins) MinSize([]fyne.CanvasObject) fyne.Size {
	return m.page.body.MinSize().AddWidthHeight(0, 2*scrollMargin)
}

// reveal scrolls a control into sight when Tab reaches it.
func (w *Window) reveal(object fyne.CanvasObject) {
	if len(w.pages) == 0 {
		return
	}
	scroll := w.front().scroll
	top, inside := depthOf(object, scroll.Content)
	if !inside {
		return
	}
	bottom := top + object.Size().Height + margin - scroll.Size().Height
	scroll.ScrollToOffset(fyne.NewPos(0, max(0, min(max(scroll.Offset.Y, bottom), top-2*margin))))
}

// depthOf is how far down in parent an object lies.
func depthOf(object, parent fyne.CanvasObject) (depth float32, inside bool) {
	group, ok := parent.(*fyne.Container)
	if !ok {
		return 0, parent == object
	}
	for _, child := range group.Objects {
		if depth, inside := depthOf(object, child); inside {
			return child.Position().Y + depth, true
		}
	}
	return 0, false
}
