package present

import (
	"pig/ai"
	"pig/internal/words"
	"pig/model"
)

// character is a level's name, and what it says.
type character struct{ name, hello, lostOwn, bankedBig, rivalLost, rivalBanked, won, beaten string }

var characters = [...]character{
	ai.Easy: {
		"character.easy.name", "character.easy.hello", "character.easy.lost_own", "character.easy.banked_big",
		"character.easy.rival_lost", "character.easy.rival_banked", "character.easy.won", "character.easy.beaten",
	},
	ai.Medium: {
		"character.medium.name", "character.medium.hello", "character.medium.lost_own", "character.medium.banked_big",
		"character.medium.rival_lost", "character.medium.rival_banked", "character.medium.won", "character.medium.beaten",
	},
	ai.Hard: {
		"character.hard.name", "character.hard.hello", "character.hard.lost_own", "character.hard.banked_big",
		"character.hard.rival_lost", "character.hard.rival_banked", "character.hard.won", "character.hard.beaten",
	},
	ai.Perfect: {
		"character.perfect.name", "character.perfect.hello", "character.perfect.lost_own", "character.perfect.banked_big",
		"character.perfect.rival_lost", "character.perfect.rival_banked", "character.perfect.won", "character.perfect.beaten",
	},
}

// Character is a level's own name.
func Character(level ai.Level) string { return words.Say(characters[level].name) }

// Computer is what the page calls one with a lobby's level or hold-at-N. Each has a name of its
// own, since most languages cannot set a bare "Computer" or "Easy" into a sentence.
func Computer(strategy string) words.Message {
	if level, isLevel := levelNamed(strategy); isLevel {
		return words.New(characters[level].name)
	}
	return words.New("level.other_character")
}

// levelNamed takes only a level's name: in the lobby, a hold-at-20 is not called Medium.
func levelNamed(name string) (ai.Level, bool) {
	level, found := ai.LevelOf(name)
	return level, found && level.Name() == name
}

func characterAndLevel(level ai.Level) words.Message {
	name := Level(level)
	return words.New("window.level.with_character", words.With{"name": words.New(characters[level].name), "level": name})
}

// Mood is how a player takes what has just happened.
type Mood int

// The moods.
const (
	Calm Mood = iota
	Glad
	Sad
)

// The least points that are worth a word, when they are lost and when they are banked.
const sorryLoss, bigBank = 8, 20

// Reaction is how a seat takes the latest turn, which is the zero Turn before the first move. Only a level says anything.
func (t Table) Reaction(seat model.Seat, position model.Position, latest model.Turn) (mood Mood, says words.Message) {
	var lines character
	if level, isLevel := ai.LevelOf(t.Players[seat].Strategy); isLevel {
		lines = characters[level]
	}
	winner, over := position.Winner()
	own, lost := latest.Seat == seat, latest.Ending == model.Lost && latest.Points+latest.ScoreLost >= sorryLoss
	// Easy seldom has as much as the others to bank.
	banked := latest.Ending == model.Banked && (latest.Points >= bigBank || own && lines == characters[ai.Easy])
	switch {
	case over && winner == seat:
		return Glad, words.New(lines.won)
	case over:
		return Calm, words.New(lines.beaten)
	case latest.Ending == model.Underway && len(latest.Faces) == 0:
		return Calm, words.New(lines.hello)
	case lost && own:
		return Sad, words.New(lines.lostOwn)
	case banked && own:
		return Glad, words.New(lines.bankedBig)
	case lost:
		return Calm, words.New(lines.rivalLost)
	case banked:
		return Calm, words.New(lines.rivalBanked)
	default:
		return Calm, words.Message{}
	}
}
