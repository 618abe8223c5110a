package model

import "fmt"

// problemError is a refusal that a player may meet. Its text is for the command
// line; a screen looks its code up in the catalogue of words.
type problemError struct {
	text, code string
	values     values
}

type values = map[string]any

func problem(code string, with values, format string, args ...any) error {
	return &problemError{text: fmt.Sprintf(format, args...), code: code, values: with}
}

func (p *problemError) Error() string { return p.text }

func (p *problemError) Code() (string, map[string]any) { return p.code, p.values }
