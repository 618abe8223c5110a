package words

import (
	"embed"
	"encoding/json"
	"io/fs"
	"sync"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"
)

//go:embed catalogue/*.toml
var files embed.FS

type book struct {
	english  *i18n.Localizer
	messages []*i18n.Message
	plural   map[string]bool
}

// catalogue is read at the first word, so the commands never pay for it.
var catalogue = sync.OnceValue(func() book {
	bundle := i18n.NewBundle(language.English)
	bundle.RegisterUnmarshalFunc("toml", toml.Unmarshal)
	b := book{english: i18n.NewLocalizer(bundle), plural: map[string]bool{}}
	paths, _ := fs.Glob(files, "catalogue/*.toml") // the pattern is well formed
	for _, path := range paths {
		file, err := bundle.LoadMessageFileFS(files, path)
		if err != nil {
			panic(path + ": " + err.Error()) // it is built in, so every test meets this first
		}
		b.messages = append(b.messages, file.Messages...)
	}
	for _, message := range b.messages {
		b.plural[message.ID] = message.One != ""
	}
	return b
})

// JSON is the catalogue for the page: {"language":"en","messages":{ID:MESSAGE}}.
// A message is its text, or its plural forms as {"one":...,"other":...}.
var JSON = sync.OnceValue(func() []byte {
	messages := map[string]any{}
	for _, message := range catalogue().messages {
		messages[message.ID] = message.Other
		if catalogue().plural[message.ID] {
			messages[message.ID] = map[string]string{"one": message.One, "other": message.Other}
		}
	}
	text, _ := json.Marshal(map[string]any{"language": "en", "messages": messages}) // text always encodes
	return text
})
