package board

import (
	"strings"

	"pig/ai"
	"pig/assets"
	"pig/internal/present"
	"pig/model"
	"pig/view/internal/kit"
)

// The pictures.
var (
	pigArt    = kit.NewPicture(assets.Icon)
	robotArt  = kit.NewPicture(assets.Robot)
	friendArt = kit.NewPicture(assets.Friend)
	trophyArt = kit.NewPicture(assets.Trophy)

	levelArt = [...]*kit.Picture{
		ai.Easy: kit.NewPicture(assets.RobotFor("easy")), ai.Medium: robotArt,
		ai.Hard: kit.NewPicture(assets.RobotFor("hard")), ai.Perfect: kit.NewPicture(assets.RobotFor("perfect")),
	}
	personArt = [model.MaxSeats]*kit.Picture{
		pigArt, friendArt,
		dyedPig("#CDB9F2", "#B39BE6", "#9B7BDB", "#6B3FC0"),
		dyedPig("#F8C59C", "#F2AA70", "#E8914A", "#B04A00"),
		dyedPig("#AECBF7", "#8DB3EF", "#6C9BE6", "#1F5FC4"),
		dyedPig("#B7DBA0", "#9BCB7C", "#7DB659", "#3B7419"),
	}
)

// dyedPig is the friend in another seat's colours.
func dyedPig(skin, cheeks, ears, shade string) *kit.Picture {
	dye := strings.NewReplacer("#8FDCE0", skin, "#66C8CE", cheeks, "#45B7BF", ears, "#3FB0B8", ears, "#0E7680", shade)
	return kit.NewPicture([]byte(dye.Replace(string(assets.Friend))))
}

// Portrait is a person's by seat, and a computer's by its strategy.
func Portrait(seat model.Seat, strategy string) *kit.Picture {
	switch level, isLevel := ai.LevelOf(strategy); {
	case strategy == "":
		return personArt[seat]
	case isLevel:
		return levelArt[level]
	default:
		return robotArt
	}
}

func portraitAt(table present.Table, seat model.Seat) *kit.Picture {
	return Portrait(seat, table.Players[seat].Strategy)
}
