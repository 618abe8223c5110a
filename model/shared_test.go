package model

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
)

// playShared follows a script: digits throw, a to c hold, A to C leave, + joins and . stops.
// < takes a throw back, +b brings b back, and =ba merges b into a.
// It gives the last step's error.
func playShared(t *testing.T, g *SharedGame, script string) (err error) {
	t.Helper()
	for step := range strings.FieldsSeq(script) {
		if err != nil {
			t.Fatalf("%s, before %s: %v", script, step, err)
		}
		switch letter := step[0]; {
		case step == "+":
			g.Join(len(g.players))
		case letter == '+':
			g.Join(int(step[1] - 'a'))
		case letter == '<':
			err = g.Unthrow()
		case letter == '=':
			g.Merge(int(step[1]-'a'), int(step[2]-'a'))
		case letter == '.':
			g.Stop()
		case letter >= 'a':
			err = g.Hold(int(letter - 'a'))
		case letter >= 'A':
			g.Leave(int(letter - 'A'))
		default:
			var faces []Face
			for _, digit := range step {
				faces = append(faces, Face(digit-'0'))
			}
			err = g.Throw(Roll(faces...))
		}
	}
	return err
}

// describeShared marks those who stand with a star.
func describeShared(g *SharedGame) string {
	text := fmt.Sprintf("round %d, total %d:", g.Round(), g.TurnTotal())
	for player := range g.players {
		text += fmt.Sprint(" ", g.Score(player))
		if g.IsStanding(player) {
			text += "*"
		}
	}
	if g.Over() {
		text += " over"
	}
	return text
}

func TestTheRulesOfASharedGame(t *testing.T) {
	for _, c := range []struct {
		rule         string
		dice         Variant
		script, want string
	}{
		{"a round's first throws are safe", GreedyPig, "+ + 2 2", "round 1, total 4: 0* 0*"},
		{"and the next is not", GreedyPig, "+ + 2 2 2 2", "round 2, total 2: 0* 0*"},
		{"all stand at first", Classic, "+ +", "round 1, total 0: 0* 0*"},
		{"a hold banks and sits down", Classic, "+ + 4 5 a 6", "round 1, total 15: 9 0*"},
		{"a 1 costs only those who stand", Classic, "+ + 4 a 6 1", "round 1, total 0: 4 0"},
		{"a 1 can be a round's only throw", Classic, "+ 1 1", "round 2, total 0: 0 over"},
		{"a round ends when all sit", Classic, "+ + 4 a 2 b", "round 1, total 0: 4 6"},
		{"the next throw starts the next round", Classic, "+ + 4 a b 3", "round 2, total 3: 4* 4*"},
		{"the last round ends the game", Classic, "+ 4 a 3 a", "round 2, total 0: 7 over"},
		{"a latecomer waits out the round", Classic, "+ 4 + 2", "round 1, total 6: 0* 0"},
		{"a latecomer stands in the next round", Classic, "+ 4 + a 2 b", "round 2, total 2: 4* 2"},
		{"the last to stand ends the round by leaving", Classic, "+ + 4 a B 2", "round 2, total 2: 4* 0"},
		{"leaving before any throw ends no round", Classic, "+ A + 2", "round 1, total 2: 0 0*"},
		{"stopping banks nothing", Classic, "+ + 4 a .", "round 1, total 0: 4 0 over"},
		{"two 1s take the score of those who stand", TwoDice, "+ + 45 a b 23 a 11", "round 2, total 0: 14 0 over"},
		{"two 1s are 25 in Big Pig", BigPig, "+ 11 44 a", "round 1, total 0: 41"},

		{"an undo gives back the scores and the game", TwoDice, "+ + 45 a b 23 a 11 <", "round 2, total 5: 14 9*"},
		{"an undo takes back the holds on its throw only", Classic, "+ + + 4 a 5 b <", "round 1, total 4: 4 0* 0*"},
		{"an undo takes back a round's start", Classic, "+ + 4 a b 3 a <", "round 1, total 0: 4 4"},
		{"after the first throw's undo a latecomer stands", Classic, "+ 1 + <", "round 1, total 0: 0* 0*"},
		{"an undo brings back nobody who left", Classic, "+ + 4 5 b B <", "round 1, total 4: 0* 0"},
		{"after an undo who left on that throw and is back stands", Classic, "+ + 6 6 A 4 +a <", "round 1, total 12: 0* 0*"},
		{"an undo ends a round that a merge has left to nobody", Classic, "+ + 6 b 4 =ba <", "round 1, total 0: 6 0"},
		{"who left on this throw stands again", Classic, "+ + 1 4 a B +b", "round 2, total 4: 4 0*"},
		{"who left before this throw waits", Classic, "+ + 4 B 5 +b", "round 1, total 9: 0* 0"},
		{"a merge has both players' rounds", Classic, "+ 4 a + 5 b =ba", "round 2, total 0: 9 0 over"},
		{"a merge lets a latecomer hold for who stands", Classic, "+ 4 + =ba a", "round 1, total 0: 4 0"},
		{"a merge counts the first of two holds", Classic, "+ + + 4 b 5 a =ba", "round 1, total 9: 4 0 0*"},
		{"a merge spares a score that the absent player lost", TwoDice, "+ 45 a + 23 b 11 =ba", "round 2, total 0: 14 0 over"},
		{"a merge can be into a player who was never there", Classic, "+ 4 a . =ac", "round 1, total 0: 0 0 4 over"},
	} {
		g, _ := NewSharedGame(c.dice, 2)
		if err := playShared(t, g, c.script); err != nil || describeShared(g) != c.want {
			t.Errorf("%s: got %q (%v), want %q", c.rule, describeShared(g), err, c.want)
		}
	}
}

func TestASharedGameRefusesAndStaysAsItWas(t *testing.T) {
	for _, c := range [][3]string{
		{"", "4", "nobody has joined"},
		{"+", "a", "nothing to hold"},
		{"+ 4 1", "a", "nothing to hold"},
		{"+ + 4 a", "a", "who stands"},
		{"+ 4 +", "b", "who stands"},
		{"+ 4", "c", "who stands"},
		{"+ 1", "7", "1 to 6"},
		{"+ 1", "44", "2 dice"},
		{"+ 1 1", "4", "over"},
		{"+ 4 .", "a", "over"},
		{"+", "<", "no throw"},
		{"+ 6 a .", "<", "over"},
	} {
		g, _ := NewSharedGame(Classic, 2)
		_ = playShared(t, g, c[0])
		before := g.Clone()
		if err := playShared(t, g, c[1]); err == nil || !strings.Contains(err.Error(), c[2]) || !reflect.DeepEqual(g, before) {
			t.Errorf("%s after %q: %v, %s", c[1], c[0], err, describeShared(g))
		}
	}
	for _, rounds := range []int{-1, 0, MaxRounds + 1} {
		if _, err := NewSharedGame(Classic, rounds); err == nil {
			t.Errorf("%d rounds were taken", rounds)
		}
	}
}

func TestSharedScoresAreTheirTurnsAndClonesAreApart(t *testing.T) {
	const players = 4
	random := rand.New(rand.NewPCG(1, 3))
	for _, dice := range append(Kinds(), GreedyPig) {
		g, _ := NewSharedGame(dice, MaxRounds)
		for player := range players {
			g.Join(player)
		}
		step := func(g *SharedGame) {
			if g.Hold(random.IntN(2*players)) != nil {
				_ = g.Throw(slices.Collect(dice.Throws(false))[random.IntN(dice.Ways())].Move)
			}
		}
		for !g.Over() {
			clone := g.Clone()
			step(g)
			before := fmt.Sprint(*g)
			step(clone)
			if fmt.Sprint(*g) != before {
				t.Fatal("playing a clone changed the game")
			}
		}
		for player := range players {
			checkSharedTurns(t, g, player)
		}
	}
}

func TestAnUndoLeavesTheGameAsItWasBeforeTheThrow(t *testing.T) {
	const players = 3
	random := rand.New(rand.NewPCG(2, 5))
	for _, dice := range append(Kinds(), GreedyPig) {
		g, _ := NewSharedGame(dice, MaxRounds)
		for player := range players {
			g.Join(player)
		}
		var before []string
		for !g.Over() {
			before = append(before, fmt.Sprint(*g))
			_ = g.Throw(slices.Collect(dice.Throws(false))[random.IntN(dice.Ways())].Move)
			_, _ = g.Hold(random.IntN(2*players)), g.Hold(random.IntN(2*players))
		}
		for _, want := range slices.Backward(before) {
			if err := g.Unthrow(); err != nil || fmt.Sprint(*g) != want {
				t.Fatalf("%v: got %v (%v), want %s", dice, *g, err, want)
			}
		}
	}
}

func checkSharedTurns(t *testing.T, g *SharedGame, player int) {
	t.Helper()
	score := 0
	for round := 1; round <= MaxRounds; round++ {
		turn, ended := g.Turn(player, round)
		score -= turn.ScoreLost
		if turn.Ending == Banked {
			for _, throw := range turn.Throws() {
				score += throw.Points
			}
		}
		if !ended || turn.Score != score {
			t.Fatalf("%v, player %d, round %d: %+v, want a score of %d", g.Variant(), player, round, turn, score)
		}
	}
}
