package view

import (
	"reflect"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"pig/controller"
	"pig/internal/host/room"
	"pig/internal/present"
	"pig/internal/words"
	"pig/model"
	"pig/view/internal/kit"
)

func openHosting(shell *kit.Shell, control *controller.Controller) {
	host := control.Hosting
	if host.State().On {
		openHostPage(shell, control)
		return
	}
	askToHost(shell, control, hostingOffer{
		words.Say("window.hosting.start_title"), words.Say("window.hosting.offer"), words.Say("window.hosting.how"), words.Say("window.hosting.start"), host.Start, nil,
	}, kit.NewButton(words.Say("window.class.instead"), func() { openClass(shell, control) }))
}

// openClass leaves the rest to the teacher's page in the browser.
func openClass(shell *kit.Shell, control *controller.Controller) {
	host := control.Hosting
	if host.State().On {
		host.StartClass(cannotHost(shell))
		return
	}
	askToHost(shell, control, hostingOffer{
		words.Say("window.class.title"), words.Say("window.class.offer"), words.Say("window.class.how"), words.Say("window.class.title"), host.StartClass, nil,
	}, kit.NewButton(words.Say("window.classes.open"), func() { openClasses(shell, control) }))
}

func cannotHost(shell *kit.Shell) func(error) {
	return func(err error) { shell.Inform(words.Say("window.hosting.cannot_start"), explain(err)) }
}

func playInBrowser(shell *kit.Shell, control *controller.Controller) {
	control.Hosting.PlayInBrowser(func(err error) { shell.Inform(words.Say("window.browser.cannot_start"), explain(err)) })
}

// hostingOffer is a reason to listen on the network, in words, and how to start.
type hostingOffer struct {
	title, what, how, consent string
	start                     func(failed func(error))
	// then, if set, opens a page in front of the hosting page.
	then func()
}

// askToHost listens on the network only once the player has agreed.
func askToHost(shell *kit.Shell, control *controller.Controller, offer hostingOffer, more ...fyne.CanvasObject) {
	host := control.Hosting
	p := &kit.Page{Title: offer.title, Body: kit.Column(
		kit.NewLabel(offer.what, kit.StrongFont.Sized(17)),
		kit.NewLabel(offer.how, kit.BodyFont),
		kit.NewLabel(words.Say("window.hosting.not_yet"), kit.BodyFont),
		claimsToggle(host),
		kit.Column(more...),
	)}
	start := mainButton(p, offer.consent, func() { offer.start(cannotHost(shell)) })
	p.Footer = start
	p.Closed = host.Watch(func(state controller.HostState) {
		start.Set(start.Label, !state.Starting)
		if state.On && shell.LeavePages(0) {
			openHostPage(shell, control)
			if offer.then != nil {
				offer.then()
			}
		}
	})
	shell.Open(p)
}

func claimsToggle(host *controller.Hosting) *kit.Toggle {
	return kit.NewToggle(words.Say("window.hosting.claims"), host.State().AllowClaims, host.AllowClaims)
}

// hostPage shows the address to hand out, and the games under way.
type hostPage struct {
	kit.Page
	shell *kit.Shell
	host  *controller.Hosting
	state controller.HostState

	card                   *invitationCard
	note, details, heading *kit.Label
	otherAddress           *kit.Button
}

func openHostPage(shell *kit.Shell, control *controller.Controller) {
	host := control.Hosting
	h := &hostPage{
		shell: shell, host: host, card: newInvitationCard(shell.Canvas()),
		note: kit.NewLabel("", kit.BodyFont.Sized(14).In(kit.InkGold)), details: kit.NewLabel("", kit.SmallFont), heading: kit.NewLabel("", kit.StrongFont),
		otherAddress: kit.NewButton(words.Say("window.hosting.other_address"), host.NextAddress),
	}
	rows := kit.NewList(50, func() int { return len(h.state.Games) }, func(p *kit.Pen, a kit.Area, row int) { hostedRow(h.state.Games[row]).Paint(p, a) })
	rows.Open = func(row int) { offerRemoval(shell, host, h.state.Games[row]) }

	h.Title, h.Wide = words.Say("window.hosting.title"), true
	h.Filler = container.New(kit.Arrangement(func(a kit.Area) {
		a.CutTop(kit.HeightAt(h.heading, a.W) + 6).Place(h.heading)
		a.Place(rows)
	}), h.heading, rows)
	h.Body = kit.Column(h.card.frame, h.note, h.details, h.otherAddress,
		claimsToggle(host), kit.Row(
			kit.NewButton(words.Say("window.class.title"), func() { openClass(shell, control) }),
			kit.NewButton(words.Say("window.classes.open"), func() { openClasses(shell, control) })))
	h.Footer = kit.Row(
		kit.NewButton(words.Say("window.hosting.browser"), host.OpenLobby),
		kit.NewButton(words.Say("window.hosting.rank"), func() { openOwnRecords(shell, control) }),
		kit.NewButton(words.Say("window.hosting.stop_hosting"), h.offerStop).Filled(kit.InkPink),
	)
	shell.Open(&h.Page)
	h.show(host.State())
	h.Closed = host.Watch(func(state controller.HostState) {
		if !reflect.DeepEqual(state, h.state) { // or an idle window would be drawn each second
			h.show(state)
		}
	})
}

func (h *hostPage) show(state controller.HostState) {
	h.state = state
	others := slices.DeleteFunc(slices.Clone(state.Invitation.Pages), func(page string) bool { return page == state.Address })
	var tryOthers, records string
	if len(others) > 0 {
		tryOthers = words.Say("window.hosting.try_others", words.With{"addresses": strings.Join(others, ", ")})
	}
	if addresses := state.Invitation.Records; len(addresses) > 0 {
		records = words.Say("window.hosting.records", words.With{"addresses": strings.Join(addresses, ", "), "count": len(addresses)})
	}
	running := len(slices.DeleteFunc(slices.Clone(state.Games), func(game room.HostedGame) bool { return game.Waiting }))

	h.card.show(state.Address)
	h.note.Set(state.Invitation.Note)
	h.details.Set(present.Paragraph(tryOthers, records))
	kit.ShowIf(len(others) > 0, h.otherAddress)
	h.heading.Set(words.Say("window.hosting.count", words.With{"count": running, "waiting": len(state.Games) - running}))
	h.Update()
}

func hostedTitle(game room.HostedGame) string {
	names := game.Names()
	for i, name := range names {
		names[i] = present.ShortName(name)
	}
	switch {
	case game.Waiting:
		return words.Say("window.hosting.waiting", words.With{"name": game.Players[0].Name})
	case len(game.Players) > model.MinSeats:
		return strings.Join(names, ", ")
	default:
		return words.Say("window.fact.pair", words.With{"first": names[0], "second": names[1]})
	}
}

func hostedRow(game room.HostedGame) kit.RowText {
	line := kit.RowText{
		Title: hostedTitle(game), Colour: kit.InkText, State: words.Say("window.hosting.remove_row"),
		Detail: present.Facts(words.Say("window.hosting.code", words.With{"code": game.ID}), words.Say("window.fact.goal", words.With{"goal": game.Goal}), game.Address),
	}
	if !game.Waiting {
		line.Figure = present.ScoreLine(game.Scores...)
	}
	return line
}

func (h *hostPage) offerStop() {
	stop := func() {
		h.shell.LeavePages(0)
		h.host.Stop()
	}
	if len(h.state.Games) == 0 {
		stop()
		return
	}
	h.shell.Ask(words.Say("window.hosting.stop_title"), words.Say("window.hosting.stop_text"),
		kit.Reply(words.Say("window.hosting.keep"), nil), kit.Reply(words.Say("window.hosting.stop"), stop))
}
