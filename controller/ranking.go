package controller

import (
	"slices"
	"strings"

	"pig/internal/league"
	"pig/internal/learn"
	"pig/internal/present"
	"pig/internal/words"
	"pig/model"
	"pig/netlog/record"
)

// Ranking orders the people in some records by accuracy, over all days or one.
type Ranking struct {
	// Days start with "", for all, and Day is the index of the chosen one.
	Days []string
	Day  int
	// Games are that day's, and Tables rank their players. Note says what was left out.
	Games  []record.Game
	Tables []league.RankingTable
	Note   string

	*shared
	all []record.Game
}

// Rank is a ranking of games that has yet to choose its day.
func (r *Records) Rank(games []record.Game) *Ranking {
	return &Ranking{shared: r.shared, all: games, Days: append([]string{""}, league.Days(games)...)}
}

// ChooseDay ranks a day's games in the background, and then calls done unless another has been chosen.
func (r *Ranking) ChooseDay(index int, done func()) {
	day := r.Days[index]
	r.Day, r.Tables = index, nil
	r.background(func() func() {
		games := slices.DeleteFunc(slices.Clone(r.all), func(game record.Game) bool { return day != "" && league.DayOf(game) != day })
		var ranking league.Ranking
		var fault words.Message
		for _, game := range games {
			if err := ranking.Add(game); err != nil {
				fault = words.Of(err)
			}
		}
		tables, leftOut := ranking.Tables()
		for _, table := range tables {
			learn.LevelsUnder(table.Rules) // now, so that drawing a row never waits for it
		}
		return func() {
			if r.Day == index {
				r.Games, r.Tables, r.Note = games, tables, present.Paragraph(fault.String(), leftOutNote(leftOut))
				done()
			}
		}
	})
}

func leftOutNote(leftOut league.LeftOut) string {
	var notes []string
	for id, count := range map[string]int{"ranked.without_chances": leftOut.WithoutChances, "ranked.helped": leftOut.Helped, "ranked.hosts_own": leftOut.HostsOwn, "ranked.past_limit": leftOut.PastLimit} {
		if count > 0 {
			notes = append(notes, words.Say(id, words.With{"count": count}))
		}
	}
	slices.Sort(notes)
	return present.Paragraph(notes...)
}

// GamesIn are those behind a table or, unless row is nil, behind one row of it.
func (r *Ranking) GamesIn(rules model.Rules, row *league.RankingRow) []record.Game {
	return slices.DeleteFunc(slices.Clone(r.Games), func(game record.Game) bool {
		if game.Rules != rules || row == nil {
			return game.Rules != rules
		}
		_, played := row.SeatIn(game)
		return !played
	})
}

// CSV is the tables as a file for a spreadsheet.
func (r *Ranking) CSV() (name, text string) {
	var sheet strings.Builder
	_ = league.WriteRankingCSV(&sheet, r.Tables) // a Builder takes everything
	return strings.TrimSuffix("ranking-"+r.Days[r.Day], "-") + ".csv", sheet.String()
}
