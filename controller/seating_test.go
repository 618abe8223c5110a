package controller_test

import (
	"slices"
	"testing"

	"pig/controller"
	"pig/model"
)

func TestAGameGivesBackItsPlayersAndNeedsASeatingOnlyForTheNewKinds(t *testing.T) {
	pink, teal, easy := controller.Player{Name: "Pink"}, controller.Player{Name: "Teal"}, controller.Player{Name: "Easy", Strategy: "hold-at-10"}
	for i, players := range [][]controller.Player{{pink, teal}, {pink, easy}, {easy, pink}, {pink, easy, teal}} {
		game := controller.SavedGame{Record: model.Record{Rules: model.Rules{}.WithSeats(len(players))}}
		game.SetPlayers(players)
		if !slices.Equal(game.Players(), players) || (game.Seating == controller.Seating{}) != (i < 2) {
			t.Errorf("%v became %+v", players, game)
		}
	}
}
