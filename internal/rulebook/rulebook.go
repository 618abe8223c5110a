// Package rulebook puts a variant's rules into words, for the window and the page alike.
package rulebook

import (
	"slices"
	"strings"

	"pig/internal/words"
	"pig/model"
)

// Set is a variant that has a name of its own.
type Set struct {
	// ID is for programs.
	ID      string
	Name    words.Message
	Variant model.Variant
	// Goal is the one that it is usually played to.
	Goal int
}

// Sets has plain Pig first.
func Sets() []Set {
	return []Set{
		{"classic", words.New("rules.pig"), model.Classic, model.DefaultGoal},
		{"greedy-pig", words.New("rules.greedy_pig"), model.GreedyPig, model.DefaultGoal},
		{"two-dice", words.New(model.TwoDice.Kind().Title), model.TwoDice, model.DefaultGoal},
		{"big-pig", words.New(model.BigPig.Kind().Title), model.BigPig, model.DefaultGoal},
		{"piglet", words.New("rules.piglet"), model.Piglet, 10},
	}
}

// SetOf is a variant's place in Sets, or -1.
func SetOf(variant model.Variant) int {
	return slices.IndexFunc(Sets(), func(set Set) bool { return set.Variant == variant })
}

// UsualGoal is that of a variant's set, or else the default.
func UsualGoal(variant model.Variant) int {
	if at := SetOf(variant); at >= 0 {
		return Sets()[at].Goal
	}
	return model.DefaultGoal
}

// Labels tell a variant from all others: its set's name, or else each of its rules in a word or two.
func Labels(variant model.Variant) (labels []words.Message) {
	if at := SetOf(variant); at >= 0 {
		return []words.Message{Sets()[at].Name}
	}
	spec := variant.Spec()
	if variant.Count() > 1 {
		labels = append(labels, words.New(variant.Kind().Title))
	}
	if spec.Sides != nil {
		labels = append(labels, words.New("rules.label_sides", words.With{"sides": *spec.Sides}))
	}
	if spec.Bad != nil {
		labels = append(labels, words.New("rules.label_bad", words.With{"faces": Figures(spec.Bad, ", ")}))
	}
	if spec.Safe > 0 {
		labels = append(labels, words.New("rules.label_safe", words.With{"count": spec.Safe}))
	}
	if spec.LastTurn {
		labels = append(labels, words.New("rules.label_last_turn"))
	}
	return labels
}

// Face names a bad one within a sentence: "a 2".
func Face(variant model.Variant, face model.Face) words.Message {
	switch {
	case variant.IsCoin():
		return words.New("rules.tails")
	case face == 8 || face == 11 || face == 18:
		return words.New("rules.an_eight", words.With{"face": int(face)})
	default:
		return words.New("rules.a_one", words.With{"face": int(face)})
	}
}

// mostNamed is how many bad numbers a sentence names. More are listed once, and then called bad numbers.
const mostNamed = 2

// Bad is the values for a message about losing a turn: "bad" names what does that, as in "risk a 1", and "face" is the lowest bad number.
func Bad(variant model.Variant) words.With {
	faces := variant.Bad()
	bad := Face(variant, faces[0])
	if len(faces) > mostNamed {
		bad = words.New("rules.any_bad")
	} else if len(faces) > 1 {
		bad = words.New("rules.either", words.With{"first": bad, "second": Face(variant, faces[1])})
	}
	return words.With{"bad": bad, "face": int(faces[0])}
}

// About is the rules in short, as whole sentences.
func About(variant model.Variant) (sentences []words.Message) {
	switch {
	case variant.IsCoin():
		sentences = append(sentences, words.New("rules.coin"))
	case variant.Sides() != model.UsualSides:
		sentences = append(sentences, sides(variant))
	}
	sentences = append(sentences, withBadNumbers(variant, variant.Kind().About)...)
	if variant.Safe() > 0 {
		sentences = append(sentences, words.New("rules.safe_short", words.With{"count": variant.Safe()}))
	}
	if variant.LastTurn() {
		sentences = append(sentences, words.New("rules.last_turn_short"))
	}
	return sentences
}

// Win says who wins a game to goal or, if that is 0, to any goal.
func Win(variant model.Variant, goal int) words.Message {
	switch {
	case variant.LastTurn() && goal == 0:
		return words.New("how.win_last")
	case variant.LastTurn():
		return words.New("how.win_last_at", words.With{"goal": goal})
	case goal == 0:
		return words.New("how.win")
	default:
		return words.New("how.win_at", words.With{"goal": goal})
	}
}

// Paragraph is whole sentences in the window's language.
func Paragraph(sentences []words.Message) string {
	texts := make([]string, len(sentences))
	for i, sentence := range sentences {
		texts[i] = sentence.String()
	}
	return strings.Join(texts, " ")
}

func sides(variant model.Variant) words.Message {
	return words.New("rules.sides", words.With{"sides": variant.Sides()})
}

// withBadNumbers is a sentence about them, after a list of them if it does not name each.
func withBadNumbers(variant model.Variant, id string) (sentences []words.Message) {
	if faces := variant.Bad(); len(faces) > mostNamed {
		sentences = append(sentences, words.New("rules.bad_numbers", words.With{"faces": Figures(faces, ", ")}))
	}
	return append(sentences, words.New(id, Bad(variant)))
}

// Figures joins the numbers on some faces.
func Figures(faces []model.Face, between string) string {
	figures := make([]string, len(faces))
	for i, face := range faces {
		figures[i] = words.Show(face)
	}
	return strings.Join(figures, between)
}
