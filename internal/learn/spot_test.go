package learn

import (
	"slices"
	"testing"

	"pig/model"
)

func TestEveryTotalThatTheDiceCanMakeIsSetUpAndNoOther(t *testing.T) {
	impossible := map[model.Variant][]int{model.Classic: {1}, model.TwoDice: {1, 2, 3}, model.BigPig: {1, 2, 3, 4}}
	for dice, totals := range impossible {
		for total, possible := range PossibleTotals(dice, 130) {
			want := model.Situation{Me: 41, Opp: 49, Turn: total, Goal: 100, Variant: dice}
			record, err := RecordAt(want)
			if possible == slices.Contains(totals, total) || possible != (err == nil) {
				t.Fatalf("%+v: possible is %v, and the error %v", want, possible, err)
			}
			if replay, _ := record.Replay(); possible && (replay.End.Situation() != want || len(replay.Events) > 0) {
				t.Errorf("%+v is set up as %+v", want, replay.End.Situation())
			}
		}
	}
	if _, err := RecordAt(model.Situation{Me: 100, Goal: 100}); err == nil {
		t.Error("a game that is over was set up")
	}
}
