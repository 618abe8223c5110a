package web

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"pig/internal/host/class"
	"pig/internal/host/lobby"
)

var firstNames = strings.Fields(`Amara Ben Chloe Dev Elif Finn Grace Hugo Ines Jonas Kira Luca Maya Noah Olga Pedro Quinn Rosa Sam Tariq
	Uma Viktor Wen Ximena Yusuf Zoe Aiko Bruno Carmen Dara Emil Freya Gus Hana Ivan Jade Kofi Lena`)

// likeNames are long, and many differ only late.
var likeNames = strings.Split(`Christopher B,Christopher W,Christopher Wood,Christina B,Alexander Petrov,Alexandra Petrov,Alexandra Petrova,Maximilian,Maximiliane,`+
	`Maximiliane Wolkenstein-Rodenegg,Muhammad Abdullah,Muhammad Abdulrahman,Mohammed Abdullah,Isabella Martinez,Isabelle Martinez,Isabella Martins,`+
	`Anna-Katharina,Anna-Katherine,Sebastian Johansson,Sebastian Johnson,Oluwaseun Adeyemi,Oluwatobi Adeyemi,Guadalupe Hernández,Guadalupe Fernández,`+
	`Jean-Baptiste L,Jean-Baptiste M,Sam,Samantha,Evangeline Smith,Evangelina Smith,Konstantinos P,Konstantina P,Elizabeth Nguyen,Elisabeth Nguyen,`+
	`Benjamin Williams,Benjamin Williamson,Charlotte O'Brien,Charlotte O'Connor`, ",")

// classroom is a class with its teacher's page on a projector. Its apiClass's pupils are scripted.
type classroom struct {
	*apiClass
	wall *tab
	// wordy is the same wall in a language with longer words, opened on the host's own computer.
	wordy *tab
}

func (s *site) classroom(scripted ...string) *classroom {
	s.t.Helper()
	return s.classroomOn(s.visit("/class/new"), scripted...)
}

func (s *site) classroomOn(wall *tab, scripted ...string) *classroom {
	s.t.Helper()
	wall.resize(1024, 768)
	wall.see("#joined", "Nobody")
	id := wall.text("#class-code")
	c := &classroom{apiClass: &apiClass{site: s, id: id, teacher: wall.tokenOf("teacher", id)}, wall: wall}
	c.script(scripted...)
	return c
}

func (b *tab) tokenOf(role, id string) string {
	return b.eval(fmt.Sprintf(`JSON.parse(localStorage["pig.%s.%s"]).token`, role, id))
}

func (c *classroom) script(names ...string) {
	for _, name := range names {
		c.pupils = append(c.pupils, c.post(200, "join", "", fmt.Sprintf(`{"name":%q}`, name)).get("token"))
	}
}

// phone joins by the address on the wall.
func (c *classroom) phone(name string) *tab {
	c.t.Helper()
	b := c.visit("/" + c.id)
	b.typeIn("#name", name)
	b.click("#join-class")
	b.see("#me", name)
	return b
}

// clicker presses a key once its button says label, and the teacher has had time to read that.
func (c *classroom) clicker(way, key, label string) {
	c.t.Helper()
	c.wall.see(way+`:not([aria-busy="true"])`, label)
	c.wall.eval("clock.skip(700)")
	c.wall.press(key)
}

func (c *classroom) next(label string) {
	c.t.Helper()
	c.clicker("#next", kb.PageDown, label)
}

func (c *classroom) back(label string) {
	c.t.Helper()
	c.clicker("#back", kb.PageUp, label)
}

func (c *classroom) shared() *class.SharedView { return c.view(c.teacher).Shared }

// throw has real dice show faces, at once.
func (c *classroom) throw(faces string) {
	c.t.Helper()
	c.post(200, "shared/roll", c.teacher, fmt.Sprintf(`{"roll":%d,"faces":[%s]}`, c.shared().Rolls, faces))
}

// holdByHabit has each scripted pupil hold at about a total of their own.
func (c *classroom) holdByHabit(whim *rand.Rand) {
	for i, token := range c.pupils {
		if view := c.view(token); view.You.MayHold && view.Shared.TurnTotal >= 6+i*7%26+whim.IntN(5) {
			c.post(200, "shared/hold", token, fmt.Sprintf(`{"roll":%d}`, view.Shared.Rolls))
		}
	}
}

// playGames plays the first games of the round to their end, for both seats.
// A seat that has had a choice passes until the other has had one, so that every pupil gets an accuracy.
func (c *classroom) playGames(count int, tokens ...string) {
	c.t.Helper()
	seats := map[string]map[int]string{}
	for _, token := range append(tokens, c.pupils...) {
		if match := c.view(token).You.Match; match != nil {
			if seats[match.Game] == nil {
				seats[match.Game] = map[int]string{}
			}
			seats[match.Game][int(match.Seat)] = token
		}
	}
	for i, game := range c.view(c.teacher).Pairs.Games[:count] {
		var hadAChoice [2]bool
		for state := c.state(game.ID); state.Status != lobby.Over; state = c.state(game.ID) {
			seat, move := state.Current, "roll"
			hadAChoice[seat] = hadAChoice[seat] || state.TurnTotal > 0
			if state.HoldWins || hadAChoice[seat] && !hadAChoice[1-seat] || state.TurnTotal >= 4+(i*5+int(seat)*7)%17 {
				move = "hold"
			}
			c.expect(200, "POST /api/games/"+game.ID+"/"+move, seats[game.ID][int(seat)], fmt.Sprintf(`{"move":%d}`, state.Moves))
		}
	}
}

// misfits lists what is off the wall or lies over the buttons at its foot, a name that is cut or reads like another, and names that overlap on a chart.
const misfits = `(() => {
	const page = document.documentElement, floor = document.querySelector("#steps").getBoundingClientRect().top, found = [];
	if (page.scrollHeight > innerHeight || page.scrollWidth > innerWidth) found.push("the page scrolls");
	for (const e of document.querySelectorAll("main :is(li, tr, img, svg, p, label)"))
		if (e.checkVisibility() && e.getBoundingClientRect().bottom > floor) found.push(e.textContent || e.id);
	const whose = new Map();
	for (const e of [...document.querySelectorAll("main .name")].filter(e => e.checkVisibility())) {
		const shown = (e.querySelector(".short") ?? e).textContent;
		const text = document.createRange();
		text.selectNodeContents(e.querySelector(".short") ?? e);
		const isCut = e.scrollWidth > e.clientWidth || text.getBoundingClientRect().width > e.getBoundingClientRect().width + 0.01;
		if (isCut || e.dataset.name.length < 6 && shown !== e.dataset.name) found.push(shown + " is cut");
		if ((whose.get(shown) ?? e.dataset.name) !== e.dataset.name) found.push(shown + " is two pupils");
		whose.set(shown, e.dataset.name);
	}
	const names = [...document.querySelectorAll("#board:not([hidden]) .label")].map(e => [e.textContent, e.getBBox()]);
	names.forEach(([name, a], i) => names.slice(0, i).forEach(([, b]) => {
		if (a.x < b.x + b.width && b.x < a.x + a.width && Math.abs(a.y - b.y) < 18) found.push(name);
	}));
	return found;
})()`

// project checks that a slide fits a small projector and a large one, also in longer words, and never shows the token.
func (c *classroom) project(slide string) {
	c.t.Helper()
	c.wall.checkAccess(slide)
	c.wall.fitProjector(slide, 1920, 1080)
	c.wall.fitProjector(slide, 1024, 768)
	c.wall.eval(`dispatchEvent(new Event("resize"))`)
	c.wall.photograph(slide+"-1024", chromedp.FullScreenshot(100), "dark", "light")
	if strings.Contains(c.wall.eval("location.href + document.documentElement.outerHTML"), c.teacher) {
		c.t.Errorf("%s shows the teacher's token", slide)
	}

	if c.wordy == nil {
		c.wordy = c.visit(blankPage)
	}
	c.wordy.do(chromedp.Navigate(c.url(blankPage)))
	c.wordy.eval("Object.assign(localStorage, " + c.wall.eval("JSON.stringify(localStorage)") + ")")
	c.wordy.do(chromedp.Navigate(c.url("/class/" + c.id + "?language=" + tourLanguage().Tag())))
	c.wordy.see("#"+c.wall.eval("document.body.dataset.section"), "")
	c.wordy.fitProjector(slide+" in longer words", 1024, 768)
	c.wordy.checkTranslated(slide)
	c.wordy.photograph(slide+"-wordy", chromedp.FullScreenshot(100), "light")
}

func (b *tab) fitProjector(slide string, width, height int64) {
	b.t.Helper()
	b.resize(width, height)
	b.inEachFont(func(font string) {
		b.eval(`dispatchEvent(new Event("resize"))`) // names are fitted anew for the font
		if found := b.eval(misfits); found != "" {
			b.t.Errorf("%s in %s does not fit %d by %d: %s", slide, font, width, height, found)
		}
	})
}

func (b *tab) count(selector string, want int) {
	b.t.Helper()
	b.until(fmt.Sprintf("document.querySelectorAll(%q).length === %d", selector, want))
}
