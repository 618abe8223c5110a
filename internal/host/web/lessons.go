package web

import (
	"net/http"
	"slices"

	"pig/internal/learn"
	"pig/internal/present"
	"pig/internal/words"
)

type lessonJSON struct {
	ID      learn.LessonID `json:"id"`
	Title   words.Message  `json:"title"`
	Summary words.Message  `json:"summary"`
	Story   words.Message  `json:"story"`
	Rule    words.Message  `json:"rule"`
	Picture []present.Bar  `json:"picture"`
	Done    bool           `json:"done"`
}

func listLessons(w http.ResponseWriter, r *http.Request) error {
	var body struct {
		Notebook notebookJSON `json:"notebook"`
	}
	if err := readOptional(r, &body, `{"notebook":{}}`); err != nil {
		return err
	}
	var lessons []lessonJSON
	for _, l := range learn.Lessons() {
		lessons = append(lessons, lessonJSON{l.ID, l.Title, l.Summary, l.Story, l.Rule, present.LessonPicture(l.ID), slices.Contains(body.Notebook.Lessons, l.ID)})
	}
	return reply(w, http.StatusOK, map[string][]lessonJSON{"lessons": lessons})
}
