package model

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Spec is a variant as people choose it: in flags, forms and JSON. Whatever is left out is as in Classic.
// Programs use these keys, and classes and browsers store them.
type Spec struct {
	Dice     string `json:"dice,omitempty"`
	Sides    *int   `json:"sides,omitempty"`
	Bad      []Face `json:"bad,omitempty"`
	Safe     int    `json:"safe,omitempty"`
	LastTurn bool   `json:"last_turn,omitempty"`
}

// Spec names the kind of dice, and the house rules that are in play.
func (v Variant) Spec() Spec {
	spec := Spec{Dice: v.Kind().Name, Safe: v.Safe(), LastTurn: v.lastTurn}
	if v.extraSides != 0 {
		spec.Sides = new(v.Sides())
	}
	if v.otherBad != 0 {
		spec.Bad = v.Bad()
	}
	return spec
}

// Variant is the one that was chosen, or why there is none.
func (s Spec) Variant() (Variant, error) {
	kind, err := kindNamed(cmp.Or(s.Dice, Classic.Kind().Name))
	if err != nil {
		return Variant{}, err
	}
	sides, twoDice := *cmp.Or(s.Sides, new(UsualSides)), kinds[kind].Count > 1
	switch {
	case sides < MinSides || sides > MaxSides:
		return Variant{}, problem("setup.sides", values{"least": MinSides, "most": MaxSides, "sides": sides},
			"a die has %d to %d sides, not %d", MinSides, MaxSides, sides)
	case twoDice && sides != UsualSides:
		return Variant{}, problem("setup.sides_of_two", values{"sides": sides}, "two dice have 6 sides each: %d sides go only with one die", sides)
	case s.Safe < 0 || s.Safe > MaxSafe:
		return Variant{}, problem("setup.safe", values{"most": MaxSafe, "safe": s.Safe}, "a turn has 0 to %d safe throws, not %d", MaxSafe, s.Safe)
	}
	bad := uint32(usualBad)
	if s.Bad != nil {
		bad, err = badSet(s.Bad, sides, twoDice)
		if err != nil {
			return Variant{}, err
		}
	}
	return Variant{kind: kind, extraSides: int8(sides - UsualSides), safe: uint8(s.Safe), lastTurn: s.LastTurn, otherBad: bad ^ usualBad}, nil
}

// badSet has a bit for each face. One that is named twice counts once.
func badSet(faces []Face, sides int, twoDice bool) (set uint32, err error) {
	faces = slices.Compact(slices.Sorted(slices.Values(faces)))
	for _, face := range faces {
		if face < 1 || int(face) > sides {
			return 0, problem("setup.bad_face", values{"sides": sides, "face": int(face)}, "a bad number must be on the die, from 1 to %d, not %d", sides, face)
		}
		set |= 1 << face
	}
	switch {
	case len(faces) == 0:
		return 0, problem("setup.no_bad", nil, "at least one number must be bad, or no turn could be lost")
	case len(faces) == sides:
		return 0, problem("setup.all_bad", nil, "at least one number must not be bad, or nobody could score")
	case twoDice && len(faces) > 1:
		return 0, problem("setup.bad_of_two", values{"bad": len(faces)}, "with two dice there is one bad number, not %d", len(faces))
	}
	return set, nil
}

// String is the variant in records and databases: "classic", "two-dice", or such as "sides 10, bad 1 6, safe 2, last turn".
func (v Variant) String() string {
	var parts []string
	if v.kind != Classic.kind || v == Classic {
		parts = append(parts, v.Kind().Name)
	}
	if v.extraSides != 0 {
		parts = append(parts, fmt.Sprint("sides ", v.Sides()))
	}
	if v.otherBad != 0 {
		parts = append(parts, "bad "+strings.Trim(fmt.Sprint(v.Bad()), "[]"))
	}
	if v.safe > 0 {
		parts = append(parts, fmt.Sprint("safe ", v.safe))
	}
	if v.lastTurn {
		parts = append(parts, "last turn")
	}
	return strings.Join(parts, ", ")
}

// ParseVariant reads what String wrote, with its parts in any order, in either case, and with or without commas.
func ParseVariant(text string) (Variant, error) {
	var spec Spec
	if strings.TrimSpace(text) == "" {
		_, err := kindNamed(text)
		return Variant{}, err
	}
	given := map[string]bool{}
	for words := strings.Fields(strings.ToLower(strings.ReplaceAll(text, ",", " "))); len(words) > 0; {
		part, size, err := spec.readPart(words)
		if err != nil {
			return Variant{}, err
		}
		if given[part] {
			return Variant{}, fmt.Errorf("the %s are given twice", part)
		}
		given[part], words = true, words[size:]
	}
	return spec.Variant()
}

// readPart takes the rule that words start with, and says how many words that was.
func (s *Spec) readPart(words []string) (part string, size int, err error) {
	var numbers []Face
	for _, word := range words[1:] {
		number, err := strconv.Atoi(word)
		if err != nil {
			break
		}
		numbers = append(numbers, Face(number))
	}
	switch first, pair := words[0], strings.Join(words[:min(2, len(words))], "-"); {
	case first == "bad":
		s.Bad = append([]Face{}, numbers...)
		return "bad numbers", 1 + len(numbers), nil
	case (first == "sides" || first == "safe") && len(numbers) != 1:
		return "", 0, fmt.Errorf("one number must follow %q", first)
	case first == "sides":
		s.Sides = new(int(numbers[0]))
		return "sides", 2, nil
	case first == "safe":
		s.Safe = int(numbers[0])
		return "safe throws", 2, nil
	case first == "last-turn":
		s.LastTurn = true
		return "last turns", 1, nil
	case pair == "last-turn":
		s.LastTurn = true
		return "last turns", 2, nil
	case pair != first && slices.Contains(KindNames(), pair):
		s.Dice = pair
		return "dice", 2, nil
	default:
		s.Dice = first
		_, err = kindNamed(first)
		return "dice", 1, err
	}
}

// MarshalText writes what String does.
func (v Variant) MarshalText() ([]byte, error) { return []byte(v.String()), nil }

// UnmarshalText is ParseVariant.
func (v *Variant) UnmarshalText(text []byte) (err error) {
	*v, err = ParseVariant(string(text))
	return err
}
