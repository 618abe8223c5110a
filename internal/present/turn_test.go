package present

import (
	"testing"

	"pig/internal/dev/recordtest"
	"pig/internal/words"
	"pig/model"
)

func TestATurnIsToldToItsPlayerAndToOthers(t *testing.T) {
	for _, c := range []struct {
		dice                    model.Variant
		moves, row, own, others string
	}{
		{model.Classic, "45H", "+9", "You rolled 4 5 and banked 9", "Pink rolled 4 5 and banked 9"},
		{model.Classic, "451", "lost 9", "You rolled 4 5 1 and lost 9", "Pink rolled 4 5 1 and lost 9"},
		{model.Classic, "H", "+0", "You held without rolling", "Pink held without rolling"},
		{model.Classic, "3222222222222H", "+27", "You rolled … 2 2 2 2 2 2 2 2 2 2 2 2 and banked 27", "Pink rolled … 2 2 2 2 2 2 2 2 2 2 2 2 and banked 27"},
		{model.TwoDice, "45H", "+9", "You rolled 4+5 and banked 9", "Pink rolled 4+5 and banked 9"},
		{model.TwoDice, "11", "lost all", "You rolled two 1s and went back to 0", "Pink rolled two 1s and went back to 0"}, // from a score of 0
	} {
		moves, err := c.dice.ParseMoves(c.moves)
		if err != nil {
			t.Fatal(err)
		}
		replay, err := model.Record{Rules: model.Rules{Goal: 100, Variant: c.dice}, Moves: moves}.Replay()
		if err != nil {
			t.Fatal(err)
		}
		line, players := Turn(replay.Turns()[0]), model.Players{{Name: "Pink"}, {Strategy: "hold-at-20"}}
		own, others := Table{Players: players}.Say(line), Table{Players: players, Spectating: true}.Say(line)
		row := words.Say(Outcome(replay.Turns()[0]), line.Values)
		if own != c.own || others != c.others || row != c.row {
			t.Errorf("%s is told as %q, %q and %q", c.moves, own, others, row)
		}
	}
}

func tensionOf(variant model.Variant, atStake int) Tension {
	return TensionOf(recordtest.Must(model.Record{Rules: model.Rules{Goal: 100, Variant: variant}, SetUp: true, StartTotal: atStake}.Replay()).End)
}

func TestTensionGrowsWithTheStakeAndSlowerWhereThrowsPayMore(t *testing.T) {
	for atStake, want := range map[int]Tension{0: Cool, 9: Cool, 10: Warm, 19: Warm, 20: Hot, 30: Burning, 900: Burning} {
		if got := tensionOf(model.Classic, atStake); got != want {
			t.Errorf("%d at stake: got %d, want %d", atStake, got, want)
		}
	}
	if got := tensionOf(model.BigPig, 20); got != Warm {
		t.Errorf("20 in Big Pig: got %d", got)
	}
}

func TestTwoOnesInBigPigGoOnOnlyForWhoeverThrewThem(t *testing.T) {
	table := Table{Players: model.Players{{Name: "Pink"}, {Name: model.UnnamedComputer, Strategy: "hold-at-25"}}}
	for seat, want := range []string{"Two 1s add 25, and your turn goes on.", "Two 1s add 25, and Robo's turn goes on."} {
		if got := table.Say(Bonus(model.Turn{Seat: model.Seat(seat), Variant: model.BigPig, Faces: []model.Face{1, 1}})); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
