package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// mishap is one step of a lesson that goes wrong in every ordinary way. A kill may come during any of them.
type mishap struct {
	// pupil counts from 1 in the order of joining, and 0 is the teacher.
	pupil int
	route string
	body  object
	// leaves is the class afterwards, as describe puts it.
	leaves string
}

// These are no routes of a class's.
const opening, losingTheKey, typingMarks, deleting = "open", "lose the key", "type marks", "delete"

func typed(roll int, faces ...int) object { return object{"roll": roll, "faces": faces} }

var mishaps = []mishap{
	{0, opening, nil, ""},
	{1, "/join", object{"name": "Ada"}, "Ada 0"},
	{2, "/join", object{"name": "Bob"}, "Ada 0, Bob 0"},
	{0, "/shared", object{"rounds": 2, "dice": "two-dice", "real_dice": true}, "Ada 0*, Bob 0*, throw 0"},
	{0, "/shared/roll", typed(0, 4, 5), "Ada 0*, Bob 0*, throw 1"},
	{1, "/shared/hold", object{"roll": 1}, "Ada 9, Bob 0*, throw 1"},
	{2, "/shared/hold", object{"roll": 1}, "Ada 9, Bob 9, throw 1"},
	{0, "/shared/roll", typed(1, 2, 3), "Ada 9*, Bob 9*, throw 2"},
	{0, "/shared/roll", typed(2, 1, 1), "Ada 0, Bob 0, throw 3, over"},
	{0, "/shared/undo", object{"roll": 3}, "Ada 9*, Bob 9*, throw 2"},
	{0, losingTheKey, nil, "Ada 9*, Bob 9*, throw 2"},
	{3, "/join", object{"name": "bob"}, "Ada 9*, Bob 9*, bob 2 0, throw 2"},
	{0, "/merge", object{"pupil": 3, "into": 2}, "Ada 9*, Bob 9*, throw 2"},
	{3, "/shared/hold", object{"roll": 2}, "Ada 9*, Bob 14, throw 2"},
	{0, "/remove", object{"pupil": 1}, "Bob 14, throw 2, over"},
	{0, "/restore", object{"pupil": 1}, "Ada 9*, Bob 14, throw 2"},
	{0, "/shared/roll", typed(2, 2, 1), "Ada 9, Bob 14, throw 3, over"},
	{0, typingMarks, nil, "Ada 9, Bob 14, throw 3, over"},
	{0, "/rename", object{"pupil": 1, "name": "Eve"}, "Eve 9, Bob 14, throw 3, over"},
	{0, "/pairs", object{}, "Eve 0, Bob 0, 1 playing, game playing"},
	{0, "/remove", object{"pupil": 2}, "Eve 0, 0 playing, game over"},
	{0, "/restore", object{"pupil": 2}, "Eve 0, Bob 0, 1 playing, game playing"},
	{0, "/end", nil, "ended"},
	{0, deleting, nil, "deleted"},
}

// unluckyTeacher has one such lesson after another, and deletes every other one.
type unluckyTeacher struct {
	random  *rand.Rand
	dataDir string
	lesson  *unluckyLesson
	taught  []*unluckyLesson
}

type unluckyLesson struct {
	id, folder string
	people     [4]member
	// steps is how many mishaps it is to have, and done how many it has had.
	steps, done int
}

func (u *unluckyTeacher) busy() bool { return u.lesson != nil }

func (u *unluckyTeacher) step(ctx context.Context, c *client) error {
	if u.lesson == nil {
		u.lesson = &unluckyLesson{steps: len(mishaps) - len(u.taught)%2}
		for i := range u.lesson.people {
			u.lesson.people[i].retryKey = retryKey(u.random)
		}
	}
	l := u.lesson
	if l.done == l.steps {
		u.taught, u.lesson = append(u.taught, l), nil
		return nil
	}
	if err := u.perform(ctx, c, mishaps[l.done]); err != nil {
		return err
	}
	l.done++
	return l.expect(ctx, c, mishaps[l.done-1].leaves)
}

func (u *unluckyTeacher) perform(ctx context.Context, c *client, m mishap) error {
	l := u.lesson
	who := &l.people[m.pupil]
	askForToken := func(as caller, route string) error {
		var given ticket
		err := c.post(ctx, as, route, m.body, &given)
		if err == nil {
			l.id, who.token = given.ID, given.Token
		}
		return err
	}
	switch m.route {
	case opening:
		return askForToken(caller{retryKey: who.retryKey}, "/api/classes")
	case "/join":
		return askForToken(caller{retryKey: who.retryKey}, l.route()+m.route)
	case losingTheKey:
		var host struct{ Key string }
		text, err := os.ReadFile(filepath.Join(u.dataDir, "lobby.key"))
		if err := errors.Join(err, json.Unmarshal(text, &host)); err != nil {
			return err
		}
		return askForToken(caller{token: host.Key}, l.route()+"/teacher")
	case typingMarks:
		return u.typeMarks(ctx, c)
	case deleting:
		return c.call(ctx, caller{token: who.token}, http.MethodDelete, l.route(), nil, &object{})
	default:
		return c.post(ctx, caller{token: who.token}, l.route()+m.route, m.body, &object{})
	}
}

const marks = "name,mark\nAda,A\n"

// typeMarks waits until the file has the final scores.
func (u *unluckyTeacher) typeMarks(ctx context.Context, c *client) error {
	path := filepath.Join(u.dataDir, u.lesson.folder, "1-shared.csv")
	err := eventually(ctx, func() error {
		if c.killed.Load() {
			return nil
		}
		return holds(path, "Ada,9,2,9,1,9,0")
	})
	if err != nil || c.killed.Load() {
		return c.explain(err)
	}
	return os.WriteFile(path, []byte(marks), 0o600)
}

func holds(path, text string) error {
	content, err := os.ReadFile(path)
	if err == nil && !strings.Contains(string(content), text) {
		return mismatch(path+" is not as it should be", text, string(content))
	}
	return err
}

func (l *unluckyLesson) route() string { return "/api/classes/" + l.id }

// describe marks the pupils who stand with a star.
func (l *unluckyLesson) describe(ctx context.Context, c *client) (string, error) {
	var now struct {
		view
		Pairs struct {
			Playing int
			Games   []struct{ ID string }
		}
	}
	switch err := c.get(ctx, caller{token: l.people[0].token}, l.route(), &now); {
	case err != nil && strings.Contains(err.Error(), `"class.gone"`):
		return "deleted", nil
	case err != nil || now.Ended:
		return "ended", err
	}
	l.folder = now.Folder
	var parts []string
	for _, p := range now.Pupils {
		parts = append(parts, fmt.Sprint(p.Name, " ", p.Score, map[bool]string{true: "*"}[p.Standing]))
	}
	if now.Activity == "shared" {
		parts = append(parts, fmt.Sprint("throw ", now.Shared.Rolls, map[bool]string{true: ", over"}[now.Shared.Over]))
	}
	for _, shown := range now.Pairs.Games {
		g := newGame(shown.ID, nil)
		if err := g.look(ctx, c); err != nil {
			return "", err
		}
		parts = append(parts, fmt.Sprint(now.Pairs.Playing, " playing, game ", g.state.Status))
	}
	return strings.Join(parts, ", "), nil
}

func (l *unluckyLesson) expect(ctx context.Context, c *client, want string) error {
	now, err := l.describe(ctx, c)
	if err == nil && now != want {
		return mismatch(fmt.Sprintf("class %s is wrong after step %d", l.id, l.done), want, now)
	}
	return err
}

// check allows for a step that was stored, and whose answer was lost. A join is then repeated, for its token.
func (u *unluckyTeacher) check(ctx context.Context, c *client) error {
	l := u.lesson
	if l == nil || l.done == 0 {
		return nil
	}
	last, next := mishaps[l.done-1], mishaps[min(l.done, l.steps-1)]
	if next.leaves == last.leaves || l.expect(ctx, c, next.leaves) != nil {
		return l.expect(ctx, c, last.leaves)
	}
	if next.route != "/join" {
		l.done++
	}
	return nil
}

func (u *unluckyTeacher) audit(ctx context.Context, c *client, _ *recordFolder) error {
	return inParallel(u.taught, func(_ int, l *unluckyLesson) error {
		folder, want := filepath.Join(u.dataDir, l.folder), []string{"1-shared.csv"}
		err := errors.Join(l.expect(ctx, c, mishaps[l.steps-1].leaves), holds(filepath.Join(folder, want[0]), marks))
		if mishaps[l.steps-1].route != deleting {
			want = []string{"1-shared-2.csv", "1-shared.csv", "2-pairs.csv"}
			err = errors.Join(err, holds(filepath.Join(folder, want[0]), "Eve,9,"))
		}
		if files, _ := fs.Glob(os.DirFS(folder), "*"); !slices.Equal(files, want) {
			err = errors.Join(err, mismatch(folder+" has the wrong files", want, files))
		}
		return err
	})
}
