package words

import (
	"embed"
	"encoding/json"
	"fmt"
	"strings"
	"sync"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"
	"golang.org/x/text/language"
)

//go:embed catalogue/*.toml
var files embed.FS

// book is one language's messages. Each table of its file is parsed when it is
// first wanted, as parsing them all takes longer than most commands do.
type book struct {
	tag       language.Tag
	bundle    *i18n.Bundle
	localizer *i18n.Localizer

	mu       sync.Mutex
	unparsed map[string]string // by the table's name
	messages map[string]*i18n.Message
}

func newBook(tag language.Tag) *book {
	bundle := i18n.NewBundle(tag)
	return &book{tag: tag, bundle: bundle, localizer: i18n.NewLocalizer(bundle), unparsed: map[string]string{}, messages: map[string]*i18n.Message{}}
}

func readBook(tag string) *book {
	b := newBook(language.Make(tag))
	text, _ := files.ReadFile("catalogue/" + tag + ".toml") // embedded, so it cannot fail
	for _, table := range strings.Split(string(text), "\n[")[1:] {
		name, _, _ := strings.Cut(table, "]")
		b.unparsed[name] = "[" + table
	}
	return b
}

// parse is called with b.mu held.
func (b *book) parse(table string) {
	text, found := b.unparsed[table]
	if !found {
		return
	}
	delete(b.unparsed, table)
	file, err := i18n.ParseMessageFileBytes([]byte(text), b.tag.String()+".toml", map[string]i18n.UnmarshalFunc{"toml": toml.Unmarshal})
	if err != nil {
		panic(fmt.Sprintf("%v, [%s]: %v", b.tag, table, err)) // it is built in, so the tests meet this first
	}
	b.add(file.Messages...)
}

func (b *book) add(messages ...*i18n.Message) {
	b.bundle.MustAddMessages(b.tag, messages...)
	for _, message := range messages {
		b.messages[message.ID] = message
	}
}

// all are only to be read.
func (b *book) all() map[string]*i18n.Message {
	b.mu.Lock()
	defer b.mu.Unlock()
	for table := range b.unparsed {
		b.parse(table)
	}
	return b.messages
}

var strictly = &template.TextParser{Option: "missingkey=error"}

// fill puts values into a message. The text is empty if the book lacks the message, or one of its values is missing.
func (b *book) fill(id string, values map[string]any) (string, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.parse(id[:max(0, strings.LastIndexByte(id, '.'))])
	config := i18n.LocalizeConfig{MessageID: id, TemplateData: values, TemplateParser: strictly}
	if message := b.messages[id]; message != nil && isPlural(message) {
		config.PluralCount = values["count"]
	}
	return b.localizer.Localize(&config)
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
	for id, message := range English.book().all() {
		if translated := l.book().all()[id]; translated != nil {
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
