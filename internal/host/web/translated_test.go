package web

import (
	_ "embed"
	"os"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/chromedp/chromedp"

	"pig/internal/words"
)

//go:embed testdata/untranslated.js
var findUntranslated string

// typedWords are those that the tours type beside firstNames and likeNames, a folder's name, and the browser's own word in a list.
var typedWords = strings.Fields(`Pink Teal Table Grandma Josephine Ann Ada Bo Di classes and`)

// tourLanguage is Pseudo, or the one that PIG_LANGUAGE names, to check a translation's length.
func tourLanguage() *words.Language {
	return words.Match(os.Getenv("PIG_LANGUAGE"), words.Pseudo.Tag())
}

// inspectTranslated opens a screen again on a second phone with the same storage, in longer words.
func (b *tab) inspectTranslated(screen string) {
	b.t.Helper()
	if b.twin == nil {
		b.twin = newProfile(b.t, b.addr, blankPage)
		b.twin.setTheme("light")
	}
	twin := b.twin
	twin.eval("(localStorage.clear(), Object.assign(localStorage, " + b.eval("JSON.stringify(localStorage)") + "))")
	twin.open(b.eval("location.pathname") + "?language=" + tourLanguage().Tag())
	defer twin.open(blankPage) // or it would keep a player present

	// It is drawn once it has the parts that the first has. What only a press shows is left out, but for what folds.
	parts := b.eval(`JSON.stringify([...document.querySelectorAll("main > [id], #review-body, #standings-body, #waiting li, #my-games li, #chances:not(.void) li")]
		.filter(e => e.checkVisibility()).map(e => e.id ? "#" + e.id : "#" + e.closest("[id]").id + " li"))`)
	twin.until(parts + `.every(part => document.querySelector(part)?.checkVisibility())`)
	twin.eval(`document.querySelectorAll("details").forEach(fold => fold.open = true)`)
	twin.inEachFont(func(font string) { twin.checkLegible(screen + " in longer words in " + font) })
	twin.checkTranslated(screen)
	twin.photograph(screen+"-360-wordy", chromedp.FullScreenshot(100), "light")
}

func (b *tab) checkTranslated(screen string) {
	b.t.Helper()
	if found := b.untranslated(); len(found) > 0 && tourLanguage() == words.Pseudo {
		b.t.Errorf("%s has words that are not from the catalogue: %s", screen, found)
	}
}

func (b *tab) untranslated() []string {
	found := strings.Fields(must(chromedp.Run(b.ctx, chromedp.Evaluate[string](findUntranslated))))
	typed := slices.Concat(firstNames, typedWords, strings.FieldsFunc(strings.Join(likeNames, " "), func(r rune) bool { return !unicode.IsLetter(r) }))
	return slices.DeleteFunc(found, func(word string) bool {
		piece, isCut := strings.CutSuffix(word, "…")
		return slices.ContainsFunc(typed, func(name string) bool { return name == word || isCut && strings.Contains(name, piece) })
	})
}

func TestTextThatIsUntranslatedOrTooLongIsFound(t *testing.T) {
	browserTest(t)
	b := newSite(t).visit("/?language=en-XA")
	b.see("#waiting-count", "[")
	b.eval(`(e => { e.textContent = "Create"; e.title = "Quickly Wolkens… Sebast…han Sebast Loading…"; e.style = "flex: none; width: 1rem; min-width: 0; padding: 0; white-space: nowrap" })(document.querySelector("#create-game"))`)
	if got := b.untranslated(); !slices.Equal(got, []string{"Create", "Quickly", "Sebast", "Loading…"}) {
		t.Errorf("untranslated: %v", got)
	}
	if got := must(chromedp.Run(b.ctx, chromedp.Evaluate[string](findIllegible))); !strings.Contains(got, `"Create" sticks out`) {
		t.Errorf("illegible: %s", got)
	}
}

func TestTheKeysOnThePagesButtonsWorkAndSoDoRAndH(t *testing.T) {
	browserTest(t)
	s := newSite(t, withGame("GAME1", 0, "1 1"))
	b := s.sitAt("GAME1", 0)
	b.open("/g/GAME1?language=en-XA")
	b.see("#players", "Pink")
	roll, hold := b.text("#roll kbd"), b.text("#hold kbd")
	if roll != words.Pseudo.Say("keys.roll") || hold != words.Pseudo.Say("keys.hold") {
		t.Fatalf("the buttons show %s and %s", roll, hold)
	}
	b.eval(`(window.pressed = "", document.addEventListener("click", e => { pressed += e.target.id + " "; e.stopPropagation() }, true))`)
	b.until(`document.querySelector("#roll").ariaDisabled === "false"`)
	b.press(strings.ToLower(roll+hold) + "xrh")
	b.until(`pressed === "roll hold roll hold "`)
}
