package view

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"pig/controller"
	"pig/internal/league"
	"pig/internal/learn"
	"pig/internal/words"
	"pig/model"
	"pig/view/internal/kit"
)

// rankingPage orders the people in some records by accuracy, over all days or one.
type rankingPage struct {
	kit.Page
	shell   *kit.Shell
	control *controller.Controller
	all     []controller.OpenedGame
	// days start with "", for all, and day is the one on show. shown are its games.
	days  []string
	day   int
	shown []controller.OpenedGame
	lines []rankingLine

	rows           *kit.List
	note           *kit.Label
	earlier, later *kit.Button
	footer         *fyne.Container
}

// rankingLine is a person's row or, without one, the heading of a table.
type rankingLine struct {
	rules model.Rules
	row   *league.RankingRow
}

func openRanking(shell *kit.Shell, control *controller.Controller, games []controller.OpenedGame, faults []error) {
	r := &rankingPage{shell: shell, control: control, all: games, note: kit.NewLabel("", kit.SmallFont), footer: kit.Row()}
	r.rows = kit.NewList(54, func() int { return len(r.lines) }, r.paintLine)
	r.rows.Open = func(line int) { r.openGamesOf(r.lines[line]) }
	entries := make([]league.Game, len(games))
	for i, game := range games {
		entries[i] = rankingGame(game)
	}
	r.days = append([]string{""}, league.Days(entries)...)
	r.earlier = kit.NewButton("", func() { r.showDay(r.day + 1) }).WithIcon(theme.IconNameNavigateBack)
	r.later = kit.NewButton("", func() { r.showDay(r.day - 1) }).WithIcon(theme.IconNameNavigateNext)
	r.earlier.Stepper, r.later.Stepper = true, true

	body := kit.Column(kit.NewLabel(words.Say("ranked.about", words.With{"least": league.MinDecisions}), kit.SmallFont), r.note)
	if len(r.days) > 1 {
		day := kit.NewSketch(40, func(p *kit.Pen, a kit.Area) { p.Text(dayName(r.days[r.day]), a, kit.StrongFont.Centred()) })
		body.Add(kit.Row(r.earlier, day, r.later))
	}
	if len(faults) > 0 {
		label := words.Say("ranked.file_left_out")
		if len(faults) > 1 { // one fault may stand for many files
			label = words.Say("ranked.files_left_out")
		}
		body.Add(kit.NewButton(label, func() { openLeftOut(shell, faults) }).Filled(kit.InkGold))
	}
	r.Page = kit.Page{Title: words.Say("ranked.title"), Body: body, Filler: r.rows, Footer: r.footer, Focus: r.rows}
	r.Keys.Repeating = map[fyne.KeyName]func(){fyne.KeyLeft: r.earlier.Press, fyne.KeyRight: r.later.Press}
	shell.Open(&r.Page)
	r.showDay(0)
}

func rankingGame(game controller.OpenedGame) league.Game {
	return league.Game{
		Record: game.Record, Names: game.Names, IDs: [2]string(game.IDs[:2]), Computers: [2]bool(game.Computers[:2]),
		Code: game.Code, Sender: game.Sender, File: game.File, Stored: game.Stored,
	}
}

func dayName(day string) string {
	if date, err := time.Parse(time.DateOnly, day); err == nil {
		return words.Day(date).String()
	}
	return words.Say("ranked.all_days")
}

func (r *rankingPage) showDay(index int) {
	day := r.days[index]
	r.day, r.lines, r.footer.Objects = index, nil, nil
	r.earlier.Set("", index < len(r.days)-1)
	r.later.Set("", index > 0)
	r.note.Set(words.Say("window.coach.working"))
	r.Update()
	r.shell.Background(func() func() {
		games := slices.DeleteFunc(slices.Clone(r.all), func(game controller.OpenedGame) bool { return day != "" && rankingGame(game).Day() != day })
		var all league.Ranking
		var fault string
		for _, game := range games {
			if err := all.Add(rankingGame(game)); err != nil {
				fault = explain(err)
			}
		}
		tables, leftOut := all.Tables()
		for _, table := range tables {
			learn.LevelsUnder(table.Rules) // now, so that drawing a row never waits for it
		}
		return func() {
			if r.day == index {
				r.shown = games
				r.note.Set(paragraph(fault, leftOutNote(leftOut)))
				r.showTables(tables, day)
			}
		}
	})
}

func (r *rankingPage) showTables(tables []league.RankingTable, day string) {
	r.lines = nil
	for _, table := range tables {
		if len(tables) > 1 || table.Rules != (model.Rules{Goal: model.DefaultGoal}) {
			r.lines = append(r.lines, rankingLine{rules: table.Rules})
		}
		for i := range table.Rows {
			r.lines = append(r.lines, rankingLine{table.Rules, &table.Rows[i]})
		}
	}
	var sheet strings.Builder
	_ = league.WriteRankingCSV(&sheet, tables) // a Builder takes everything
	save := saveButton(r.shell, join([]string{"ranking", day}, "-")+".csv", sheet.String())
	save.Label = words.Say("ranked.save")
	all := kit.NewButton(words.Say("ranked.games", words.With{"count": len(r.shown)}), func() {
		openGameList(r.shell, r.control, words.Say("window.fact.games", words.With{"count": len(r.shown)}), r.shown, nil)
	})
	r.footer.Objects = []fyne.CanvasObject{all, save}
	r.Update()
}

func leftOutNote(leftOut league.LeftOut) string {
	var notes []string
	for id, count := range map[string]int{"ranked.without_chances": leftOut.WithoutChances, "ranked.hosts_own": leftOut.HostsOwn, "ranked.past_limit": leftOut.PastLimit} {
		if count > 0 {
			notes = append(notes, words.Say(id, words.With{"count": count}))
		}
	}
	slices.Sort(notes)
	return paragraph(notes...)
}

func (r *rankingPage) paintLine(p *kit.Pen, a kit.Area, index int) {
	line := r.lines[index]
	if line.row == nil {
		level := line.rules
		level.Goal = model.DefaultGoal // which has no fact of its own
		a = a.Inset(kit.Gap, 4)
		p.Text(facts(words.Say("ranked.games_to", words.With{"goal": line.rules.Goal}), rulesFacts(level)), a.CutBottom(24), kit.StrongFont.In(kit.InkPink))
		return
	}
	row := line.row
	text := kit.RowText{Title: row.Name, Colour: kit.InkMuted, Figure: accuracyFigure(row.Skill), State: words.Say("ranked.too_few"), Detail: facts(
		words.Say("ranked.wins", words.With{"won": row.Wins, "games": row.Games}), words.Say("ranked.decisions", words.With{"count": row.Decisions}),
	)}
	if accuracy, _ := row.Accuracy(); row.Rank > 0 {
		text.Title, text.Colour, text.State = fmt.Sprintf("%d. %s", row.Rank, row.Name), kit.InkText, learn.CompareToLevels(accuracy, line.rules).String()
	}
	text.Paint(p, a)
}

// openGamesOf lists a person's games in a table, or all of the table's.
func (r *rankingPage) openGamesOf(line rankingLine) {
	games := slices.DeleteFunc(slices.Clone(r.shown), func(game controller.OpenedGame) bool { return game.Record.Rules != line.rules })
	if line.row == nil {
		openGameList(r.shell, r.control, words.Say("window.fact.games", words.With{"count": len(games)}), games, nil)
		return
	}
	games = slices.DeleteFunc(games, func(game controller.OpenedGame) bool {
		_, played := line.row.SeatIn(rankingGame(game))
		return !played
	})
	openGameList(r.shell, r.control, line.row.Name, games, func(game controller.OpenedGame) model.Seat {
		seat, _ := line.row.SeatIn(rankingGame(game))
		return seat
	})
}

func openLeftOut(shell *kit.Shell, faults []error) {
	const most = 120
	causes := kit.Column()
	for _, fault := range faults[:min(most, len(faults))] {
		causes.Add(kit.NewLabel(unreadable(fault), kit.BodyFont.Sized(14)))
	}
	if len(faults) > most {
		causes.Add(kit.NewLabel(words.Say("ranked.more_faults"), kit.StrongFont))
	}
	shell.Open(&kit.Page{Title: words.Say("ranked.left_out_title"), Body: causes})
}
