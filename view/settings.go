package view

import (
	"errors"
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"pig/controller"
)

// settingsPage applies a click at once, and what is typed when the page is left:
// a game that ends meanwhile must not be sent to half an address.
type settingsPage struct {
	page
	window   *Window
	names    [2]*field
	server   *choice
	address  *field
	doneLine *toggle
	problem  *prose
}

// The choices of server.
const (
	builtInServer = iota
	classicServer
	otherServer // last, next to the field for its address
)

var (
	paces  = []time.Duration{1200 * time.Millisecond, controller.DefaultPace, 300 * time.Millisecond, 0}
	themes = []controller.Theme{controller.SystemTheme, controller.LightTheme, controller.DarkTheme}
)

func (w *Window) openSettings() {
	now, change := w.controller.Settings(), w.controller.ChangeSettings
	s := &settingsPage{window: w, problem: newProse("", bodyFont.in(inkLoss))}
	s.names = [2]*field{w.newField(now.Names[0], "You"), w.newField(now.Names[1], "Player 2")}
	s.chooseServer(now.Destination)

	s.title, s.mayLeave = "Settings", s.save
	s.body = column(
		row(section("Your name", s.names[0]), section("A friend's name", s.names[1])),
		section("The computer's pace", w.newChoice(slices.Index(paces, now.Pace), func(i int) {
			change(func(to *controller.Settings) { to.Pace = paces[i] })
		}, "Slow", "Normal", "Quick", "Instant")),
		section("Theme", w.newChoice(slices.Index(themes, now.Theme), func(i int) {
			change(func(to *controller.Settings) { to.Theme = themes[i] })
		}, "System", "Light", "Dark")),
		row(
			w.newToggle("Mute sounds", now.Mute, func(on bool) {
				change(func(to *controller.Settings) { to.Mute = on })
			}),
			w.newToggle("Reduce motion", now.ReduceMotion, func(on bool) {
				change(func(to *controller.Settings) { to.ReduceMotion = on })
			}),
		),
		w.newToggle("The coach warns before a mistake", now.Warn, w.setWarn),
		section("Where finished games are sent", s.server),
		s.address,
		s.doneLine,
		w.newButton("Open the records folder", w.showRecordsFolder),
	)
	s.footer = column(s.problem, w.newButton("Done", w.back).filled(inkPink).keyed("Enter"))
	s.keys.once = map[fyne.KeyName]func(){fyne.KeyReturn: w.back}
	w.open(&s.page)
}

func (s *settingsPage) chooseServer(now controller.Destination) {
	w, classic := s.window, s.window.services.Records.ClassicServer()
	chosen, address := otherServer, now.Server
	switch now.Server {
	case "":
		chosen = builtInServer
	case classic:
		chosen, address = classicServer, ""
	}
	s.address = w.newField(address, "The server's address: HOST or HOST:PORT")
	s.address.OnChanged = func(string) {
		s.problem.set("")
		s.update()
	}
	s.doneLine = w.newToggle("End each record with a DONE line", now.DoneLine, func(bool) {})
	showIf(chosen == otherServer, s.address, s.doneLine)
	s.server = w.newChoiceList(chosen, func(chosen int) {
		showIf(chosen == otherServer, s.address, s.doneLine)
		s.problem.set("")
		s.update()
		if chosen == otherServer {
			w.reveal(s.doneLine)
		}
	}, []option{
		builtInServer: {label: "This computer", detail: "Nothing leaves it"},
		otherServer:   {label: "A Pig server", detail: "Such as your teacher's"},
		classicServer: {label: "The classic server, of a 2008 course", detail: classic},
	})
}

func (s *settingsPage) destination() (controller.Destination, error) {
	records := s.window.services.Records
	switch s.server.chosen {
	case classicServer:
		return controller.Destination{Server: records.ClassicServer()}, nil
	case otherServer:
		if strings.TrimSpace(s.address.Text) == "" {
			return controller.Destination{}, errors.New("type the server's address, or choose This computer")
		}
		server, err := records.ParseServer(strings.TrimSpace(s.address.Text))
		return controller.Destination{Server: server, DoneLine: s.doneLine.on}, err
	default:
		return controller.Destination{}, nil
	}
}

func (s *settingsPage) save() (saved bool) {
	names := [2]string{strings.TrimSpace(s.names[0].Text), strings.TrimSpace(s.names[1].Text)}
	destination, err := s.destination()
	s.focus = s.address
	for seat, name := range names {
		if fault := controller.CheckName(name); fault != nil {
			err, s.focus = fault, s.names[seat]
		}
	}
	if err != nil {
		s.problem.set(sentence(shortened(err.Error(), 200)))
		s.update()
		return false
	}

	// A server that the page only showed may have come from a flag, and is not to be stored.
	shown := s.window.controller.Settings().Destination
	moved := destination.Server != shown.Server || (s.server.chosen == otherServer && destination != shown)
	s.window.controller.ChangeSettings(func(to *controller.Settings) {
		to.Names = names
		if moved {
			to.Destination = destination
		}
	})
	return true
}
