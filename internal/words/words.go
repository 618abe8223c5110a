// Package words is the catalogue of everything that a player reads in the
// window, on the page and in a review.
//
// A message is a whole sentence or label, with named values:
//
//	words.Say("turn.banked", words.With{"name": "Pink", "faces": "4 4", "points": 8})
//
// The value named "count" chooses among a message's plural forms. Ids are
// written out whole in the source, as that is how a test finds the missing and
// the unused ones.
package words

import (
	"errors"
	"fmt"
	"maps"
	"testing"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"
)

// With is a message's values: text, whole numbers, a Percent or another Message.
type With map[string]any

// Message is a sentence as a code, which is how it is stored, sent and returned
// as an error. It is put in words only where it is shown.
type Message struct {
	ID   string `json:"code"`
	With With   `json:"values,omitempty"`
}

// New is the message id with its values.
func New(id string, with ...With) Message {
	message := Message{ID: id}
	for _, values := range with {
		if message.With == nil {
			message.With = With{}
		}
		maps.Copy(message.With, values)
	}
	return message
}

// Say puts a message in words.
func Say(id string, with ...With) string { return New(id, with...).String() }

var strictly = &template.TextParser{Option: "missingkey=error"}

// String is the message in words, and empty for the zero Message.
func (m Message) String() string {
	if m.ID == "" {
		return ""
	}
	config := i18n.LocalizeConfig{MessageID: m.ID, TemplateData: m.With, TemplateParser: strictly}
	if catalogue().plural[m.ID] {
		config.PluralCount = m.With["count"]
	}
	text, err := catalogue().english.Localize(&config)
	if err != nil {
		if testing.Testing() {
			panic(fmt.Sprintf("message %s: %v", m.ID, err))
		}
		return m.ID // a later release may have stored it, and play must go on
	}
	return text
}

func (m Message) Error() string { return m.String() }

// Is lets errors.Is match a message by its id, whatever its values.
func (m Message) Is(target error) bool {
	other, ok := target.(Message)
	return ok && other.ID == m.ID
}

// Code gives the id and the values.
func (m Message) Code() (id string, values map[string]any) { return m.ID, m.With }

// coded is an error that names its message. A package that must not depend on
// the catalogue, or whose errors the command line prints, needs only this method.
type coded interface {
	error
	Code() (id string, values map[string]any)
}

// Of is the message for an error. One that names none, such as the system's, is quoted.
func Of(err error) Message {
	if known, ok := errors.AsType[coded](err); ok {
		id, values := known.Code()
		return Message{ID: id, With: values}
	}
	return New("common.failure", With{"cause": err.Error()})
}
