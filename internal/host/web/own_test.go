package web

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"pig/internal/host/room"
	"pig/internal/learn"
	"pig/internal/words"
)

func (s *site) postOwn(status int, route string, body any) answer {
	s.t.Helper()
	return s.expect(status, "POST "+ownRoutes+route, "", string(must(json.Marshal(body))))
}

func TestOwnGamesAreThoseOfTheTicketsAndProgressIsOnePlayers(t *testing.T) {
	s := newSite(t, withGame("GAME1", 0, ""), withGame("GAME2", 0, ""))
	s.playOut("GAME1", [2]int{20, 20})
	tickets := []ticketJSON{{ID: "GAME1", Token: "teal"}, {ID: "GAME2", Token: "guessed"}, {ID: "NONE1", Token: "pink"}}
	for _, name := range []string{"Ann", "ann", "Bo"} {
		id, token := s.againstTheComputer(fmt.Sprintf(`{"name":%q,"computers":["easy"]}`, name))
		if name == "ann" {
			s.expect(200, "POST /api/games/"+id+"/hint", token, "")
		}
		s.playAgainstComputers(id, token)
		tickets = append(tickets, ticketJSON{ID: id, Token: room.Token(token)})
	}
	own := decode[ownGamesJSON](s.postOwn(200, "games", ownerJSON{tickets, "ANN"}))
	if len(own.Games) != 4 || !slices.Equal(own.Players, []string{"Bo", "ann", "Teal"}) || !own.Games[1].Helped {
		t.Fatalf("got %+v", own)
	}
	if oink := own.Games[3]; oink.Seat != 1 || *oink.Accuracy != 0.99 || oink.Result[0].Seat != 1 {
		t.Errorf("the game of the seed oink is %+v", oink)
	}
	progress := own.Progress
	if got := words.English.Text(progress.Recent); got != "Your last game" || len(progress.Levels) != 1 || progress.Levels[0].Played != 2 || progress.Levels[0].Level != "easy" {
		t.Errorf("got %q and %+v", got, progress)
	}
	if other := decode[ownGamesJSON](s.postOwn(200, "games", ownerJSON{Name: "Ann"})); len(other.Games) != 0 || other.Progress.Accuracy.ID != "" {
		t.Errorf("another browser with that name gets %+v", other)
	}
	s.postOwn(400, "games", ownerJSON{Tickets: make([]ticketJSON, maxOwnGames+1)})
	s.postOwn(403, "ending", map[string]any{"tickets": tickets, "game": "GAME2"})
}

// takeQuiz rolls at every question, and gives what the last answer was told.
func (s *site) takeQuiz(request quizRequest) (marked markedJSON) {
	s.t.Helper()
	marked.Quiz, marked.Notebook = decode[quizJSON](s.postOwn(200, "quiz", request)), request.Notebook
	for range marked.Quiz.Questions {
		marked = decode[markedJSON](s.postOwn(200, "answer", answerRequest{learn.AnswerJSON{Move: "roll"}, marked.Quiz, marked.Notebook}))
	}
	return marked
}

func TestAMissedQuestionComesBackTheNextDayThroughTheNotebook(t *testing.T) {
	s := newSite(t, func(s *site) { s.stopClockAt(time.Date(2026, 3, 9, 12, 0, 0, 0, time.Local)) })
	first := s.takeQuiz(quizRequest{})
	wrong := len(slices.DeleteFunc(slices.Clone(first.Quiz.Marks), func(right bool) bool { return right }))
	if len(first.Quiz.Marks) != learn.RoundLength || wrong == 0 || len(first.Notebook.Missed) != wrong || first.Quiz.RatedBefore != learn.FirstRating ||
		first.Outcome[len(first.Outcome)-1].With["count"] != wrong || len(first.Notebook.Rated) != 1 {
		t.Fatalf("got %+v", first)
	}
	s.postOwn(409, "answer", answerRequest{learn.AnswerJSON{Move: "roll"}, first.Quiz, first.Notebook})
	isMissed := func(q askedJSON) bool { return q.Source == learn.Missed }
	for days, want := range []bool{false, true} {
		quiz := decode[quizJSON](s.postOwn(200, "quiz", quizRequest{Notebook: first.Notebook}))
		if slices.ContainsFunc(quiz.Questions, isMissed) != want || quiz.Rating != first.Quiz.Rating {
			t.Errorf("after %d days: %+v", days, quiz)
		}
		s.wait(24 * time.Hour)
	}
}

func TestAQuizThatWasTamperedWithIsRefused(t *testing.T) {
	s := newSite(t)
	for _, question := range []string{`"goal":100,"me":100`, `"goal":100,"turn":-2`, `"goal":100,"turn":999999999999`, `"goal":1000000`, `"goal":100,"opp":-1`} {
		s.expect(400, "POST /api/my/answer", "", `{"move":"roll","quiz":{"questions":[{`+question+`}]}}`)
		s.expect(200, "POST /api/my/quiz", "", `{"notebook":{"misses":[{`+question+`}]}}`)
	}
	s.expect(400, "POST /api/my/answer", "", `{"move":"hold","total":101,"quiz":{"questions":[{"goal":100}]}}`)
	s.expect(404, "POST /api/my/quiz", "", `{"lesson":"none"}`)
	s.expect(413, "POST /api/my/quiz", "", strings.Repeat(" ", maxOwnBody+1))
}

func TestAWatchersReviewNamesTheComputerInTheirLanguage(t *testing.T) {
	s := newSite(t)
	id, token := s.againstTheComputer(`{"name":"Pink","computers":["medium"]}`)
	s.playAgainstComputers(id, token)
	verdict := decode[reviewJSON](s.expect(200, "GET /api/games/"+id+"/review", "", "")).Reports[1].Verdict
	if got := words.Match("fr").Text(verdict); !strings.HasPrefix(got, "Boulon a ") {
		t.Errorf("got %q", got)
	}
}
