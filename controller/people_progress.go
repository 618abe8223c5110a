package controller

import (
	"cmp"

	"pig/ai"
	"pig/internal/history"
	"pig/internal/learn"
	"pig/model"
)

// Standing is how far one person has come.
type Standing struct {
	Shelf learn.Shelf
	// Ratings are by day, oldest first, and Due counts the questions that are waiting.
	Ratings []learn.Rating
	Due     int
}

// ReadStanding works a person's out in the background, and then calls done.
func (p *People) ReadStanding(name string, done func(Standing)) {
	now := p.services.Clock.Now()
	p.background(func() func() {
		games, noGames := p.services.History.Overview()
		misses, noMisses := p.services.Notebook.Misses(name)
		ratings, noRatings := p.services.Notebook.Ratings(name)
		standing := Standing{learn.ShelfOf(name, games), ratings, learn.DueCount(misses, now)}
		return func() {
			p.report("window.history.unreadable", cmp.Or(noGames, noMisses, noRatings))
			done(standing)
		}
	})
}

// ShelfOwner is whose shelf opens first: Me, unless only others have just won a trophy.
func (p *People) ShelfOwner() string {
	var winners model.Players
	for seat, player := range p.play.opened.Players {
		if len(p.play.tally.Trophies[seat]) > 0 {
			winners = append(winners, player)
		}
	}
	if _, iWon := history.Finder(p.Me())(winners); iWon || len(winners) == 0 {
		return p.Me()
	}
	return winners[0].Name
}

// ReadRatings reads only those, in the background, and then calls done.
func (p *People) ReadRatings(name string, done func([]learn.Rating)) {
	p.background(func() func() {
		ratings, _ := p.services.Notebook.Ratings(name) // History says why
		return func() { done(ratings) }
	})
}

// HasDone reports whether a person has answered all of a lesson's questions rightly.
func (p *People) HasDone(name string, lesson int) bool {
	profile, _ := p.Profile(name)
	return profile.Lessons&(1<<lesson) != 0
}

func (p *People) noteLesson(name string, lesson int) {
	p.enrol(name)
	if profile, found := p.Profile(name); found {
		profile.Lessons |= 1 << lesson
		p.save(profile)
	}
}

// Advice is head starts that would make a table's game about even.
type Advice struct {
	// Levels are by seat: what each person was taken to play like.
	Levels     [model.MaxSeats]ai.Level
	HeadStarts [model.MaxSeats]int
}

// AdviseHeadStarts works in the background, and then calls done. A person plays like the
// level that is given for their seat, or else like the one nearest to their recent games, or else like Medium.
func (p *People) AdviseHeadStarts(rules model.Rules, players model.Players, given map[model.Seat]ai.Level, done func(Advice)) {
	p.background(func() func() {
		var advice Advice
		games, _ := p.services.History.Overview() // without them, all are alike
		strategies := make([]string, len(players))
		for i, player := range players {
			level, known := given[model.Seat(i)]
			if !known && !player.IsComputer() && !history.IsGuest(player.Name) {
				level, known = learn.ProgressOf(player.Name, games).Level()
			}
			if !known {
				level = ai.Medium
			}
			advice.Levels[i], strategies[i] = level, cmp.Or(player.Strategy, level.Name())
		}
		// Rules that cannot be played get none, and New game says why.
		advice.HeadStarts, _ = ai.FairHeadStarts(rules, strategies, func(seat model.Seat) bool { return !players[seat].IsComputer() })
		return func() { done(advice) }
	})
}
