package view

import (
	"fmt"
	"strconv"

	"pig/internal/learn"
	"pig/internal/present"
	"pig/internal/words"
	"pig/model"
	"pig/view/internal/board"
	"pig/view/internal/kit"
)

var barInks = map[string]kit.Ink{"": kit.InkMuted, "pink": kit.InkPink, "teal": kit.InkTeal}

// paintSixRolls sets what the faces gain against what the 1 loses, at three stakes.
func paintSixRolls(p *kit.Pen, a kit.Area) {
	const most = 30
	row := func(a kit.Area, points int, colour kit.Ink, label string) {
		bar := a.Inset(0, 3)
		bar = bar.CutLeft(bar.W * float32(points) / most)
		p.Box(bar, 6, colour)
		p.Text(label, bar.Inset(8, 0), kit.StrongFont.Sized(13).In(kit.InkOnColour))
	}
	dice := a.CutLeft(5*22 + 6)
	gains := dice.CutTop(38)
	for face := model.Face(2); face <= model.UsualSides; face++ {
		board.PaintDie(p, gains.CutLeft(22).Centred(20, 20), model.Classic, face)
	}
	even := a.X + a.W*learn.BreakEven/most
	row(a.CutTop(38), learn.BreakEven, kit.InkTeal, words.Say("lesson.picture.gain", words.With{"points": learn.BreakEven}))
	a.CutTop(12)
	dice.CutTop(12)
	for i, id := range []string{"lesson.picture.roll", "lesson.picture.even", "lesson.picture.hold"} {
		stake, label := (i+1)*learn.BreakEven/2, dice.CutTop(38)
		label.CutRight(6)
		board.PaintDie(p, label.CutRight(22).Centred(20, 20), model.Classic, 1)
		p.Text(words.Say(id), label, kit.StrongFont.Sized(14))
		row(a.CutTop(38), stake, kit.InkLoss, words.Say("lesson.picture.lose", words.With{"points": stake}))
	}
	p.Line(kit.Rect(even, gains.Y, 0, 0).At(0, 0), kit.Rect(even, a.Y+2, 0, 0).At(0, 0), kit.InkText, 2)
}

// paintTargets is the staircase of targets, from far ahead to far behind.
func paintTargets(p *kit.Pen, a kit.Area) {
	face := kit.SmallFont.Sized(12)
	p.Text(words.Say("lesson.picture.targets"), a.CutTop(18), kit.StrongFont.Sized(13))
	sides, gaps := a.CutBottom(18), a.CutBottom(20)
	p.Text(words.Say("lesson.picture.ahead"), sides, face.In(kit.InkTeal))
	p.Text(words.Say("lesson.picture.level"), sides, face.Centred())
	p.Text(words.Say("lesson.picture.behind"), sides, face.In(kit.InkPink).Right())
	targets := present.LessonPicture(learn.KeepPace)
	for i, target := range targets {
		behind, column := (i-len(targets)/2)*learn.PaceStep, a.Column(i, len(targets), 6)
		bar := column.CutBottom(a.H * (0.35 + 0.1*float32(i)))
		p.Box(bar, 6, barInks[target.Colour])
		p.Text(fmt.Sprint(target.Figure), bar.CutTop(28), kit.StrongFont.In(kit.InkOnColour).Centred())
		p.Text(strconv.Itoa(max(behind, -behind)), gaps.Column(i, len(targets), 6), kit.BodyFont.Sized(13).Centred())
	}
}

// paintRace has two tracks to the goal, with one player in the stretch where the race is on.
func paintRace(p *kit.Pen, a kit.Area) {
	a = a.Inset(4, 0)
	scale := a.CutBottom(20)
	zone := a
	calm := zone.CutLeft(a.W * learn.RaceFrom / model.DefaultGoal)
	p.Box(zone, 8, kit.InkGreyed)
	p.Text(words.Say("lesson.picture.keep_pace"), calm.CutTop(30), kit.StrongFont.Sized(14).In(kit.InkMuted).Centred())
	p.Text(words.Say("lesson.picture.race"), zone.CutTop(30), kit.StrongFont.Sized(16).In(kit.InkGold).Centred())
	p.Line(zone.At(0, 0).SubtractXY(0, 30), zone.At(0, 1), kit.InkGold, 2)
	p.Text("0", scale, kit.SmallFont)
	p.Text(strconv.Itoa(learn.RaceFrom), kit.Rect(zone.X-20, scale.Y, 40, scale.H), kit.StrongFont.Sized(14).In(kit.InkGold).Centred())
	p.Text(strconv.Itoa(model.DefaultGoal), scale, kit.SmallFont.Right())
	a.CutTop(30)
	for seat, player := range present.LessonPicture(learn.WhenToRace) {
		lane := a.CutTop(54)
		p.Text(player.Label.String(), lane.CutTop(24), kit.BodyFont.Sized(14))
		track := lane.CutTop(16)
		p.Pill(track, kit.InkLine)
		p.Pill(track.CutLeft(track.W*float32(player.Share)), board.SeatInk(model.Seat(seat)))
	}
}

// paintLimits has a bar for each of the three, which turns into a race at its limit.
func paintLimits(p *kit.Pen, a kit.Area) {
	for _, limit := range present.LessonPicture(learn.ThreeLimits) {
		row := a.CutTop(56)
		p.Text(limit.Label.String(), row.CutTop(24), kit.BodyFont.Sized(14))
		bar := row.CutTop(24)
		p.Box(bar, 8, kit.InkGreyed)
		p.Text(words.Say("lesson.picture.keep_pace"), bar.CutLeft(bar.W*float32(limit.RaceFrom)), kit.SmallFont.Centred())
		p.Box(bar, 8, kit.InkGold)
		p.Text(fmt.Sprint(limit.Label.With["limit"], "+"), bar, kit.StrongFont.Sized(13).In(kit.InkOnColour).Centred())
	}
}

const rungHeight = 42

func paintLadder(p *kit.Pen, a kit.Area, rungs []learn.Rung) {
	for _, rung := range present.LadderPicture(rungs) {
		row := a.CutTop(rungHeight)
		top := row.CutTop(22)
		p.Text(fmt.Sprint(rung.Figure), top.CutRight(60), kit.StrongFont.Sized(14).Right())
		p.Text(rung.Label.String(), top, kit.BodyFont.Sized(14))
		bar := row.CutTop(12)
		p.Pill(bar, kit.InkLine)
		p.Pill(bar.CutLeft(bar.W*float32(rung.Share)), barInks[rung.Colour])
	}
}
