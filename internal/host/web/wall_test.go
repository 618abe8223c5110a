package web

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"pig/internal/host/room"
)

func TestTheDieThrowsByItselfUntilItIsPausedOrSwitchedOff(t *testing.T) {
	browserTest(t)
	c := newSite(t).classroom()
	ada := c.phone("Ada")
	c.post(200, "shared", c.teacher, `{"rounds":20}`)
	c.post(400, "shared/pace", c.teacher, `{"seconds":1}`)
	c.wall.choose("#pace", "20")
	c.wall.see("#next", "every 20 seconds")
	ada.until(`document.querySelector("#seconds").textContent > 10`)
	c.project("wall-pace")
	c.post(200, "shared/pace", c.teacher, `{"seconds":3}`)
	eventually(t, "it throws twice", func() bool { return c.shared().Rolls >= 2 })
	c.back("Pause")
	ada.see("#news", "The game is paused.")
	ada.see("#hold", "Paused")
	if shared := c.shared(); shared.ThrowIn != nil {
		t.Errorf("it counts down in a pause: %+v", shared)
	}
	c.next("Carry on")
	eventually(t, "it counts down again", func() bool { return c.shared().ThrowIn != nil })
	c.post(200, "shared/wait", c.teacher, "")
	c.wall.until(`document.querySelector("#pace").value === "0"`)
	if shared := c.shared(); shared.ThrowIn != nil || shared.Pace != 0 {
		t.Errorf("got %+v", shared)
	}
}

func TestNoTypedNumberIsDroppedInSilenceAndHoldsCanBeReopened(t *testing.T) {
	browserTest(t)
	c := newSite(t).classroom("Bo")
	ada := c.phone("Ada")
	c.post(200, "shared", c.teacher, `{"rounds":1,"dice":"big-pig","real_dice":true}`)
	c.post(409, "shared/pace", c.teacher, `{"seconds":5}`)
	c.wall.see("#next", "type both")
	c.wall.press("7")
	c.wall.see("#typing-note", "A die has no 7.")
	c.wall.press("235")
	c.wall.see("#typing-note", "The throw of 2 and 3 had not been sent.")
	c.project("wall-typing-note")
	c.wall.press(kb.Backspace)
	const four = "#sides button:nth-child(4)"
	c.wall.stopClock().click(four)
	c.wall.tap(four, c.wall.aim(four), 2)
	c.next("Use this throw: 4 and 4")
	c.wall.see("#total", "16")
	c.wall.press("6")
	c.wall.see("#typing-note", "The 6 was not used: pupils can still hold.")

	late := c.phone("Cy")
	late.see("#news", "This is the last round")
	late.see("#hold", "You are watching")
	for _, reopen := range []func(){
		func() { c.wall.click("#reopen") },
		func() { c.wall.press(strings.Repeat(kb.PageUp, 8)); c.next("Let pupils hold again") },
	} {
		c.post(200, "shared/countdown", c.teacher, `{"roll":1,"seconds":1}`)
		ada.see("#news", "too late")
		c.wall.see("#reopen", "")
		reopen()
		ada.see("#hold", "bank 16")
	}
	ada.click("#hold")
	ada.see("#news", "You banked 16.")
	ada.lacks("#news", "next round")
}

func TestAbsentPupilsSitOutUnlessTheTeacherSaysOtherwise(t *testing.T) {
	browserTest(t)
	c := newSite(t).classroom("Bo")
	c.phone("Ada")
	c.wait(room.RequestGrace)
	c.next("Choose what to do next")
	c.wall.click("#choose-pairs")
	c.wall.see("#without-label", "(Bo)")
	c.next("Make the pairs")
	c.wall.see("#board li", "Bolt")
	c.wall.count("#board li", 1)
}

func TestTheLeagueTableKeepsItsPlacesWhileARuleIsWorkedOut(t *testing.T) {
	browserTest(t)
	c := newSite(t).classroom("Ada", "Bo", "Cy")
	c.post(200, "league", c.teacher, "{}")
	for i, token := range c.pupils {
		c.post(200, "league/hand-in", token, fmt.Sprintf(`{"rule":"turn >= %d"}`, 20-5*i))
	}
	const order = `[...document.querySelectorAll("#board tbody tr")].map(row => row.cells[0].textContent + row.cells[1].textContent).join()`
	c.wall.until(order + ` === "1Ada,2Bo,3Cy"`)
	c.wall.eval(`(window.orders = new Set([` + order + `]), new MutationObserver(() => orders.add(` + order + `)).observe(document.querySelector("#board"), {childList: true}))`)
	c.post(200, "league/hand-in", c.pupils[0], `{"rule":"turn >= 12 and rolls >= 2"}`)
	c.wall.until(order + ` === "1Bo,2Ada,3Cy"`)
	if got := c.wall.eval("[...orders].join(' ')"); got != "1Ada,2Bo,3Cy 1Bo,2Ada,3Cy" {
		t.Errorf("the wall showed %s", got)
	}
}

func TestOneOutlierDoesNotSqueezeTheClassTogether(t *testing.T) {
	browserTest(t)
	b := newSite(t).classroom().wall
	b.eval(`void import(document.querySelector("script").src.replace("teacher", "plots")).then(({luckPlot}) => {
		const pupils = Array.from({length: 27}, (_, i) => ({accuracy: i ? 0.85 + i / 200 : 0.2, luck: i === 1 ? 3 : i / 50 - 0.25, wins: 1, games: 1}));
		const {chart, dots} = luckPlot({width: 900, height: 500}, pupils, "");
		const spread = axis => Math.max(...dots.slice(2).map(dot => dot[axis])) - Math.min(...dots.slice(2).map(dot => dot[axis]));
		window.found = [spread("x") > 500, spread("y") > 300, dots[0].x >= chart.area.left, dots[1].y >= chart.area.top, chart.svg.textContent.includes("85% or less")];
	})`)
	b.until(`String(window.found) === "true,true,true,true,true"`)
}

func TestAPhoneInAClassAsksToStayAwake(t *testing.T) {
	browserTest(t)
	c := newSite(t).classroom()
	ada := c.phone("Ada")
	ada.eval(`(navigator.wakeLock = {request: async kind => window.locked = kind}, document.dispatchEvent(new Event("visibilitychange")))`)
	ada.until(`window.locked === "screen"`)
}
