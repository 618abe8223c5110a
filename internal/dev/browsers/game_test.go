//go:build linux

package browsers

import "testing"

func TestAGameFromInvitationToReview(t *testing.T) {
	eachWay(t, func(_ *testing.T, creator, joiner device) {
		creator.Click("#choices summary")
		creator.See("#dice", "Big Pig")
		creator.look("front")
		code := creator.Create("ada", "12")
		creator.Click("#copy")
		creator.See("#copy", "Copied!")
		creator.look("invite")
		joiner.Open(Origin + "/" + code)
		joiner.See("#join-title", "ada wants to play")
		joiner.look("join")
		joiner.Join("bo")
		creator.See("#players", "bo")
		creator.look("board")

		PlayOut(creator.Page, joiner.Page)
		creator.See("#verdict", "You ")
		creator.Click("#check-dice")
		creator.See("#dice-verdict", "The dice were fair.")
		creator.Resize(1200, 900)
		creator.Eval("scrollTo(0, 0)")
		creator.look("review")

		creator.Click("#rematch")
		joiner.See("#prompt", "ada wants a rematch!")
		joiner.Click("#rematch")
		creator.See("#no-turns", "Nobody has rolled yet.")
	})
}

func TestAPlayerLearnsAgainstTheComputer(t *testing.T) {
	eachWay(t, func(_ *testing.T, player, _ device) {
		player.Open(Origin + "/?play=computer")
		player.See("#players", "Bolt")
		player.Until(On("#roll", isReady))
		player.Press("i")
		player.See("#advice", "Roll")
		player.look("hint")

		player.Open(Origin + "/my/games")
		player.See("#unfinished-games", "Bolt")
		player.look("my-games")

		player.Open(Origin + "/my/lessons/keep-pace")
		player.See("#lesson-title", "Lesson 2")
		player.look("lesson")
		player.Click("#try")
		player.See("#asking", "Roll or hold?")
		player.Click("#answer-roll")
		player.See("#asking", "Right!")
		player.look("question")
	})
}

// passTurnTo has the other player roll until a 1, if the turn is theirs.
func passTurnTo(player, other device) {
	for other.HasTurn() {
		other.Move(true)
	}
	player.SeeBoardOf(other.Page)
}

func TestAPlayerComesBack(t *testing.T) {
	eachWay(t, func(t *testing.T, player, other device) {
		code := player.Create("ada", "1000")
		other.Open(Origin + "/g/" + code)
		other.Join("bo")
		player.See("#players", "bo")
		// The other player moves during each absence, and the player after it.
		missAMove := func() {
			other.See("#players", "away")
			other.Move(false)
		}
		playOn := func() {
			player.SeeBoardOf(other.Page)
			player.Until(On("#offline", "e.hidden"))
			other.Until(On("#players", `!e.textContent.includes("away")`))
			passTurnTo(player, other)
			passTurnTo(other, player)
		}
		passTurnTo(other, player)

		t.Log("after the network was lost")
		player.wifi.Cut()
		player.See("#offline", "The connection is lost.")
		player.look("offline")
		missAMove()
		player.wifi.Restore()
		playOn()

		t.Log("by Back, to the page as it was left")
		player.Eval("window.kept = true")
		player.Click(".bar .brand")
		player.See("#my-games", "bo")
		missAMove()
		player.Eval("history.back()")
		playOn()
		if player.Eval("window.kept") != "true" && player.name != "firefox" { // which loads a page with a socket afresh
			t.Error("the game was loaded afresh, and not from the page cache")
		}

		t.Log("after being suspended, which cost it its connections")
		player.Suspend(func() {
			player.wifi.Cut()
			missAMove()
			player.wifi.Restore()
		})
		playOn()
	})
}

func TestTheFrontPageWorksAgainAfterBack(t *testing.T) {
	eachWay(t, func(t *testing.T, player, _ device) {
		player.Eval("window.kept = true")
		first := player.Create("ada", "100")
		player.Eval("history.back()")
		player.See("#my-games", first)
		if player.Eval("window.kept") != "true" {
			t.Error("the front page was loaded afresh, and not from the page cache")
		}
		if player.Create("ada", "50") == first {
			t.Error("another goal led to the same game")
		}
	})
}
