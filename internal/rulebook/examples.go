package rulebook

import (
	"slices"

	"pig/internal/words"
	"pig/model"
)

// Example is one rule of How to play, with a turn that shows it.
type Example struct {
	Title words.Message   `json:"-"`
	Says  []words.Message `json:"says"`
	Faces []model.Face    `json:"faces"`
	// Holds means that the turn ends with a hold.
	Holds bool `json:"holds,omitempty"`
}

// Examples are every rule of a turn. Win has the rest.
func Examples(variant model.Variant) []Example {
	kind, bad, face := variant.Kind(), Bad(variant), variant.Bad()[0]
	// Enough throws to use up the safe ones, and then one that loses.
	start := harmless(variant, kind.Count*max(variant.Safe(), 4-kind.Count))
	losing := append(harmless(variant, kind.Count-1), face)
	loses := "how.a_one"
	if kind.Count > 1 {
		loses = "how.single_one"
	}
	examples := []Example{
		{Title: words.New("common.roll"), Says: rolling(variant), Faces: start},
		{Title: words.New("common.hold"), Says: []words.Message{words.New("how.hold")}, Faces: start, Holds: true},
		{Title: words.New("window.how.beware_heading", bad), Says: withBadNumbers(variant, loses), Faces: slices.Concat(start, losing)},
	}
	if kind.Doubles != "" {
		double := slices.Repeat(start[:1], 2)
		says := words.New(kind.Doubles, words.With{"face": int(double[0]), "points": variant.Outcome(model.Roll(double...), false).Points})
		examples = append(examples, Example{Title: words.New("window.how.doubles"), Says: []words.Message{says}, Faces: double})
	}
	if kind.BadPair != "" {
		pair := []model.Face{face, face}
		if variant.Outcome(model.Roll(pair...), false).LosesTurn {
			pair = slices.Concat(start, pair)
		}
		examples = append(examples, Example{Title: words.New("window.how.two_ones", bad), Says: []words.Message{words.New(kind.BadPair, bad)}, Faces: pair})
	}
	if variant.Safe() > 0 {
		says := words.New("how.safe", bad, words.With{"count": variant.Safe()})
		examples = append(examples, Example{Title: words.New("rules.safe_heading"), Says: []words.Message{says}, Faces: losing})
	}
	return examples
}

func rolling(variant model.Variant) []words.Message {
	switch {
	case variant.IsCoin():
		return []words.Message{words.New("how.flip")}
	case variant.Count() > 1:
		return []words.Message{words.New("how.roll_dice")}
	case slices.Equal(variant.Bad(), model.Classic.Bad()) && variant.Sides() > model.MinSides:
		return []words.Message{words.New("how.roll_die", words.With{"sides": variant.Sides()})}
	case variant.Sides() != model.UsualSides:
		return []words.Message{sides(variant), words.New("how.roll_harmless", Bad(variant))}
	default:
		return []words.Message{words.New("how.roll_harmless", Bad(variant))}
	}
}

// harmless is so many faces that are not bad, with no two alike side by side if the die allows.
func harmless(variant model.Variant, count int) (faces []model.Face) {
	order := []model.Face{4, 6, 3, 2, 5, 1}
	for face := model.Face(variant.Sides()); face > model.UsualSides; face-- {
		order = append(order, face)
	}
	order = slices.DeleteFunc(order, func(face model.Face) bool { return int(face) > variant.Sides() || variant.IsBad(face) })
	for i := range count {
		faces = append(faces, order[i%len(order)])
	}
	return faces
}
