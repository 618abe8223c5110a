package view

import (
	"pig/controller"
	"pig/internal/words"
	"pig/model"
	"pig/view/internal/kit"
)

// playFrom puts a situation on the board, against a strategy or else perfect play. It asks before it breaks a game off.
func playFrom(shell *kit.Shell, control *controller.Controller, situation model.Situation, strategy string) {
	play := func() {
		if err := control.Play.PlayFrom(situation, strategy); err != nil {
			shell.Inform(words.Say("map.play_from_here"), explain(err))
		}
	}
	if !control.Play.Underway() {
		play()
		return
	}
	shell.Ask(words.Say("map.leave_title"), words.Say("map.leave_text"),
		kit.Reply(words.Say("map.play_from_here"), play), kit.Reply(words.Say("window.button.cancel"), nil))
}
