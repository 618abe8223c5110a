package view

import (
	"fmt"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"pig/controller"
	"pig/internal/league"
	"pig/internal/learn"
	"pig/internal/present"
	"pig/internal/words"
	"pig/model"
	"pig/netlog/record"
	"pig/view/internal/kit"
)

// rankingPage orders the people in some records by accuracy, over all days or one.
type rankingPage struct {
	kit.Page
	shell   *kit.Shell
	control *controller.Controller
	ranking *controller.Ranking
	lines   []rankingLine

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

func openRanking(shell *kit.Shell, control *controller.Controller, games []record.Game, faults []error) {
	r := &rankingPage{shell: shell, control: control, ranking: control.Records.Rank(games), note: kit.NewLabel("", kit.SmallFont), footer: kit.Row()}
	r.rows = kit.NewList(54, func() int { return len(r.lines) }, r.paintLine)
	r.rows.Open = func(line int) { r.openGamesOf(r.lines[line]) }
	r.earlier = kit.NewIconButton(theme.IconNameNavigateBack, words.Say("ranked.earlier"), func() { r.showDay(r.ranking.Day + 1) })
	r.later = kit.NewIconButton(theme.IconNameNavigateNext, words.Say("ranked.later"), func() { r.showDay(r.ranking.Day - 1) })
	r.earlier.Stepper, r.later.Stepper = true, true

	body := kit.Column(kit.NewLabel(words.Say("ranked.about", words.With{"least": league.MinDecisions}), kit.SmallFont), r.note)
	if len(r.ranking.Days) > 1 {
		day := kit.NewSketch(40, func(p *kit.Pen, a kit.Area) {
			p.Text(dayName(r.ranking.Days[r.ranking.Day]), a, kit.StrongFont.Centred())
		})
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

func dayName(day string) string {
	if date, err := time.Parse(time.DateOnly, day); err == nil {
		return words.Day(date).String()
	}
	return words.Say("ranked.all_days")
}

func (r *rankingPage) showDay(index int) {
	r.lines, r.footer.Objects = nil, nil
	r.earlier.Set("", index < len(r.ranking.Days)-1)
	r.later.Set("", index > 0)
	r.note.Set(words.Say("window.coach.working"))
	r.ranking.ChooseDay(index, r.showTables)
	r.Update()
}

func (r *rankingPage) showTables() {
	r.lines = nil
	r.note.Set(r.ranking.Note)
	for _, table := range r.ranking.Tables {
		if len(r.ranking.Tables) > 1 || table.Rules != (model.Rules{Goal: model.DefaultGoal}) {
			r.lines = append(r.lines, rankingLine{rules: table.Rules})
		}
		for i := range table.Rows {
			r.lines = append(r.lines, rankingLine{table.Rules, &table.Rows[i]})
		}
	}
	name, text := r.ranking.CSV()
	save := saveButton(r.shell, name, text)
	save.Label = words.Say("ranked.save")
	all := kit.NewButton(words.Say("ranked.games", words.With{"count": len(r.ranking.Games)}), func() {
		openGameList(r.shell, r.control, words.Say("window.fact.games", words.With{"count": len(r.ranking.Games)}), r.ranking.Games, nil)
	})
	r.footer.Objects = []fyne.CanvasObject{all, save}
	r.Update()
}

func (r *rankingPage) paintLine(p *kit.Pen, a kit.Area, index int) {
	line := r.lines[index]
	if line.row == nil {
		level := line.rules
		level.Goal = model.DefaultGoal // which has no fact of its own
		a = a.Inset(kit.Gap, 4)
		p.Text(present.Facts(words.Say("ranked.games_to", words.With{"goal": line.rules.Goal}), present.Rules(level)), a.CutBottom(24), kit.StrongFont.In(kit.InkPink))
		return
	}
	row := line.row
	text := kit.RowText{Title: row.Name, Colour: kit.InkMuted, Figure: present.Accuracy(row.Skill), State: words.Say("ranked.too_few"), Detail: present.Facts(
		words.Say("ranked.wins", words.With{"won": row.Wins, "games": row.Games}), words.Say("ranked.decisions", words.With{"count": row.Decisions}),
	)}
	if accuracy, _ := row.Accuracy(); row.Rank > 0 {
		text.Title, text.Colour, text.State = fmt.Sprintf("%d. %s", row.Rank, row.Name), kit.InkText, learn.CompareToLevels(accuracy, line.rules).String()
	}
	text.Paint(p, a)
}

// openGamesOf lists a person's games in a table, or all of the table's.
func (r *rankingPage) openGamesOf(line rankingLine) {
	games := r.ranking.GamesIn(line.rules, line.row)
	if line.row == nil {
		openGameList(r.shell, r.control, words.Say("window.fact.games", words.With{"count": len(games)}), games, nil)
		return
	}
	openGameList(r.shell, r.control, line.row.Name, games, func(game record.Game) model.Seat {
		seat, _ := line.row.SeatIn(game)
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
