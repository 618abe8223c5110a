package view

import (
	"math"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"pig/ai"
	"pig/internal/learn"
	"pig/internal/present"
	"pig/internal/words"
	"pig/model"
	"pig/view/internal/kit"
)

// progressCards are History's second tab. The levels' accuracies have been worked out already.
func (h *historyPage) progressCards(ratings []learn.Rating) (cards []fyne.CanvasObject) {
	own := h.own
	if accuracy, known := own.Recent.Accuracy(); known {
		levels, label := learn.LevelsUnder(own.Rules), words.Say("progress.practise")
		if own.Habit == learn.NoHabit {
			label = words.Say("practice.title")
		}
		cards = append(cards, kit.OnCard(
			kit.NewLabel(words.Say("progress.recent", words.With{"count": own.RecentGames}), kit.SmallFont),
			kit.NewLabel(learn.Rated(accuracy, own.Rules).String(), kit.StrongFont.Sized(17)),
			accuracyScale(accuracy, levels, kit.InkPink),
			kit.NewLabel(own.Diagnosis().String(), kit.BodyFont),
			kit.NewButton(label, func() { openPracticeOf(h.shell, h.control, h.player, own.Habit) }).Filled(kit.InkPink),
		), accuracyChart(own.Days))
	} else {
		cards = append(cards, kit.NewLabel(words.Say("progress.empty"), kit.BodyFont))
	}
	cards = append(cards, ratingChart(ratings), kit.OnCard(lessonList(h.shell, h.control, h.player)))
	if len(own.Levels) > 0 {
		cards = append(cards, kit.OnCard(cellTable(88, levelRows(own.Levels))))
	}
	var unfinished, helped string
	if own.Unfinished > 0 {
		unfinished = words.Say("progress.unfinished", words.With{"count": own.Unfinished})
	}
	if own.Helped > 0 {
		helped = words.Say("progress.helped", words.With{"count": own.Helped})
	}
	return append(cards, kit.NewLabel(present.Paragraph(unfinished, helped), kit.SmallFont))
}

// levelRows has the named levels first, in their order, and then the most played of other strategies.
func levelRows(tallies []learn.LevelTally) [][]string {
	const most = 12
	order := func(tally learn.LevelTally) int {
		if level, isLevel := ai.LevelOf(tally.Opponent); isLevel {
			return int(level) - math.MaxInt32
		}
		return -tally.Played
	}
	tallies = slices.SortedStableFunc(slices.Values(tallies), func(a, b learn.LevelTally) int { return order(a) - order(b) })
	rows := [][]string{{words.Say("progress.against"), words.Say("progress.played"), words.Say("progress.won"), words.Say("progress.perfect")}}
	for _, level := range tallies[:min(most, len(tallies))] {
		rows = append(rows, []string{
			present.LevelName(level.Opponent, model.MinSeats), strconv.Itoa(level.Played), strconv.Itoa(level.Won),
			words.Say("progress.about", words.With{"wins": int(math.Round(level.PerfectWins))}),
		})
	}
	return rows
}

// accuracyStops are evenly spaced on the chart, since each step towards 100% is as hard as the one before.
var accuracyStops = []float64{0, 0.5, 0.7, 0.8, 0.85, 0.9, 0.93, 0.95, 0.97, 0.98, 0.99, 0.995, 1}

func accuracyChart(days []learn.Day) fyne.CanvasObject {
	chart := dateChart{stops: accuracyStops, label: func(stop float64) string {
		if stop == 0.995 {
			return words.Percent(stop).String()
		}
		return words.WholePercent(stop).String()
	}}
	for _, day := range days {
		accuracy, _ := day.Accuracy()
		chart.add(day.Date, accuracy)
	}
	return kit.OnCard(kit.NewLabel(words.Say("progress.chart"), kit.StrongFont), kit.NewSketch(170, chart.paint), kit.NewLabel(words.Say("progress.chart_note"), kit.SmallFont))
}

func ratingChart(ratings []learn.Rating) fyne.CanvasObject {
	if len(ratings) == 0 {
		return kit.OnCard(kit.NewLabel(words.Say("progress.unrated"), kit.BodyFont))
	}
	chart := dateChart{label: func(stop float64) string { return strconv.Itoa(int(stop)) }}
	for _, rating := range ratings {
		chart.add(rating.Day, rating.Value)
	}
	for stop, top := 0.0, slices.Max(chart.values); stop < top+200; stop += 100 {
		chart.stops = append(chart.stops, stop)
	}
	return kit.OnCard(
		kit.NewLabel(words.Say("progress.rating", words.With{"rating": learn.LatestRating(ratings).Shown()}), kit.StrongFont),
		kit.NewSketch(130, chart.paint), kit.NewLabel(words.Say("progress.rating_note", words.With{"first": learn.FirstRating}), kit.SmallFont),
	)
}
