package learn

import (
	"cmp"
	"slices"
	"time"

	"pig/ai"
	"pig/internal/history"
	"pig/internal/words"
	"pig/model"
)

// Shelf is what a person has to show for their games. It is worked out from them, and never stored.
type Shelf struct {
	// Games counts the finished ones.
	Games int
	// Wins are over each level, one against one and without a head start.
	Wins     [ai.Perfect + 1]int
	Trophies []Trophy
}

// Trophy is one, won or not.
type Trophy struct {
	Name, How words.Message
	// ForSkill tells one that the dice have no part in.
	ForSkill bool
	// Game is the one that won it, and empty until then.
	Game history.Key
}

// career is a person's games up to one of them, which is finished.
type career struct {
	*history.Summary
	model.Feats
	won bool
	// accuracy is this game's, or 0 if it had help or too few decisions.
	accuracy float64
	// The runs end with this game. One without an accuracy does not break goodRun.
	winRun, goodRun int
	days            map[time.Time]bool
}

// What the trophies take.
const (
	trophyDecisions = 15
	bigTurn         = 40
	farBehind       = 40
	goodAccuracy    = 0.95
	sharpAccuracy   = 0.99
	winsInARow      = 3
	goodGamesInARow = 5
	regularDays     = 5
)

var trophyRules = []struct {
	name, how string
	forSkill  bool
	earned    func(c *career) bool
}{
	{"trophy.first_win", "trophy.first_win_how", false, func(c *career) bool { return c.won }},
	{"trophy.big_turn", "trophy.big_turn_how", false, func(c *career) bool { return c.BestTurn >= bigTurn }},
	{"trophy.comeback", "trophy.comeback_how", false, func(c *career) bool { return c.won && c.MostBehind >= farBehind }},
	{"trophy.hat_trick", "trophy.hat_trick_how", false, func(c *career) bool { return c.winRun >= winsInARow }},
	{"trophy.lucky", "trophy.lucky_how", false, func(c *career) bool {
		return c.won && !c.LostATurn && c.Rules.Goal-c.Rules.HeadStarts[c.Winner] >= model.DefaultGoal
	}},
	{"trophy.company", "trophy.company_how", false, func(c *career) bool { _, alone := c.Players.SolePerson(); return !alone }},
	{"trophy.regular", "trophy.regular_how", false, func(c *career) bool { return len(c.days) >= regularDays }},
	{"trophy.good", "trophy.good_how", true, func(c *career) bool { return c.accuracy >= goodAccuracy }},
	{"trophy.head_high", "trophy.head_high_how", true, func(c *career) bool { return !c.won && c.accuracy >= goodAccuracy }},
	{"trophy.steady", "trophy.steady_how", true, func(c *career) bool { return c.goodRun >= goodGamesInARow }},
	{"trophy.sharp", "trophy.sharp_how", true, func(c *career) bool { return c.accuracy >= sharpAccuracy }},
	{"trophy.flawless", "trophy.flawless_how", true, func(c *career) bool { return c.accuracy == 1 }},
}

// ShelfOf takes everyone's games, newest first.
func ShelfOf(name string, games []history.Summary) (shelf Shelf) {
	figures := words.With{
		"turn": bigTurn, "behind": farBehind, "wins": winsInARow, "games": goodGamesInARow, "days": regularDays, "goal": model.DefaultGoal,
		"good": words.WholePercent(goodAccuracy), "sharp": words.WholePercent(sharpAccuracy),
	}
	for _, rule := range trophyRules {
		shelf.Trophies = append(shelf.Trophies, Trophy{Name: words.New(rule.name), How: words.New(rule.how, figures), ForSkill: rule.forSkill})
	}
	c, seatIn := career{days: map[time.Time]bool{}}, history.Finder(name)
	for i := range slices.Backward(games) {
		game := &games[i]
		seat, isOwn := seatIn(game.Players)
		if !isOwn || !game.Over {
			continue
		}
		c.add(game, seat)
		shelf.Games++
		if level, beaten := Beaten(game.Players, game.Winner); beaten && game.Rules.HeadStarts[seat] == 0 {
			shelf.Wins[level]++
		}
		for number, rule := range trophyRules {
			if trophy := &shelf.Trophies[number]; trophy.Game == "" && rule.earned(&c) {
				trophy.Game = game.Key
			}
		}
	}
	return shelf
}

func (c *career) add(game *history.Summary, seat model.Seat) {
	c.Summary, c.Feats, c.won, c.accuracy = game, game.Feats[seat], game.Winner == seat, 0
	c.days[startOfDay(game.Started.Local())] = true
	c.winRun++
	if !c.won {
		c.winRun = 0
	}
	if len(game.Players) > model.MinSeats || game.Helped || game.Choices[seat].Decisions < trophyDecisions {
		return
	}
	c.accuracy, _ = SkillOf(game.Choices[seat]).Accuracy()
	c.goodRun++
	if c.accuracy < goodAccuracy {
		c.goodRun = 0
	}
}

// TrophyNote says which games count for the trophies for skill.
func TrophyNote() words.Message {
	return words.New("trophy.skill_note", words.With{"decisions": trophyDecisions})
}

// WonIn are the trophies that one game won or, for an empty key, that any did.
func (s Shelf) WonIn(game history.Key) []Trophy {
	return slices.DeleteFunc(slices.Clone(s.Trophies), func(t Trophy) bool { return t.Game == "" || t.Game != cmp.Or(game, t.Game) })
}

// Beaten is the level that the winner beat, if that was a person against one computer.
func Beaten(players model.Players, winner model.Seat) (level ai.Level, found bool) {
	if seat, isSolo := players.Solo(); !isSolo || seat != winner {
		return 0, false
	}
	return ai.LevelOf(players[winner.Other()].Strategy)
}
