package board

import (
	"regexp"
	"strings"
	"sync"

	"pig/ai"
	"pig/assets"
	"pig/internal/history"
	"pig/internal/present"
	"pig/view/internal/kit"
)

// The pictures.
var (
	robotArt  = kit.NewPicture(assets.Robot)
	trophyArt = kit.NewPicture(assets.Trophy)
	medalArt  = kit.NewPicture(assets.Medal)
	// The two sides of Piglet's coin.
	headArt, tailArt = kit.NewPicture(assets.Icon), kit.NewPicture(assets.Extra("tail"))

	levelArt = [...]*kit.Picture{
		ai.Easy: kit.NewPicture(assets.RobotFor("easy")), ai.Medium: robotArt,
		ai.Hard: kit.NewPicture(assets.RobotFor("hard")), ai.Perfect: kit.NewPicture(assets.RobotFor("perfect")),
	}
	moodArt = [...]*kit.Picture{present.Glad: kit.NewPicture(assets.Extra("glad")), present.Sad: kit.NewPicture(assets.Extra("sad"))}

	// plainPigs are by colour, as SVG.
	plainPigs = [...][]byte{
		pink:   assets.Icon,
		teal:   assets.Friend,
		violet: dyedPig("#CDB9F2", "#B39BE6", "#9B7BDB", "#6B3FC0"),
		orange: dyedPig("#F8C59C", "#F2AA70", "#E8914A", "#B04A00"),
		blue:   dyedPig("#AECBF7", "#8DB3EF", "#6C9BE6", "#1F5FC4"),
		green:  dyedPig("#B7DBA0", "#9BCB7C", "#7DB659", "#3B7419"),
	}
	// guestPigs are for people without a pig of their own.
	guestPigs = [...]pig{newPig(pink, ""), newPig(teal, ""), newPig(violet, ""), newPig(orange, ""), newPig(blue, ""), newPig(green, "")}
	// ownPigs are by history.Profile.Pig, which is stored: add, never reorder.
	ownPigs = [history.Pigs]pig{
		guestPigs[pink], newPig(violet, "bow"), newPig(orange, "cap"), newPig(blue, "glasses"),
		newPig(green, "flower"), newPig(teal, "headphones"), newPig(pink, "crown"), newPig(blue, "pirate"),
	}
)

// pig is a person's portrait, and the colour that goes with it.
type pig struct {
	colour  colour
	picture *kit.Picture
}

func newPig(colour colour, extra string) pig {
	return pig{colour, kit.NewPicture(plainPigs[colour], assets.Extra(extra))}
}

// dyedPig is the friend in other colours.
func dyedPig(skin, cheeks, ears, shade string) []byte {
	dye := strings.NewReplacer("#8FDCE0", skin, "#66C8CE", cheeks, "#45B7BF", ears, "#3FB0B8", ears, "#0E7680", shade)
	return []byte(dye.Replace(string(assets.Friend)))
}

// PigArt is the portrait with that number.
func PigArt(number int) *kit.Picture { return ownPigs[number].picture }

// ComputerArt is a computer's portrait, by its strategy.
func ComputerArt(strategy string) *kit.Picture {
	if level, isLevel := ai.LevelOf(strategy); isLevel {
		return levelArt[level]
	}
	return robotArt
}

// TrophyArt is a medal for skill and a cup for all else, in grey until it is won.
func TrophyArt(won, forSkill bool) *kit.Picture {
	switch {
	case won && forSkill:
		return medalArt
	case won:
		return trophyArt
	case forSkill:
		return greyMedalArt()
	default:
		return greyTrophyArt()
	}
}

var greyTrophyArt, greyMedalArt = greyed(assets.Trophy), greyed(assets.Medal)

func greyed(svg []byte) func() *kit.Picture {
	return sync.OnceValue(func() *kit.Picture {
		return kit.NewPicture(regexp.MustCompile(`#[0-9A-F]{6}`).ReplaceAll(svg, []byte("#A8939C")))
	})
}
