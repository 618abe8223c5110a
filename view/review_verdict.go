package view

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"pig/ai"
	"pig/internal/learn"
	"pig/internal/present"
	"pig/internal/words"
	"pig/view/internal/board"
	"pig/view/internal/kit"
)

func (r *reviewPage) verdictCard() fyne.CanvasObject {
	own := r.reports[r.seat]
	parts := []fyne.CanvasObject{kit.NewLabel(own.Verdict.String(), kit.HeadingFont), kit.NewLabel(own.Accuracy.String(), kit.StrongFont)}
	if accuracy, known := r.review.Skill(r.seat).Accuracy(); known {
		parts = append(parts, accuracyScale(accuracy, r.levels, board.SeatInk(r.seat)))
	}
	return kit.OnCard(append(parts, kit.NewLabel(own.Dice.String(), kit.BodyFont.Sized(14)))...)
}

func (r *reviewPage) worstCard() fyne.CanvasObject {
	worst := r.reports[r.seat].Worst
	if worst == nil {
		text := words.Say("review.what_accuracy_is")
		if r.review.Skill(r.seat).Decisions > 0 {
			text = r.table.Say(present.About(r.seat, "review.faultless", "review.faultless_you", nil))
		}
		return kit.OnCard(kit.NewLabel(text, kit.BodyFont))
	}
	why := newReasonBox(r.shell, r.control)
	why.show(worst.Reason)
	why.links.Add(kit.NewButton(words.Say("review.replay_it"), func() { r.playFrom(worst.Move) }).WithIcon(theme.IconNameMediaReplay))
	return kit.OnCard(
		kit.NewLabel(r.table.Say(present.About(r.seat, "review.worst", "review.worst_you", nil)), kit.StrongFont.Sized(16).In(gradeInk(r.review.Moves[worst.Move].Grade))),
		kit.NewLabel(worst.Summary.String(), kit.StrongFont.Sized(14)),
		why.frame,
	)
}

// accuracyScale places an accuracy among the levels. They are evenly spaced, as their figures crowd together near 100%.
func accuracyScale(accuracy float64, levels learn.LevelAccuracies, colour kit.Ink) fyne.CanvasObject {
	stops, along := append(append([]float64{0}, levels[:]...), 1), float32(1)
	for i := len(stops) - 1; i > 0; i-- {
		stops[i] = max(stops[i], stops[i-1])
		if accuracy < stops[i] && accuracy >= stops[i-1] {
			along = (float32(i-1) + float32((accuracy-stops[i-1])/(stops[i]-stops[i-1]))) / float32(len(stops)-1)
		}
	}
	return kit.NewSketch(34, func(p *kit.Pen, a kit.Area) {
		track := a.CutTop(16).Inset(8, 4)
		p.Pill(track.Inset(-6, 0), kit.InkLine)
		p.Pill(kit.Rect(track.X-6, track.Y, track.W*along+10, track.H), colour)
		for i, level := range ai.Levels() {
			name, _ := present.Level(level)
			at := track.At(float32(i+1)/float32(len(stops)-1), 0.5)
			p.Box(kit.Around(at, 0).Centred(2, 14), 1, kit.InkMuted)
			face := kit.SmallFont.Sized(12)
			width := face.Width(name.String())
			p.Text(name.String(), kit.Rect(min(at.X-width/2, a.X+a.W-width), a.Y+1, width, a.H), face)
		}
		p.EdgedBox(kit.Around(track.At(along, 0.5), 8), 8, kit.InkCard, colour, 4)
	})
}
