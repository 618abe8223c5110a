package view

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/lang"

	"pig/controller"
	"pig/internal/desktop/settings"
	"pig/internal/words"
	"pig/view/internal/board"
	"pig/view/internal/kit"
)

// speak chooses a language as Settings would, which offers no Pseudo.
func (d *desk) speak(language *words.Language) {
	d.t.Cleanup(func() { words.Use(words.English) })
	d.control.Preferences.Change(func(s *settings.Settings) { s.Language = language.Tag() })
	d.Clock.Advance(0)
}

func TestSettingsChangeTheLanguageAtOnceAndKeepTheGameAndWhatIsTyped(t *testing.T) {
	d := sitDown(t, "hold-at-20", 100, "55")
	d.services.System.Language = words.Pseudo.Tag()
	d.speak(words.English)
	d.pick("Settings")
	all[*kit.Choice](d)[2].Choose(int(controller.OtherServer))
	d.fields()[0].SetText("half an")

	all[*kit.Stepper](d)[0].Step(-1)
	d.expect(words.Pseudo.Say("window.settings.title"), words.Pseudo.Say("language.automatic"), "half an")
	if got := lang.L("Cancel"); got != words.Pseudo.Say("window.button.cancel") || d.Stored.Language != "" {
		t.Errorf("Fyne says %q, and %q is stored", got, d.Stored.Language)
	}
	d.press(fyne.KeyRight) // the focus has stayed
	d.expect("Settings", "English", "half an")
	d.fields()[0].SetText("class")
	d.press(fyne.KeyEscape)
	d.expect("Hold: bank 10")
	d.press(fyne.KeyH)
	d.expect("You rolled 5 5 and banked 10")
	if d.Stored.Language != "en" {
		t.Errorf("stored %q", d.Stored.Language)
	}
}

func TestTheRemarkOnAGameChangesLanguageAndStoredNamesDoNot(t *testing.T) {
	d := sitDown(t, "hold-at-20", 30, "66666")
	d.press(fyne.KeyH)
	d.wait()
	d.speak(words.Pseudo)
	level := words.New("window.level.with_character", words.With{"name": words.New("character.medium.name"), "level": words.New("level.medium")})
	d.expect(words.Say("window.remark.first_win", words.With{"level": level}), words.Say("window.card.wins", words.With{"count": 1}))
	setup := settings.Setup{}.WithStrategies("", "")
	if players := setup.Players([6]string{1: "Computer"}); players[0].Name != "Player 1" || players[1].Name != "Computer (friend)" {
		t.Errorf("would store %v", players)
	}
}

func TestTheKeysOnTheButtonsWorkInEveryLanguageAndSoDoRAndH(t *testing.T) {
	for _, language := range append([]*words.Language{words.Pseudo}, words.Languages()...) {
		d := sitDown(t, "hold-at-20", 100, "")
		d.speak(language)
		roll, hold := board.Key("keys.roll"), board.Key("keys.hold")
		d.continueAt(usual, "1", "", "")
		d.expect(string(roll)+" "+words.Say("common.roll"), string(hold)+" "+words.Say("common.hold"))
		d.press(roll, fyne.KeyR, hold)
		d.wait()
		d.press(roll, fyne.KeyH)
		d.expectMoves("146H4H")
		d.press(board.Key("keys.coach"))
		if !d.control.Preferences.Current().Coach {
			t.Errorf("%s: the coach's key did nothing", language.Tag())
		}
	}
}
