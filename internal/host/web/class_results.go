package web

import (
	"mime"
	"net/http"

	"pig/internal/host/class"
)

func classResults(w http.ResponseWriter, r *http.Request, c *class.Class) error {
	teacher, err := c.AsTeacher(tokenOf(r))
	if err != nil {
		return err
	}
	number, err := activityOf(r)
	if err != nil {
		return err
	}
	name, content, err := teacher.Results(r.Context(), number)
	if err == nil {
		replyFile(w, "text/csv; charset=utf-8", name, content)
	}
	return err
}

func classWorkbook(w http.ResponseWriter, r *http.Request, c *class.Class) error {
	teacher, err := c.AsTeacher(tokenOf(r))
	if err != nil {
		return err
	}
	name, content, err := teacher.Workbook(r.Context(), languageOf(w, r))
	if err == nil {
		replyFile(w, "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", name, content)
	}
	return err
}

func replyFile(w http.ResponseWriter, kind, name string, content []byte) {
	w.Header().Set("Content-Type", kind)
	w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": "pig-" + name}))
	_, _ = w.Write(content) // a client that has gone can be told nothing
}
