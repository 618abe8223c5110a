package view

import (
	"fmt"
	"net/url"
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"github.com/skip2/go-qrcode"

	"pig/controller"
)

// hosting outlives its page: the host can go back and play meanwhile.
type hosting struct {
	on, busy   bool // busy while starting or stopping
	noClaims   bool
	invitation controller.Invitation
}

// hostPage shows the address to hand out, and the games under way.
type hostPage struct {
	page
	window  *Window
	games   []controller.HostedGame
	heading *prose
	rows    *list
}

// openHosting starts to host if need be.
func (w *Window) openHosting() {
	if w.hosting.on {
		w.openHostPage()
		return
	}
	if w.hosting.busy {
		return
	}
	w.hosting.busy = true
	allowClaims := !w.hosting.noClaims
	w.background(func() func() {
		invitation, err := w.services.Hosting.Start()
		w.services.Hosting.AllowClaims(allowClaims)
		return func() {
			w.hosting.busy = false
			if err != nil {
				w.ask("Hosting cannot start", sentence(err.Error()), answer{"OK", nil})
				return
			}
			w.hosting.on, w.hosting.invitation = true, invitation
			w.board.update()
			w.leavePages(0)
			w.openHostPage()
			w.openLobby()
		}
	})
}

func (w *Window) openLobby() {
	local := w.hosting.invitation.LocalPage
	if address, err := url.Parse(local); err == nil {
		w.browse(address, "To play in the lobby yourself, open "+local+" in a browser.")
	}
}

func (w *Window) openHostPage() {
	h := &hostPage{window: w, heading: newProse("", strongFont)}
	h.rows = w.newList(50, func() int { return len(h.games) }, h.paintGame)
	h.rows.open = h.offerRemoval

	invitation := w.hosting.invitation
	addresses := append(slices.Clone(invitation.Pages), invitation.LocalPage)
	details := "Pig programs send their records to " + strings.Join(invitation.Records, " or ") + "."
	if len(invitation.Records) == 0 {
		details = ""
	}
	if len(invitation.Pages) > 1 {
		details = "If that address fails, try " + strings.Join(invitation.Pages[1:], " or ") + ". " + details
	}
	h.title, h.wide, h.filler = "Hosting on this network", true, h.rows
	h.body = column(
		w.invitationCard(addresses[0]),
		newProse(invitation.Note, bodyFont.sized(14).in(inkGold)),
		newProse(details, smallFont),
		w.newToggle("Players may claim a win for absence", !w.hosting.noClaims, w.allowClaims),
		h.heading,
	)
	h.footer = row(w.newButton("Open in browser", w.openLobby), w.newButton("Rank games", w.openOwnRecords), w.newButton("Stop hosting", h.offerStop).filled(inkPink))
	w.open(&h.page)
	h.poll()
}

// invitationCard grows with the window, to be read from a projector.
func (w *Window) invitationCard(address string) fyne.CanvasObject {
	code := &canvas.Image{FillMode: canvas.ImageFillContain, ScaleMode: canvas.ImageScalePixels}
	if qr, err := qrcode.New(address, qrcode.Medium); err == nil { // fails only for thousands of characters
		code.Image = qr.Image(-8)
	}
	copier := w.copyButton("Copy", func() string { return address })
	words := func(a area) area {
		a.cutLeft(a.h)
		return a.inset(gap, 0).centred(a.w-2*gap, min(a.h-2*gap, 160))
	}
	card := newSketch(0, func(p *pen, a area) {
		p.card(a)
		a = words(a)
		a.cutBottom(34)
		p.paragraph("Scan the code, or open this address on the same network:", a.cutTop(a.h/2), smallFont.sized(14).centred())
		face := headingFont.in(inkPink).centred()
		face.size = max(12, min(44, float32(int(face.size*(a.w-4)/face.width(address)))))
		p.text(address, a, face)
	})
	return container.New(measured{
		arrangement: func(a area) {
			a.place(card)
			text := words(a)
			text.cutBottom(34).centred(100, 32).place(copier)
			a.cutLeft(a.h).inset(8, 8).place(code)
		},
		height: func() float32 {
			size := w.window.Canvas().Size()
			return min(size.Width*0.38, size.Height*0.34, 340)
		},
	}, card, code, copier)
}

func (w *Window) allowClaims(allow bool) {
	w.hosting.noClaims = !allow
	w.services.Clock.After(0, func() { w.services.Hosting.AllowClaims(allow) })
}

// poll keeps the list of games fresh for as long as the page is open.
func (h *hostPage) poll() {
	w := h.window
	w.background(func() func() {
		games := w.services.Hosting.Games()
		return func() {
			if !w.isOpen(&h.page) {
				return
			}
			if !slices.Equal(games, h.games) || h.heading.text == "" {
				h.games = games
				h.heading.set(hostedCount(games))
				h.update()
			}
			w.services.Clock.After(time.Second, func() { w.services.Clock.Post(h.poll) })
		}
	})
}

func hostedCount(games []controller.HostedGame) string {
	running := len(slices.DeleteFunc(slices.Clone(games), func(game controller.HostedGame) bool { return game.Waiting }))
	return fmt.Sprintf("%s under way, %d waiting for a player", count(running, "game", "games"), len(games)-running)
}

func hostedTitle(game controller.HostedGame) string {
	if game.Waiting {
		return game.Names[0] + " is waiting"
	}
	return shortName(game.Names[0]) + " against " + shortName(game.Names[1])
}

func (h *hostPage) paintGame(p *pen, a area, row int) {
	game := h.games[row]
	line := rowText{title: hostedTitle(game), colour: inkText, detail: fmt.Sprintf("Code %s · to %d", game.ID, game.Goal), state: "Remove…"}
	if !game.Waiting {
		line.figure = fmt.Sprintf("%d–%d", game.Scores[0], game.Scores[1])
	}
	line.paint(p, a)
}

func (h *hostPage) offerRemoval(row int) {
	w, game := h.window, h.games[row]
	w.ask("Remove this game?", hostedTitle(game)+". The game ends without a winner.", answer{"Keep it", nil}, answer{"Remove", func() {
		w.background(func() func() {
			err := w.services.Hosting.Remove(game.ID)
			return func() {
				if err != nil {
					w.ShowNotice(fmt.Sprintf("The game was not removed: %v.", err))
				}
			}
		})
	}})
}

func (h *hostPage) offerStop() {
	if len(h.games) == 0 {
		h.stop()
		return
	}
	h.window.ask("Stop hosting?", "Everyone in the lobby will be cut off. Their games go on when you host again.",
		answer{"Keep hosting", nil}, answer{"Stop", h.stop})
}

func (h *hostPage) stop() {
	w := h.window
	w.hosting.on, w.hosting.busy = false, true
	w.board.update()
	w.leavePages(0)
	w.background(func() func() {
		w.services.Hosting.Stop()
		return func() { w.hosting.busy = false }
	})
}
