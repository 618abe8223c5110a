package storage

import (
	"pig/controller"
	"pig/model"
	"pig/netlog/record"
)

// Export writes a saved game as a record. The seed stays secret until the game is over.
func Export(saved controller.SavedGame) ([]byte, error) {
	game := record.Game{Record: saved.Record, Seed: saved.OpenSeed(), Hash: saved.Seed.Hash()}
	// The plain game keeps the form of the first release, where seat 1's name shows a computer.
	plain := saved.Record.Rules.IsPlain() && saved.Seating == controller.Seating{}
	for seat, player := range saved.Players() {
		game.SetPlayer(model.Seat(seat), player.Name, player.IsComputer() && !plain)
	}
	return record.Export(game)
}
