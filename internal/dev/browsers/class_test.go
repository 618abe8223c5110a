//go:build linux

package browsers

import "testing"

// next presses the wall's button once it says label, and has for long enough that the press is no double one.
func (d device) next(label string) {
	d.t.Helper()
	d.See(`#next:not([aria-busy="true"])`, label)
	d.Until("Date.now() > " + d.Eval("Date.now() + 700"))
	d.Click("#next")
}

// throw types in a real die.
func (d device) throw(face string) {
	d.t.Helper()
	d.See("#typing", "")
	d.Press(face)
	d.next("Use this throw: " + face)
}

func TestAClassPlaysOneDieAndALeague(t *testing.T) {
	eachWay(t, func(_ *testing.T, wall, phone device) {
		wall.Resize(1024, 768)
		wall.Open(Origin + "/class/new")
		wall.See("#joined", "Nobody")
		phone.Open(Origin + "/" + wall.Text("#class-code"))
		phone.Type("#name", "ada")
		phone.Click("#join-class")
		wall.See("#names", "ada")
		wall.look("wall-welcome")

		wall.next("Choose what to do next")
		wall.Click("#real-dice")
		wall.look("wall-chooser")
		wall.next("Start one die")
		wall.next("Yes")
		phone.See("#news", "Stand up!")
		wall.throw("5")
		phone.See("#hold", "Hold: bank 5")
		phone.Suspend(func() {
			phone.wifi.Cut()
			wall.next("Count down")
			wall.throw("6")
			wall.See("#total", "11")
			phone.wifi.Restore()
		})
		phone.See("#hold", "Hold: bank 11")
		wall.look("wall-die")
		phone.look("phone-hold")
		phone.Click("#hold")
		phone.See("#news", "You banked 11")
		wall.See("#leaders", "ada11")

		for _, round := range []string{"Round 2", "Round 3", "Round 4", "Game over"} {
			wall.throw("1")
			phone.See("#round", round)
			wall.Until(On("#next", `e.getAttribute("aria-busy") !== "true"`))
		}
		wall.next("Show all the scores")
		wall.next("best to hold")
		wall.See("#note", "best to hold at 20")
		wall.look("wall-curve")
		wall.next("won today")
		wall.next("dice were fair")
		wall.next("Choose what to do next")

		wall.Click("#choices label:nth-child(3)")
		wall.next("Start the league")
		phone.See("#chances", "%")
		phone.look("phone-league")
		phone.Click("#hand-in")
		wall.See("#board", "ada")
		wall.look("wall-league")
	})
}
