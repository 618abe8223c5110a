// Package words is the catalogue of everything that a player reads in the
// window, on the page and in a review.
//
// A message is a whole sentence or label, with named values:
//
//	words.Say("turn.banked", words.With{"name": "Pink", "faces": "4 4", "points": 8})
//
// The value named "count" chooses among a message's plural forms. A value that is a message
// can start a sentence: {{.Bad}} is the value "bad" with a capital. Ids are
// written out whole in the source, as that is how a test finds the missing and
// the unused ones.
//
// The window speaks one language at a time, which Say follows. The server speaks
// each browser's, and so names a Language; the commands and the logs use English.
package words

import (
	"errors"
	"fmt"
	"maps"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"
)

// With is a message's values: text, whole numbers, another Message, or one of the kinds in values.go.
type With map[string]any

// Message is a sentence as a code, which is how it is stored, sent and returned
// as an error. It is put in words only where it is shown.
type Message struct { //nolint:errname // most messages are no errors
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

// Say puts a message in words, in the window's language.
func Say(id string, with ...With) string { return Current().Say(id, with...) }

// String is the message in the window's language, and empty for the zero Message.
func (m Message) String() string { return Current().Text(m) }

// Error is the message in English. Package fmt prefers it to String.
func (m Message) Error() string { return English.Text(m) }

// Say puts a message in words.
func (l *Language) Say(id string, with ...With) string { return l.Text(New(id, with...)) }

// Text is the message in words, and empty for the zero Message.
func (l *Language) Text(m Message) string {
	if m.ID == "" {
		return ""
	}
	shown := make(map[string]any, len(m.With))
	for name, value := range m.With {
		shown[name] = l.show(value)
		if inner, isMessage := value.(Message); isMessage && inner.ID != "" {
			shown[capitalized(name)] = capitalized(fmt.Sprint(shown[name]))
		}
	}
	// Text comes with an error where "other" stood in for a form, such as the one for millions.
	text, err := l.book().fill(m.ID, shown)
	if text == "" && l != English {
		return English.Text(m)
	}
	if text == "" {
		if testing.Testing() {
			panic(fmt.Sprintf("message %s: %v", m.ID, err))
		}
		return m.ID // a later release may have stored it, and play must go on
	}
	return text
}

func capitalized(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToTitle(first)) + text[size:]
}

// Cause is an error as the end of a sentence: in the window's language if it names a message, and else as it stands.
func Cause(err error) string {
	cause := err.Error()
	if _, ok := errors.AsType[coded](err); ok {
		cause = Of(err).String()
	}
	return strings.TrimSuffix(cause, ".")
}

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
