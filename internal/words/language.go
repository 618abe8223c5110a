package words

import (
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"golang.org/x/text/language"
)

// Language is one that Pig speaks. Its file is read at its first word.
type Language struct {
	tag  language.Tag
	book func() *book

	marshalling sync.Once
	json        []byte
}

var (
	// English is the language of the commands, the logs and whatever is stored, and stands in for a missing translation.
	English = newLanguage("en")
	// Pseudo is English lengthened and in brackets, to show text that is clipped or does not come from the catalogue.
	// Only its tag, en-XA, chooses it.
	Pseudo = &Language{tag: language.MustParse("en-XA"), book: sync.OnceValue(pseudoBook)}
)

func newLanguage(tag string) *Language {
	return &Language{tag: language.Make(tag), book: sync.OnceValue(func() *book { return readBook(tag) })}
}

// Languages are those with a file in the catalogue, English first.
var Languages = sync.OnceValue(func() []*Language {
	all := []*Language{English}
	paths, _ := fs.Glob(files, "catalogue/*.toml") // the pattern is well formed
	for _, file := range paths {
		if tag := strings.TrimSuffix(path.Base(file), ".toml"); tag != English.Tag() {
			all = append(all, newLanguage(tag))
		}
	}
	return all
})

// Match is the best language for someone who has these wishes, in order. Each is
// a tag, a locale such as de_AT.UTF-8, or an Accept-Language header; empty ones are passed over.
func Match(wishes ...string) *Language {
	for _, wish := range wishes {
		if wish == Pseudo.Tag() {
			return Pseudo
		}
		if locale, _, hasEncoding := strings.Cut(wish, "."); hasEncoding && !strings.Contains(wish, ";") {
			wish = locale
		}
		tags, _, _ := language.ParseAcceptLanguage(wish) // what cannot be read is no wish
		for _, tag := range tags {
			if found := closest(tag); found != nil {
				return found
			}
		}
	}
	return English
}

// closest prefers a region's own file, such as pt-BR, to the language's.
func closest(tag language.Tag) *Language {
	base, confidence := tag.Base()
	for _, wanted := range []string{tag.String(), base.String()} {
		if at := slices.IndexFunc(Languages(), func(l *Language) bool { return l.Tag() == wanted }); at >= 0 && confidence == language.Exact {
			return Languages()[at]
		}
	}
	return nil
}

// Tag is the language's name for programs, such as "de".
func (l *Language) Tag() string { return l.tag.String() }

// Name is what the language calls itself.
func (l *Language) Name() string { return l.Say("language.name") }

var current atomic.Pointer[Language]

// Use sets the window's language, which Say and Message.String speak.
func Use(l *Language) { current.Store(l) }

// Current is what Use set, and at first English.
func Current() *Language {
	if l := current.Load(); l != nil {
		return l
	}
	return English
}
