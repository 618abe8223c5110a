package record

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	rt "pig/internal/dev/recordtest"
	"pig/model"
)

type summary struct {
	Scores [2]int
	Moves  int
	Winner *model.Seat
}

func summarize(games []Game) []summary {
	var summaries []summary
	for _, game := range games {
		replay := rt.Must(game.Replay())
		s := summary{Scores: [2]int{replay.End.Score(0), replay.End.Score(1)}, Moves: len(replay.Events)}
		if winner, over := replay.Winner(); over {
			s.Winner = &winner
		}
		summaries = append(summaries, s)
	}
	return summaries
}

func TestEverySampleReadsAsExpected(t *testing.T) {
	var expected map[string]json.RawMessage
	if err := json.Unmarshal([]byte(rt.Sample("expected.json")), &expected); err != nil {
		t.Fatal(err)
	}
	for _, path := range slices.Concat(rt.Must(filepath.Glob("testdata/good/*")), rt.Must(filepath.Glob("testdata/bad/*"))) {
		name := strings.TrimPrefix(filepath.ToSlash(path), "testdata/")
		t.Run(name, func(t *testing.T) {
			games, err := Read(path, bytes.NewReader(rt.Must(os.ReadFile(path))))
			var refused struct{ Line int }
			if json.Unmarshal(expected[name], &refused) == nil {
				rt.WantRefusal(t, err, fmt.Sprintf("%s:%d: ", path, refused.Line))
				return
			}
			var want []summary
			if err := json.Unmarshal(expected[name], &want); err != nil {
				t.Fatal(err)
			}
			if got := summarize(games); err != nil || !reflect.DeepEqual(got, want) {
				t.Errorf("got %+v, %v; want %s", got, err, expected[name])
			}
		})
	}
}
