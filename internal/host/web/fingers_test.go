package web

import (
	"fmt"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"pig/internal/host/lobby"
)

// refusesSecondTap checks that a control which has just come to a point takes no tap there after 0.6 s, and takes a later one.
func (b *tab) refusesSecondTap(control string, at point) {
	b.t.Helper()
	b.pass(600 * time.Millisecond)
	if b.tap(control, at, 1) {
		b.t.Fatalf("%s took the second tap", control)
	}
	b.pass(500 * time.Millisecond)
	if !b.tap(control, at, 1) {
		b.t.Fatalf("%s did not take a later tap", control)
	}
}

// putUnder moves a control to a point. Where a control falls depends on the
// phone, its fonts and its scrolling, so the tests take the worst case.
func (b *tab) putUnder(selector string, at point) {
	b.t.Helper()
	b.until(fmt.Sprintf(`(e => e.checkVisibility() && e.ariaDisabled !== "true" && !!Object.assign(e.style,
		{position: "fixed", zIndex: 9, left: "%.0fpx", top: "%.0fpx", width: "80px"}))(document.querySelector(%q))`, at.x-40, at.y-20, selector))
}

func TestASecondTapOnResignDoesNotResign(t *testing.T) {
	browserTest(t)
	s := newSite(t, withGame("GAME1", 1, "1"))
	b := s.sitAt("GAME1", 0).stopClock()
	at := b.aim("#resign")
	b.click("#resign")
	b.putUnder("#resign-yes", at)
	b.refusesSecondTap("#resign-yes", at)
	b.see("#result", "You resigned.")
	b.until(`document.querySelector("#result").getBoundingClientRect().top >= 0`)
}

func TestASecondTapOnCancelJoinsNobody(t *testing.T) {
	browserTest(t)
	s := newSite(t)
	stranger, _ := s.waitingGame("Stranger")
	b := s.visit("/")
	b.create("Pink", "100")
	at := b.stopClock().aim("#cancel")
	b.click("#cancel")
	b.putUnder(joinButton(stranger), at)
	b.refusesSecondTap(joinButton(stranger), at)
}

func TestASecondTapOnJoinMakesNoMove(t *testing.T) {
	browserTest(t)
	s := newSite(t)
	for _, byLink := range []bool{false, true} {
		id, token := s.waitingGame("Pink")
		path, join := "/", joinButton(id)
		if byLink {
			path, join = "/g/"+id, "#join-game"
		}
		b := s.visit(path)
		b.typeIn("#name", "Teal")
		at := b.aim(join)
		b.stopClock().click(join)
		b.see("#players", "you")
		if s.state(id).Current == 0 {
			s.expect(200, "POST /api/games/"+id+"/hold", token, `{"move":0}`)
		}
		b.putUnder("#roll", at)
		b.refusesSecondTap("#roll", at)
	}
}

func TestARowThatMovesUnderAFingerDoesNotTakeItsTap(t *testing.T) {
	browserTest(t)
	s := newSite(t)
	wrong, _ := s.waitingGame("Wrong")
	meant, token := s.waitingGame("Meant")
	b := s.visit("/")
	b.resize(360, 1400)
	b.typeIn("#name", "Teal")
	at := b.aim(joinButton(meant))
	b.stopClock()
	s.expect(200, "POST /api/games/"+meant+"/cancel", token, "")
	eventually(t, "the row goes", func() bool {
		b.passWithReplies(100 * time.Millisecond)
		return b.eval(`document.querySelectorAll("#waiting li").length`) == "1"
	})
	b.refusesSecondTap(joinButton(wrong), at)
	eventually(t, "a later tap joins", func() bool { return s.state(wrong).Status == lobby.Playing })
}

func TestADoubleTapOnATouchScreenRollsOnce(t *testing.T) {
	browserTest(t)
	s := newSite(t, withGame("GAME1", 1, "1"))
	b := s.sitAt("GAME1", 0).stopClock()
	b.do(chromedp.EmulateViewport(360, 640, chromedp.EmulateMobile, chromedp.EmulateTouch))
	b.until(`matchMedia("(pointer: coarse)").matches`)
	b.click("#roll")
	b.see("#turn-total", "4")
	for _, counts := range []bool{false, true} {
		b.pass(200 * time.Millisecond)
		if taken := b.tap("#roll", b.aim("#roll"), 1); taken != counts {
			t.Errorf("a tap that should count: %t, and did: %t", counts, taken)
		}
	}
}

func TestQuickPlayIsNeverHeldUp(t *testing.T) {
	browserTest(t)
	s := newSite(t, withGame("GAME1", 1, "1"))
	b := s.sitAt("GAME1", 0).stopClock()
	for _, total := range []string{"4", "10", "14"} {
		b.tap("#roll", b.aim("#roll"), 1)
		b.see("#hold", "bank "+total)
	}
	b.tap("#hold", b.aim("#hold"), 1)
	b.see("#last-turn", "banked 14")
}

func TestHoldWaitsForTheTurnsFirstRoll(t *testing.T) {
	browserTest(t)
	b := newSite(t, withGame("GAME1", 0, "1 1")).sitAt("GAME1", 0)
	b.see(`#roll[aria-disabled="false"]`, "")
	b.press("hr")
	b.see(`#hold[aria-disabled="false"]`, "bank 6")
}
