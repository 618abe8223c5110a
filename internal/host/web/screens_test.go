package web

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

// inspect checks a screen at the size of a phone and of a projector. With
// PIG_SCREENSHOTS set to a folder, it also saves pictures there, light and dark.
func (b *tab) inspect(screen string) {
	b.t.Helper()
	for _, size := range [][2]int64{{1920, 1080}, {360, 640}} {
		b.do(chromedp.EmulateViewport(size[0], size[1]))
		if b.eval("document.documentElement.scrollWidth > document.documentElement.clientWidth") == "true" {
			b.t.Errorf("%s scrolls sideways at %v", screen, size)
		}
		if b.eval(`document.querySelector("#hold")?.getBoundingClientRect().bottom + scrollY > innerHeight`) == "true" {
			b.t.Errorf("%s has its buttons out of sight at %v", screen, size)
		}
		if folder := os.Getenv("PIG_SCREENSHOTS"); folder != "" {
			for _, theme := range []string{"dark", "light"} {
				b.photograph(filepath.Join(folder, fmt.Sprintf("%s-%d-%s.png", screen, size[0], theme)), theme)
			}
		}
	}
}

func (b *tab) photograph(path, theme string) {
	must(chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{
		{Name: "prefers-color-scheme", Value: theme}, {Name: "prefers-reduced-motion", Value: "reduce"},
	}}))
	if err := os.WriteFile(path, must(chromedp.Run(b.ctx, chromedp.FullScreenshot(100))), 0o600); err != nil {
		b.t.Fatal(err)
	}
}

func TestEveryScreenFitsAPhoneAndAProjector(t *testing.T) {
	s := newSite(t, withGame("K7M3P", 0, "3625H 441 5536H 62465H 21 3456H"), withGame("W4CXD", 0, ""),
		func(s *site) { s.page = "http://192.168.1.20:8080" })
	b := s.visit("/")
	b.see("#waiting-note", "Nobody")
	b.inspect("first-visit")
	b.create("Pink", "100")
	b.until(`document.querySelector("#invite-qr").naturalWidth > 0`)
	b.inspect("invite")

	s.expect(201, "POST /api/games", "", `{"name":"Table 3"}`)
	long := s.expect(201, "POST /api/games", "", `{"name":"WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW","goal":1000}`).get("id")
	b.open("/")
	b.see("#waiting", "Table 3")
	b.inspect("lobby")
	b.open("/g/" + long)
	b.see("#join", "wants to play")
	b.inspect("join")
	b.typeIn("#name", "اللاعب الثاني على الطاولة الثالثة")
	b.click("#join-game")
	b.see("#players", "you")
	b.inspect("start")
	s.expect(200, "DELETE /api/games/"+long, hostKey, "")
	b.see("#gone", "The host removed this game.")
	b.inspect("gone")

	b = s.sitAt("K7M3P", 0)
	roll := func() {
		s.expect(200, "POST /api/games/K7M3P/roll", "pink", fmt.Sprintf(`{"move":%d}`, s.state("K7M3P").Moves))
	}
	roll()
	roll()
	roll()
	b.see("#hold", "Hold: bank")
	b.inspect("mid-turn")
	for s.state("K7M3P").Current == 0 {
		roll()
	}
	b.see("#last-turn", "and lost")
	b.inspect("lost-turn")
	s.wait(time.Minute)
	b.see("#claim", "Claim")
	b.click("#resign")
	b.inspect("away")
	s.playOut("K7M3P", [2]int{17, 9})
	b.see("#accounts", "Luck")
	b.inspect("end")

	b.open("/g/W4CXD")
	b.see("#prompt", "You are watching")
	s.playOut("W4CXD", [2]int{20, 20})
	b.see("#accounts", "Luck")
	b.inspect("end-watching")
}
