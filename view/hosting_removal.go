package view

import (
	"pig/controller"
	"pig/internal/host/room"
	"pig/internal/words"
	"pig/view/internal/kit"
)

// offerRemoval asks about one game, or, if there are more, which of them should go.
func offerRemoval(shell *kit.Shell, host *controller.Hosting, game room.HostedGame) {
	removals := host.Removals(game)
	if len(removals) == 1 {
		shell.Ask(words.Say("window.removal.single_title"), words.Say("window.removal.single_text", words.With{"game": hostedTitle(game)}),
			kit.Reply(words.Say("window.removal.keep"), nil), kit.Reply(words.Say("window.removal.remove"), func() { host.Remove(removals[0]) }))
		return
	}
	options := make([]kit.Option, len(removals))
	for i, removal := range removals {
		options[i] = removalOption(removal, game)
	}
	which := kit.NewChoiceList(0, func(int) {}, options)
	shell.Open(&kit.Page{
		Title: words.Say("window.removal.title"), Focus: which,
		Body: kit.Column(kit.NewLabel(words.Say("window.removal.which"), kit.BodyFont), which),
		// Enter is left out on purpose: it opened this page, and a second press must not remove anything.
		Footer: kit.Row(kit.NewButton(words.Say("window.button.cancel"), shell.Back), kit.NewButton(words.Say("window.removal.remove"), func() {
			host.Remove(removals[which.Chosen])
			shell.Back()
		}).Filled(kit.InkPink)),
	})
}

func removalOption(removal room.Removal, game room.HostedGame) kit.Option {
	offer := kit.Option{Aside: words.Say("window.fact.games", words.With{"count": removal.Games})}
	switch removal.Kind {
	case room.RemoveGame:
		offer.Label, offer.Detail = words.Say("window.removal.this"), hostedTitle(game)
	case room.RemoveByName:
		offer.Label, offer.Detail = words.Say("window.removal.by_name"), removal.Value
	case room.RemoveByAddress:
		offer.Label, offer.Detail = words.Say("window.removal.by_address"), removal.Value
	case room.RemoveAll:
		offer.Label, offer.Detail = words.Say("window.removal.all"), words.Say("window.removal.all_detail")
	}
	return offer
}
