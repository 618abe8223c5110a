package model

import "math/bits"

// The house rules' limits.
const (
	MinSides   = 2
	UsualSides = 6
	MaxSides   = 20
	MaxSafe    = 3
)

// Variant is a way to play Pig: a kind of dice, with any house rules. It is a comparable
// value that only this package makes, so every one can be played. The zero Variant is Classic.
type Variant struct {
	kind       uint8
	extraSides int8 // beyond UsualSides
	safe       uint8
	lastTurn   bool
	otherBad   uint32 // a bit for each face that is bad and usually not, or the other way round
}

const usualBad = 1 << 1

// The variants that have names.
var (
	Classic   = Variant{}
	TwoDice   = Variant{kind: 1}
	BigPig    = Variant{kind: 2}
	GreedyPig = Variant{otherBad: 1<<2 ^ usualBad, safe: 2}
	// Piglet is played with a coin: heads are its face 1, and tails its face 2.
	Piglet = Variant{extraSides: 2 - UsualSides, otherBad: 1<<2 ^ usualBad}
)

// Kind is the kind of dice. It is only to be read.
func (v Variant) Kind() *Kind { return &kinds[v.kind] }

// Count is how many dice a throw has.
func (v Variant) Count() int { return v.Kind().Count }

// MaxGoal is the highest goal for these dice.
func (v Variant) MaxGoal() int { return v.Kind().MaxGoal }

// Sides is how many faces a die has.
func (v Variant) Sides() int { return UsualSides + int(v.extraSides) }

// IsBad reports whether a face takes the part of the 1.
func (v Variant) IsBad(face Face) bool { return (v.otherBad^usualBad)>>uint(face)&1 == 1 }

// Bad is those faces, the lowest first.
func (v Variant) Bad() (faces []Face) {
	for set := v.otherBad ^ usualBad; set != 0; set &= set - 1 {
		faces = append(faces, Face(bits.TrailingZeros32(set)))
	}
	return faces
}

// Safe is how many throws at the start of each turn cannot lose.
func (v Variant) Safe() int { return int(v.safe) }

// LastTurn reports whether everyone else has one more turn once someone has banked the goal.
func (v Variant) LastTurn() bool { return v.lastTurn }

// IsCoin reports whether the die is Piglet's coin. With safe throws it is not, since its face 2 then counts as that number.
func (v Variant) IsCoin() bool { return v.WithoutLastTurn() == Piglet }

// WithoutHouseRules is the kind of dice alone.
func (v Variant) WithoutHouseRules() Variant { return Variant{kind: v.kind} }

// HasHouseRules reports whether there is more to say than the kind of dice.
func (v Variant) HasHouseRules() bool { return v != v.WithoutHouseRules() }

// WithoutLastTurn is the same dice, in a game that ends at the goal.
func (v Variant) WithoutLastTurn() Variant {
	v.lastTurn = false
	return v
}
