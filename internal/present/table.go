package present

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"pig/ai"
	"pig/internal/history"
	"pig/internal/words"
	"pig/model"
	"pig/netlog/record"
)

// Table is the players of a game as the window speaks of them, in its language.
type Table struct {
	Players model.Players
	// Spectating marks someone else's game, in which nobody is "you".
	Spectating bool
}

// TableOf is for a game from a record, in which some may have no name.
func TableOf(game record.Game) Table {
	players := slices.Clone(game.Players)
	for seat, player := range players {
		name := model.NumberedPerson + strconv.Itoa(seat+1)
		switch {
		case player.IsComputer():
			name = model.UnnamedComputer
		case seat == 0:
			name = cmp.Or(game.Sender, name)
		}
		players[seat].Name = cmp.Or(player.Name, name)
	}
	return Table{Players: players, Spectating: true}
}

// IsYou reports whether sentences address that seat as "you".
func (t Table) IsYou(seat model.Seat) bool {
	person, alone := t.Players.SolePerson()
	return !t.Spectating && alone && person == seat
}

// Say puts a line in words, and is empty for the zero Line.
func (t Table) Say(line Line) string {
	switch {
	case line.Code == "":
		return ""
	case line.OwnCode != "" && t.IsYou(line.Seat):
		return words.Say(line.OwnCode, line.Values)
	default:
		return words.Say(line.Code, line.Values, words.With{"name": t.Short(line.Seat)})
	}
}

// Name is a seat's in full. In this computer's own games a computer goes by its character's, with its seat's number if it has a twin or a namesake.
func (t Table) Name(seat model.Seat) string {
	player := t.Players[seat]
	if !player.IsComputer() || t.Spectating || !strings.HasPrefix(player.Name, model.UnnamedComputer) {
		return Name(player.Name)
	}
	name := characterOf(player)
	for other, twin := range t.Players {
		if model.Seat(other) != seat && (twin.IsComputer() && characterOf(twin) == name || history.SamePerson(twin.Name, name)) {
			return name + " " + strconv.Itoa(int(seat)+1)
		}
	}
	return name
}

func characterOf(computer model.Player) string {
	if level, isLevel := ai.LevelOf(computer.Strategy); isLevel {
		return Character(level)
	}
	return Computer(computer.Strategy).String()
}

// Short is a seat's name for use in a sentence.
func (t Table) Short(seat model.Seat) string { return ShortName(t.Name(seat)) }

// Level is a computer's strategy in a word or two, and empty for a person.
func (t Table) Level(seat model.Seat) string {
	return LevelName(t.Players[seat].Strategy, len(t.Players))
}

// Name is a stored name as the player reads it.
func Name(name string) string {
	switch name {
	case model.UnnamedPerson:
		return words.Say("common.you")
	case model.UnnamedComputer:
		return words.Say("common.computer")
	case model.PersonNamedComputer:
		return words.Say("window.player.friend_named", words.With{"name": model.UnnamedComputer})
	}
	for number := 1; number <= model.MaxSeats; number++ {
		switch name {
		case model.NumberedPerson + strconv.Itoa(number):
			return words.Say("window.player.numbered", words.With{"number": number})
		case model.NumberedComputer + strconv.Itoa(number):
			return words.Say("window.player.computer_numbered", words.With{"number": number})
		}
	}
	return name
}

// ShortName leaves room for the rest of a sentence.
func ShortName(name string) string { return Shortened(name, 14) }

var levelWords = [...]struct{ name, habit string }{
	ai.Easy:    {"level.easy", "window.level.easy_habit"},
	ai.Medium:  {"level.medium", "window.level.medium_habit"},
	ai.Hard:    {"level.hard", "window.level.hard_habit"},
	ai.Perfect: {"level.perfect", "window.level.perfect_habit"},
}

// Level is a level's name.
func Level(level ai.Level) words.Message { return words.New(levelWords[level].name) }

// Habit is how a level plays, in a few words. Under house rules its numbers are not known until they have been worked out.
func Habit(level ai.Level, variant model.Variant) words.Message {
	if level < ai.Hard && variant.HasHouseRules() {
		return words.New([...]string{ai.Easy: "window.level.easy_at_home", ai.Medium: "window.level.medium_at_home"}[level])
	}
	return words.New(levelWords[level].habit)
}

// LevelName is what to call a strategy at a table of so many seats. With three or more, none is perfect.
func LevelName(strategy string, seats int) string {
	switch level, isLevel := ai.LevelOf(strategy); {
	case strategy == model.UnknownStrategy:
		return ""
	case !isLevel:
		return strategy
	case level == ai.Perfect && seats > model.MinSeats:
		return words.Say("window.level.expert")
	default:
		return words.Say(levelWords[level].name)
	}
}
