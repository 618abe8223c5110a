package history

import (
	"slices"
	"strconv"

	"pig/model"
)

// Profile is what is kept of a person beside their games, which go by the name that they carry.
type Profile struct {
	Name string
	// Pig is their portrait, from 0 to Pigs-1.
	Pig int
	// Lessons has a bit for each lesson that they have done, the first lowest.
	Lessons uint
}

// Pigs is how many portraits there are to choose from.
const Pigs = 8

// Profiles keeps the people who play at this computer.
type Profiles interface {
	// Profiles lists them, the first to come first. It may wait for the disk.
	Profiles() ([]Profile, error)
	// SaveProfile replaces the one of the same person. It returns at once.
	SaveProfile(Profile)
	// Rename gives a person's games, profile and practice another name, which may be in use, or changes nothing. It waits for the disk.
	Rename(from, to string) error
	// Forget drops a person's profile and practice, but no game. It waits for the disk.
	Forget(name string) error
}

// PersonKey is the same for all of one person's names: in any case and, for
// someone who has typed none, "You" against the computer and "Player 1" at a table.
func PersonKey(name string) string {
	key := model.FoldName(name)
	if key == "" || key == firstUnnamed {
		return unnamed
	}
	return key
}

var unnamed, firstUnnamed = model.FoldName(model.UnnamedPerson), model.FoldName(model.NumberedPerson + "1")

// SamePerson reports whether two names are one person's.
func SamePerson(a, b string) bool { return a == b || PersonKey(a) == PersonKey(b) }

// IsUnnamed reports whether a name is that of the person who has typed none.
func IsUnnamed(name string) bool { return PersonKey(name) == unnamed }

// IsGuest reports whether a name is only a seat's number, from "Player 2" on, which anyone may have had.
func IsGuest(name string) bool {
	for number := 2; number <= model.MaxSeats; number++ {
		if SamePerson(name, model.NumberedPerson+strconv.Itoa(number)) {
			return true
		}
	}
	return false
}

// Finder finds a person's seat in game after game. It remembers the names that it has met, as comparing two is slow.
func Finder(name string) func(model.Players) (seat model.Seat, found bool) {
	key, met := PersonKey(name), map[string]bool{}
	isThem := func(player model.Player) bool {
		same, known := met[player.Name]
		if !known {
			same = PersonKey(player.Name) == key
			met[player.Name] = same
		}
		return same && !player.IsComputer()
	}
	return func(players model.Players) (model.Seat, bool) {
		seat := slices.IndexFunc(players, isThem)
		return model.Seat(seat), seat >= 0
	}
}

// GamesOf are those in which a person had a seat. If that is all of them, they are not copied.
func GamesOf(name string, games []Summary) []Summary {
	seatIn := Finder(name)
	isOthers := func(game Summary) bool {
		_, found := seatIn(game.Players)
		return !found
	}
	if !slices.ContainsFunc(games, isOthers) {
		return games
	}
	return slices.DeleteFunc(slices.Clone(games), isOthers)
}

// WinsAt is the all-time score of a table, by its seats: the wins in every
// finished game of just these people and levels, in any order and by any rules.
func WinsAt(table model.Players, games []Summary) (wins [model.MaxSeats]int) {
	keys := map[model.Player]string{}
	keysOf := func(players model.Players) []string {
		all := make([]string, len(players))
		for seat, player := range players {
			switch {
			case player.IsComputer():
				keys[player] = "computer " + player.Strategy
			case keys[player] == "":
				keys[player] = "person " + PersonKey(player.Name)
			}
			all[seat] = keys[player]
		}
		return all
	}
	seated := keysOf(table)
	sorted := slices.Sorted(slices.Values(seated))
	for i := range games {
		game := &games[i]
		if !game.Over || len(game.Players) != len(table) {
			continue
		}
		played := keysOf(game.Players)
		seat := game.Winner
		if played[seat] != seated[seat] { // of two alike, each keeps their own seat's wins
			seat = model.Seat(slices.Index(seated, played[seat]))
		}
		slices.Sort(played)
		if slices.Equal(played, sorted) {
			wins[seat]++
		}
	}
	return wins
}
