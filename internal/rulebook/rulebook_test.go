package rulebook

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"testing"

	"pig/internal/dev/recordtest"
	"pig/internal/words"
	"pig/model"
)

func TestTheRulesInShortAreThoseInPlay(t *testing.T) {
	for text, want := range map[string]string{
		"classic":                    "A 1 loses the turn total.",
		"bad 2, safe 2":              "A 2 loses the turn total. Each turn's first 2 throws are safe.",
		"sides 2, bad 2":             "Flip a coin. Heads adds 1. Tails loses the turn total.",
		"sides 2, bad 2, safe 1":     "The die has 2 sides. A 2 loses the turn total. Each turn's first throw is safe.",
		"sides 12, bad 8 11":         "The die has 12 sides. An 8 or an 11 loses the turn total.",
		"bad 1 3 5":                  "The bad numbers are 1, 3, 5. A bad number loses the turn total.",
		"two-dice, bad 6, last turn": "One 6 loses the turn total. Two 6s lose your banked score too. At the goal, the others get a last turn.",
	} {
		if got := Paragraph(About(recordtest.Variant(text))); got != want {
			t.Errorf("%s: got %s", text, got)
		}
	}
}

func TestNoLanguageSpeaksOfAOneWhereItIsAFive(t *testing.T) {
	one := regexp.MustCompile(`(?i)\b(1s?|eins|einsen|unos)\b`)
	for _, text := range []string{"bad 5, safe 2", "two-dice, bad 5", "big-pig, bad 5, last turn"} {
		variant := recordtest.Variant(text)
		messages := slices.Concat(About(variant), Labels(variant), []words.Message{Win(variant, 50)})
		for _, example := range Examples(variant) {
			messages = append(append(messages, example.Title), example.Says...)
		}
		for _, language := range words.Languages() {
			for _, message := range messages {
				if said := language.Text(message); one.MatchString(said) {
					t.Errorf("%s in %s: %s", text, language.Tag(), said)
				}
			}
		}
	}
}

func TestEachExampleIsATurnThatShowsItsRule(t *testing.T) {
	chance := rand.New(rand.NewPCG(1, 0))
	for range 200 {
		variant := recordtest.RandomVariant(chance)
		for _, example := range Examples(variant) {
			throws, rule := model.Turn{Variant: variant, Faces: example.Faces}.Throws(), example.Says[len(example.Says)-1].ID
			last := throws[len(throws)-1]
			illegal := slices.ContainsFunc(throws, func(throw model.Throw) bool { return throw.Check(variant) != nil })
			early := slices.ContainsFunc(throws[:len(throws)-1], func(throw model.Throw) bool { return throw.LosesTurn })
			loses := slices.Contains([]string{"how.a_one", "how.single_one", "how.two_ones_lose"}, rule)
			if illegal || early || last.LosesTurn != loses || last.LosesScore != (rule == "how.two_ones_lose") || last.Saved != (rule == "how.safe") {
				t.Fatalf("%v, %s: %+v", variant, rule, throws)
			}
		}
	}
}
