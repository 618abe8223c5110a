package web

import (
	"net/http"
	"strconv"

	"pig/internal/host/class"
	"pig/internal/words"
)

// The pages of a class, with its code after them.
const (
	pupilPath   = "/c/"
	teacherPath = "/class/"
)

// holdRoute has a limit on requests to itself: a hall that has just joined from one address must still be able to hold.
const holdRoute = "/api/classes/{id}/shared/hold"

func (s *Server) classRoutes() map[string]methods {
	return map[string]methods{
		"/api/classes":                       {http.MethodPost: s.createClass, http.MethodGet: s.forHost(s.listClasses)},
		"/api/classes/{id}":                  {http.MethodGet: s.inClass(lookAtClass), http.MethodDelete: s.deleteClass},
		"/api/classes/{id}/teacher":          post(s.forHost(s.inClass(giveTeacherToken))),
		"/api/classes/{id}/join":             post(s.inClass(joinClass)),
		"/api/classes/{id}/events":           get(s.inClass(s.classEvents)),
		"/api/classes/{id}/results.csv":      get(s.inClass(classResults)),
		"/api/classes/{id}/results.xlsx":     get(s.inClass(classWorkbook)),
		"/api/classes/{id}/rename":           s.byTeacher(renamePupil),
		"/api/classes/{id}/remove":           s.byTeacher(removePupils),
		"/api/classes/{id}/restore":          s.byTeacher(restorePupils),
		"/api/classes/{id}/merge":            s.byTeacher(mergePupils),
		"/api/classes/{id}/door":             s.byTeacher(setDoor),
		"/api/classes/{id}/pause":            s.byTeacher(setPaused),
		"/api/classes/{id}/stop":             s.byTeacher(withoutBody(class.Teacher.Stop)),
		"/api/classes/{id}/end":              s.byTeacher(withoutBody(class.Teacher.End)),
		"/api/classes/{id}/shared":           s.byTeacher(startShared),
		"/api/classes/{id}/shared/roll":      s.byTeacher(rollShared),
		"/api/classes/{id}/shared/undo":      s.byTeacher(undoThrow),
		"/api/classes/{id}/shared/countdown": s.byTeacher(countDown),
		"/api/classes/{id}/shared/wait":      s.byTeacher(withoutBody(class.Teacher.Wait)),
		"/api/classes/{id}/shared/pace":      s.byTeacher(setPace),
		holdRoute:                            s.byPupil(holdShared),
		"/api/classes/{id}/pairs":            s.byTeacher(startPairs),
		"/api/classes/{id}/pairs/round":      s.byTeacher(pairAgain),
		"/api/classes/{id}/pairs/settle":     s.byTeacher(settleGame),
		"/api/classes/{id}/league":           s.byTeacher(startLeague),
		"/api/classes/{id}/league/try":       post(s.inClass(tryRule)),
		"/api/classes/{id}/league/hand-in":   s.byPupil(handIn),
		"/api/classes/{id}/practice":         s.byTeacher(startPractice),
		"/api/classes/{id}/practice/answer":  s.byPupil(answerInClass),
		"/api/classes/{id}/what-if":          s.byTeacher(startWhatIf),
		"/api/classes/{id}/what-if/guess":    s.byPupil(guess),
	}
}

func (s *Server) inClass(h func(http.ResponseWriter, *http.Request, *class.Class) error) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		c, err := s.config.School.Find(r.PathValue("id"))
		if err != nil && tokenOf(r) != "" && words.Of(err).ID == "class.did_you_mean" {
			return class.ErrUnknown // a client with a token got its code from us, so this is no typo
		}
		if err != nil {
			return err
		}
		return h(w, r, c)
	}
}

// byTeacher checks the token before anything else, and answers with the view that act leaves.
func (s *Server) byTeacher(act func(class.Teacher, *http.Request) error) methods {
	return post(s.inClass(func(w http.ResponseWriter, r *http.Request, c *class.Class) error {
		teacher, err := c.AsTeacher(tokenOf(r))
		if err == nil {
			err = act(teacher, r)
		}
		return replyView(w, teacher.Visitor, err)
	}))
}

func (s *Server) byPupil(act func(class.Pupil, *http.Request) error) methods {
	return post(s.inClass(func(w http.ResponseWriter, r *http.Request, c *class.Class) error {
		pupil, err := c.AsPupil(tokenOf(r))
		if err == nil {
			err = act(pupil, r)
		}
		return replyView(w, pupil.Visitor, err)
	}))
}

func withoutBody(act func(class.Teacher) error) func(class.Teacher, *http.Request) error {
	return func(t class.Teacher, _ *http.Request) error { return act(t) }
}

// replyView passes a refusal on, if there is one.
func replyView(w http.ResponseWriter, visitor class.Visitor, refusal error) error {
	if refusal != nil {
		return refusal
	}
	view, err := visitor.View()
	if err != nil {
		return err
	}
	return reply(w, http.StatusOK, view)
}

func (s *Server) createClass(w http.ResponseWriter, r *http.Request) error {
	if err := readOptional(r, &struct{}{}, `{}`); err != nil {
		return err
	}
	who, err := applicant(r, "")
	if err != nil {
		return err
	}
	ticket, err := s.config.School.Create(who)
	if err != nil {
		return err
	}
	w.Header().Set("Location", "/api/classes/"+ticket.ID)
	return reply(w, http.StatusCreated, ticket)
}

func joinClass(w http.ResponseWriter, r *http.Request, c *class.Class) error {
	var body struct {
		Name string `json:"name"`
	}
	if err := read(r, &body, `{"name":"Ada"}`); err != nil {
		return err
	}
	who, err := applicant(r, body.Name)
	if err != nil {
		return err
	}
	ticket, err := c.Join(who, tokenOf(r))
	if err != nil {
		return err
	}
	return reply(w, http.StatusOK, ticket)
}

func lookAtClass(w http.ResponseWriter, r *http.Request, c *class.Class) error {
	number, err := activityOf(r)
	if err != nil {
		return err
	}
	if number == 0 {
		visitor, err := c.Visit(tokenOf(r))
		return replyView(w, visitor, err)
	}
	teacher, err := c.AsTeacher(tokenOf(r))
	if err != nil {
		return err
	}
	view, err := teacher.ViewOf(number)
	if err != nil {
		return err
	}
	return reply(w, http.StatusOK, view)
}

// activityOf is 0 if the query names none.
func activityOf(r *http.Request) (int, error) {
	typed := r.URL.Query().Get("activity")
	if typed == "" {
		return 0, nil
	}
	number, err := strconv.Atoi(typed)
	if err != nil || number < 1 {
		return 0, fail(http.StatusBadRequest, "class.bad_activity")
	}
	return number, nil
}

func setDoor(t class.Teacher, r *http.Request) error {
	var body struct {
		Open *bool `json:"open"`
	}
	if err := readRequired(r, &body, "open", &body.Open, `{"open":false}`); err != nil {
		return err
	}
	return t.SetDoor(*body.Open)
}

func setPaused(t class.Teacher, r *http.Request) error {
	var body struct {
		Paused *bool `json:"paused"`
	}
	if err := readRequired(r, &body, "paused", &body.Paused, `{"paused":true}`); err != nil {
		return err
	}
	return t.SetPaused(*body.Paused)
}
