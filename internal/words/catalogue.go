package words

import (
	"embed"
	"encoding/json"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"
)

//go:embed catalogue/*.toml
var files embed.FS

// book is one language's messages.
type book struct {
	localizer *i18n.Localizer
	messages  map[string]*i18n.Message
}

func readBook(tag string) book {
	path := "catalogue/" + tag + ".toml"
	text, _ := files.ReadFile(path) // embedded, so it cannot fail
	file, err := i18n.ParseMessageFileBytes(text, path, map[string]i18n.UnmarshalFunc{"toml": toml.Unmarshal})
	if err != nil {
		panic(path + ": " + err.Error()) // it is built in, so every test meets this first
	}
	return newBook(language.Make(tag), file.Messages)
}

func newBook(tag language.Tag, messages []*i18n.Message) book {
	bundle := i18n.NewBundle(tag)
	bundle.MustAddMessages(tag, messages...)
	b := book{localizer: i18n.NewLocalizer(bundle), messages: make(map[string]*i18n.Message, len(messages))}
	for _, message := range messages {
		b.messages[message.ID] = message
	}
	return b
}

// formsOf is a message's plural forms by name.
func formsOf(m *i18n.Message) map[string]string {
	forms := map[string]string{}
	for name, text := range map[string]string{"zero": m.Zero, "one": m.One, "two": m.Two, "few": m.Few, "many": m.Many, "other": m.Other} {
		if text != "" {
			forms[name] = text
		}
	}
	return forms
}

func isPlural(m *i18n.Message) bool { return m.Zero+m.One+m.Two+m.Few+m.Many != "" }

// JSON is the catalogue for the page: {"language":"en","messages":{ID:MESSAGE}}.
// A message is its text, or its plural forms as {"one":...,"other":...}.
func (l *Language) JSON() []byte {
	l.marshalling.Do(func() { l.json = l.marshal() })
	return l.json
}

func (l *Language) marshal() []byte {
	messages := map[string]any{}
	for id, message := range English.book().messages {
		if translated := l.book().messages[id]; translated != nil {
			message = translated
		}
		messages[id] = message.Other
		if isPlural(message) {
			messages[id] = formsOf(message)
		}
	}
	text, _ := json.Marshal(map[string]any{"language": l.Tag(), "messages": messages}) // text always encodes
	return text
}
