package board

import (
	"strings"

	"pig/assets"
	"pig/controller"
	"pig/model"
	"pig/view/internal/kit"
)

// The pictures.
var (
	pigArt    = kit.NewPicture(assets.Icon)
	robotArt  = kit.NewPicture(assets.Robot)
	friendArt = kit.NewPicture(assets.Friend)
	trophyArt = kit.NewPicture(assets.Trophy)

	// levelArt goes with controller.Levels.
	levelArt = []*kit.Picture{
		kit.NewPicture(assets.RobotFor("easy")), robotArt, kit.NewPicture(assets.RobotFor("hard")), kit.NewPicture(assets.RobotFor("perfect")),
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
	if strategy == "" || strategy == controller.Friend {
		return personArt[seat]
	}
	for i, level := range controller.Levels() {
		if level.Strategy == strategy {
			return levelArt[i]
		}
	}
	return robotArt
}

func (p Players) portrait(seat model.Seat) *kit.Picture {
	return Portrait(seat, p.all()[seat].Strategy)
}
