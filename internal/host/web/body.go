package web

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"reflect"
	"strings"
	"unicode/utf8"

	"pig/internal/host/room"
	"pig/internal/words"
)

var wrongTypes = map[reflect.Kind]string{
	reflect.String: "refusal.string_needed", reflect.Slice: "refusal.list_needed", reflect.Bool: "refusal.boolean_needed",
}

// read decodes the request's JSON into body; example shows a client what was wanted.
// Any Content-Type will do, so that a plain curl -d works.
func read(r *http.Request, body any, example string) error {
	text, err := io.ReadAll(r.Body)
	if large, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return tooLarge(large.Limit)
	} else if err != nil {
		return fail(http.StatusBadRequest, "refusal.body_cut")
	}
	if !utf8.Valid(text) {
		return fail(http.StatusBadRequest, "refusal.body_encoding")
	}
	err = json.Unmarshal(bytes.TrimPrefix(text, []byte("\uFEFF")), body)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && wrong.Field != "" {
		// The field's path starts with the names of any structs that it is embedded in.
		id := cmp.Or(wrongTypes[wrong.Type.Kind()], "refusal.number_needed")
		return fail(http.StatusBadRequest, id, words.With{"key": wrong.Field[strings.LastIndexByte(wrong.Field, '.')+1:], "example": example})
	} else if err != nil {
		return fail(http.StatusBadRequest, "refusal.object_needed", words.With{"example": example})
	}
	return nil
}

func reply(w http.ResponseWriter, status int, body any) error {
	text, err := json.Marshal(body)
	if err != nil {
		return err
	}
	replyText(w, status, text)
	return nil
}

func replyText(w http.ResponseWriter, status int, text []byte) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_, _ = w.Write(text) // a client that has gone can be told nothing
	_, _ = io.WriteString(w, "\n")
}

// tokenOf is empty when the request has none.
func tokenOf(r *http.Request) room.Token {
	scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return ""
	}
	return room.Token(strings.TrimSpace(token))
}

func needToken(r *http.Request) (room.Token, error) {
	if token := tokenOf(r); token != "" {
		return token, nil
	}
	return "", fail(http.StatusForbidden, "refusal.token_needed")
}

// readOptional is read for a body that may be left out.
func readOptional(r *http.Request, body any, example string) error {
	if r.ContentLength == 0 {
		return nil
	}
	return read(r, body, example)
}

// readRequired is read for a body that must have key. needed points to that key's field, which stays nil if it is missing.
func readRequired[T any](r *http.Request, body any, key string, needed **T, example string) error {
	if err := read(r, body, example); err != nil {
		return err
	}
	if *needed == nil {
		return keyNeeded(key, example)
	}
	return nil
}

func keyNeeded(key, example string) error {
	return fail(http.StatusBadRequest, "class.key_needed", words.With{"key": key, "example": example})
}
