package view

import (
	"slices"

	"fyne.io/fyne/v2"

	"pig/ai"
	"pig/internal/learn"
	"pig/internal/present"
	"pig/internal/words"
	"pig/view/internal/kit"
)

// summaryCards lead with what the player did well.
func (r *reviewPage) summaryCards() []fyne.CanvasObject {
	own, praise := r.reports[r.seat], learn.PraiseOf(r.review, r.player(r.seat))
	headline, verdict := praise.Headline.String(), own.Verdict.String()
	if headline == "" {
		headline, verdict = verdict, ""
	}
	parts := []fyne.CanvasObject{kit.NewLabel(headline, kit.HeadingFont.Sized(18)), kit.NewLabel(own.Accuracy.String(), kit.StrongFont)}
	if accuracy, known := r.review.Skill(r.seat).Accuracy(); known {
		parts = append(parts, accuracyScale(accuracy, r.levels, r.cast.Ink(r.seat)))
	}
	parts = append(parts, kit.NewLabel(present.Paragraph(verdict, own.Dice.String()), kit.SmallFont))

	var choices []fyne.CanvasObject
	if praise.Best != nil {
		choices = append(choices, r.choiceCard(present.About(r.seat, "review.best_choice", "review.best_choice_you", nil), *praise.Best, kit.InkTeal))
	}
	if own.Worst != nil {
		choices = append(choices, r.choiceCard(present.About(r.seat, "review.to_learn_from", "", nil), *own.Worst, kit.InkGold))
	}
	if len(choices) == 2 {
		choices = []fyne.CanvasObject{kit.Beside(0.5, choices[0], choices[1])}
	}
	links := kit.Row(kit.NewButton(words.Say("review.details"), r.openDetails))
	if r.more != nil {
		links.Add(r.more)
	}
	return slices.Concat([]fyne.CanvasObject{kit.Beside(0.5, kit.OnCard(parts...), newGraph(r))}, choices, []fyne.CanvasObject{links})
}

func (r *reviewPage) choiceCard(title present.Line, choice learn.Choice, colour kit.Ink) fyne.CanvasObject {
	why := newReasonBox(r.shell, r.control, r.reader())
	why.show(choice.Reason)
	why.links.Add(kit.NewButton(words.Say("review.see_move"), func() { r.goTo(choice.Move) }))
	return kit.OnCard(kit.NewLabel(r.table.Say(title), kit.StrongFont.Sized(16).In(colour)), kit.NewLabel(choice.Summary.String(), kit.StrongFont.Sized(14)), why.frame)
}

// accuracyScale places an accuracy among the levels. They are evenly spaced, as their figures crowd together near 100%.
func accuracyScale(accuracy float64, levels []learn.RatedLevel, colour kit.Ink) fyne.CanvasObject {
	levels = slices.Concat(levels, []learn.RatedLevel{{Level: ai.Perfect, Accuracy: 1}})
	stops := []float64{0}
	for _, rated := range levels {
		stops = append(stops, rated.Accuracy)
	}
	along := placeAmong(stops, accuracy)
	return kit.NewSketch(34, func(p *kit.Pen, a kit.Area) {
		track := a.CutTop(16).Inset(8, 4)
		p.Pill(track.Inset(-6, 0), kit.InkLine)
		p.Pill(kit.Rect(track.X-6, track.Y, track.W*along+10, track.H), colour)
		for i, rated := range levels {
			name := present.Level(rated.Level)
			at := track.At(float32(i+1)/float32(len(stops)-1), 0.5)
			p.Box(kit.Around(at, 0).Centred(2, 14), 1, kit.InkMuted)
			face := kit.SmallFont.Sized(12)
			width := face.Width(name.String())
			p.Text(name.String(), kit.Rect(min(at.X-width/2, a.X+a.W-width), a.Y+1, width, a.H), face)
		}
		p.EdgedBox(kit.Around(track.At(along, 0.5), 8), 8, kit.InkCard, colour, 4)
	})
}
