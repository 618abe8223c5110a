package board

import (
	"pig/assets"
	"pig/view/internal/kit"
)

// The pictures.
var (
	pigArt    = kit.NewPicture(assets.Icon)
	robotArt  = kit.NewPicture(assets.Robot)
	friendArt = kit.NewPicture(assets.Friend)
	trophyArt = kit.NewPicture(assets.Trophy)
)
