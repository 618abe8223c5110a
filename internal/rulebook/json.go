package rulebook

import (
	"pig/internal/memo"
	"pig/internal/words"
	"pig/model"
)

// Book is all that the page draws and says of a variant, so that it needs no rules of its own.
type Book struct {
	Labels []words.Message `json:"labels"`
	// Named means that the one label is a set's name.
	Named bool            `json:"named,omitempty"`
	About []words.Message `json:"about"`
	Count int             `json:"count"`
	Sides int             `json:"sides"`
	Coin  bool            `json:"coin,omitempty"`
	// Bad names each bad face, and Values are those of the function Bad.
	Bad      map[model.Face]words.Message `json:"bad"`
	Values   words.With                   `json:"values"`
	Examples []Example                    `json:"examples"`
}

// BookOf describes a variant. The book is shared, and only to be read.
func BookOf(variant model.Variant) *Book { return books(variant) }

var books = memo.Of(func(variant model.Variant) *Book {
	book := &Book{
		Labels: Labels(variant), Named: SetOf(variant) >= 0, About: About(variant), Count: variant.Count(), Sides: variant.Sides(), Coin: variant.IsCoin(),
		Bad: map[model.Face]words.Message{}, Values: Bad(variant), Examples: Examples(variant),
	}
	for _, face := range variant.Bad() {
		book.Bad[face] = Face(variant, face)
	}
	return book
})

// Terms are a variant's keys in any JSON that the page draws. Classic has no book there, since every page comes with that.
type Terms struct {
	model.Spec
	Book *Book `json:"book,omitempty"`
}

// TermsOf readies a variant for encoding.
func TermsOf(variant model.Variant) Terms {
	if variant == model.Classic {
		return Terms{Spec: variant.Spec()}
	}
	return Terms{variant.Spec(), BookOf(variant)}
}
