package view

import (
	"encoding/json"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/lang"

	"pig/internal/words"
	"pig/view/internal/kit"
)

// language is the one chosen in Settings, or else the system's.
func (w *Window) language() *words.Language {
	return words.Match(w.control.Preferences.Current().Language, w.services.System.Language)
}

// applyLanguage makes the menu and the board anew, with the game as it stands. The page that chose the language sees to itself.
func (w *Window) applyLanguage() {
	if wanted := w.language(); wanted != words.Current() {
		words.Use(wanted)
		w.build()
	}
}

// languageStepper offers the system's language, and then each by its own name.
func languageStepper(now string, choose func(tag string)) *kit.Stepper {
	tags, names := []string{""}, []string{words.Say("language.automatic")}
	for _, language := range words.Languages() {
		tags, names = append(tags, language.Tag()), append(names, language.Name())
	}
	stepper := kit.NewStepper(func(chosen int) { choose(tags[chosen]) })
	stepper.Set(names, max(0, slices.Index(tags, now)))
	return stepper
}

// fynesWords are the messages for what Fyne says by itself, by Fyne's names for them.
var fynesWords = map[string]string{
	"OK": "window.button.ok", "Cancel": "window.button.cancel", "Yes": "window.button.yes", "No": "window.button.no",
	"Quit": "window.menu.quit", "Error": "window.files.error",

	"Undo": "window.edit.undo", "Redo": "window.edit.redo", "Cut": "window.edit.cut", "Copy": "window.button.copy",
	"Paste": "window.edit.paste", "Select all": "window.edit.select_all",

	"Open": "window.open.open", "Save": "window.files.save", "Enter filename": "window.files.file_name",
	"New Folder": "window.files.new_folder", "Create Folder": "window.files.create_folder", "file.name": "window.files.name",
	"file.parent": "window.files.parent", "Show Hidden Files": "window.files.show_hidden",
}

// teachFyne has Fyne speak the window's language. It always speaks the system's, so Pig's words are filed under that.
func teachFyne() {
	texts := map[string]string{}
	for name, id := range fynesWords {
		texts[name] = words.Say(id)
	}
	file, _ := json.Marshal(texts) // text always encodes
	for _, locale := range []fyne.Locale{"en", lang.SystemLocale()} {
		_ = lang.AddTranslationsForLocale(file, locale) // for a locale that it refuses, Fyne falls back on English
	}
}
