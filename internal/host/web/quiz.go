package web

import (
	"math/rand/v2"
	"net/http"
	"slices"

	"pig/internal/host/lobby"
	"pig/internal/host/room"
	"pig/internal/learn"
	"pig/internal/present"
	"pig/internal/words"
	"pig/model"
)

// topicJSON is what a quiz asks: a lesson's questions, a game's errors, or with neither a round of Practice.
type topicJSON struct {
	Lesson learn.LessonID `json:"lesson,omitempty"`
	Game   string         `json:"game,omitempty"`
}

// quizJSON goes to the page, which sends it back with each answer.
type quizJSON struct {
	topicJSON
	Questions   []askedJSON `json:"questions"`
	Marks       []bool      `json:"marks"`
	ComingBack  int         `json:"coming_back"`
	RatedBefore int         `json:"rated_before"`
	Rating      int         `json:"rating"`
}

type askedJSON struct {
	learn.QuestionJSON
	Source     learn.Source `json:"source"`
	Difficulty int          `json:"difficulty"`
}

func quizToJSON(topic topicJSON, quiz *learn.Quiz) quizJSON {
	out := quizJSON{topic, []askedJSON{}, append([]bool{}, quiz.Marks...), quiz.ComingBack, quiz.RatedBefore, quiz.Rating}
	for _, q := range quiz.Questions {
		out.Questions = append(out.Questions, askedJSON{learn.QuestionToJSON(q), q.Source, q.Difficulty})
	}
	return out
}

func lessonQuiz(id learn.LessonID, notebook *notebookJSON) (*learn.Quiz, error) {
	number := learn.LessonNumber(id)
	if number < 0 {
		return nil, fail(http.StatusNotFound, "refusal.no_lesson")
	}
	return learn.LessonQuiz(number, func() { notebook.noteLesson(id) }), nil
}

type quizRequest struct {
	ownerJSON
	topicJSON
	Focus    string       `json:"focus"`
	Notebook notebookJSON `json:"notebook"`
}

func (s *Server) startQuiz(w http.ResponseWriter, r *http.Request) error {
	var body quizRequest
	if err := read(r, &body, ownExample); err != nil {
		return err
	}
	games, err := s.gamesOf(body.ownerJSON)
	if err != nil {
		return err
	}
	quiz, err := inTurn(s, r, func() (*learn.Quiz, error) { return s.newQuiz(&body, games) })
	if err != nil {
		return err
	}
	return reply(w, http.StatusOK, quizToJSON(body.topicJSON, quiz))
}

func (s *Server) newQuiz(request *quizRequest, games []lobby.Played) (*learn.Quiz, error) {
	chance := rand.New(rand.NewPCG(rand.Uint64(), 0))
	if request.Lesson != learn.NoLesson {
		return lessonQuiz(request.Lesson, &request.Notebook)
	}
	if request.Game != "" {
		played, err := finishedGame(games, request.Game)
		if err != nil {
			return nil, err
		}
		review, err := learn.ReviewOf(played.Match().Record)
		if err != nil {
			return nil, room.RefuseFor(room.Conflict, err)
		}
		return learn.ErrorQuiz(learn.QuestionsOn(review, played.Seat, chance)), nil
	}
	career, err := careerOf(request.nameAmong(games), games)
	if err != nil {
		return nil, err
	}
	rules := model.Rules{Goal: model.DefaultGoal}
	if len(career.games) > 0 {
		rules = career.games[0].Rules
	}
	round, err := learn.NewRound(learn.RoundRequest{
		Player: owner, History: career, Notebook: &request.Notebook, Rules: rules,
		Focus: learn.Habit(max(0, slices.Index(habitNames, request.Focus))), Now: s.lobby.Now(), Chance: chance,
	})
	return learn.PracticeQuiz(round, s.lobby.Now), err
}

type answerRequest struct {
	learn.AnswerJSON
	Quiz     quizJSON     `json:"quiz"`
	Notebook notebookJSON `json:"notebook"`
}

type markedJSON struct {
	Quiz     quizJSON      `json:"quiz"`
	Notebook notebookJSON  `json:"notebook"`
	Mark     learn.Mark    `json:"mark"`
	Note     words.Message `json:"note,omitzero"`
	// These come with the last answer, and Ladder only in the last lesson.
	Score   words.Message   `json:"score,omitzero"`
	Outcome []words.Message `json:"outcome,omitempty"`
	Ladder  []present.Bar   `json:"ladder,omitempty"`
}

func (s *Server) answerQuiz(w http.ResponseWriter, r *http.Request) error {
	var body answerRequest
	if err := read(r, &body, `{"quiz":{},"notebook":{},"move":"hold","total":20}`); err != nil {
		return err
	}
	marked, err := inTurn(s, r, func() (markedJSON, error) { return s.mark(&body) })
	if err != nil {
		return err
	}
	return reply(w, http.StatusOK, marked)
}

func (s *Server) mark(request *answerRequest) (marked markedJSON, err error) {
	quiz, err := s.resumeQuiz(request.Quiz, &request.Notebook)
	if err != nil {
		return marked, err
	}
	if quiz.Asked >= len(quiz.Questions) {
		return marked, fail(http.StatusConflict, "refusal.quiz_over")
	}
	answer, err := request.To(quiz.Question())
	if err != nil {
		return marked, room.RefuseFor(room.Invalid, err)
	}
	marked.Mark, marked.Note = quiz.Answer(answer)
	marked.Quiz, marked.Notebook = quizToJSON(request.Quiz.topicJSON, quiz), request.Notebook
	if quiz.Next() {
		return marked, nil
	}
	marked.Score, marked.Outcome = quiz.Score(), quiz.Outcome()
	if learn.LessonNumber(request.Quiz.Lesson) < len(learn.Lessons())-1 {
		return marked, nil
	}
	rungs, err := learn.Ladder()
	marked.Ladder = present.LadderPicture(rungs)
	return marked, err
}

// resumeQuiz is the quiz at its next question. Its answers go into notebook.
func (s *Server) resumeQuiz(sent quizJSON, notebook *notebookJSON) (quiz *learn.Quiz, err error) {
	var questions []learn.Question
	for _, asked := range sent.Questions {
		situation, err := asked.Situation()
		if err != nil {
			return nil, room.RefuseFor(room.Invalid, err)
		}
		questions = append(questions, learn.Question{Situation: situation, Source: asked.Source, Difficulty: asked.Difficulty})
	}
	switch {
	case sent.Lesson != learn.NoLesson:
		quiz, err = lessonQuiz(sent.Lesson, notebook)
	case sent.Game != "":
		quiz = learn.ErrorQuiz(questions)
	default:
		var round *learn.Round
		round, _, err = learn.ResumeRound(owner, notebook, questions)
		quiz = learn.PracticeQuiz(round, s.lobby.Now)
	}
	if err != nil {
		return nil, err
	}
	quiz.Marks, quiz.Asked, quiz.ComingBack, quiz.RatedBefore = sent.Marks, len(sent.Marks), sent.ComingBack, sent.RatedBefore
	return quiz, nil
}
