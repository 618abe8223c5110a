package web

import (
	"net/http"

	"pig/internal/host/class"
	"pig/internal/words"
)

func renamePupil(t class.Teacher, r *http.Request) error {
	var body struct {
		Pupil *int   `json:"pupil"`
		Name  string `json:"name"`
	}
	if err := readRequired(r, &body, "pupil", &body.Pupil, `{"pupil":3,"name":"Ada L"}`); err != nil {
		return err
	}
	return t.Rename(*body.Pupil, body.Name)
}

func removePupils(t class.Teacher, r *http.Request) error {
	var body struct {
		Pupil *int   `json:"pupil"`
		Who   string `json:"who"`
	}
	if err := readRequired(r, &body, "pupil", &body.Pupil, `{"pupil":3}`); err != nil {
		return err
	}
	switch body.Who {
	case "":
		return t.Remove(*body.Pupil)
	case "device":
		return t.RemoveDevice(*body.Pupil)
	case "after":
		return t.RemoveAfter(*body.Pupil)
	default:
		return fail(http.StatusBadRequest, "refusal.bad_choice", words.With{"key": "who", "first": "device", "second": "after"})
	}
}

func restorePupils(t class.Teacher, r *http.Request) error {
	var body struct {
		Pupil   *int   `json:"pupil"`
		Removal *int64 `json:"removal"`
	}
	err := readRequired(r, &body, "pupil", &body.Pupil, `{"pupil":3}`)
	switch {
	case body.Removal != nil && *body.Removal > 0:
		return t.UndoRemoval(*body.Removal)
	case err != nil:
		return err
	default:
		return t.Restore(*body.Pupil)
	}
}

func mergePupils(t class.Teacher, r *http.Request) error {
	const example = `{"pupil":9,"into":2}`
	var body struct {
		Pupil *int `json:"pupil"`
		Into  *int `json:"into"`
	}
	if err := readRequired(r, &body, "pupil", &body.Pupil, example); err != nil {
		return err
	}
	if body.Into == nil {
		return keyNeeded("into", example)
	}
	return t.Merge(*body.Pupil, *body.Into)
}
